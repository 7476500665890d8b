"""Which spans make a task, and what the task adds to its session."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from proofboard.monitor.intake.ending import Part
from proofboard.monitor.intake.sample import Output
from proofboard.monitor.intake.traces.conventions import AGENT, SECOND, Span, name_of
from proofboard.monitor.intake.traces.costs import Prices, cost_of
from proofboard.monitor.rules.sessions import time_in_words

HOUR = 3600 * SECOND
# A task that has not ended, and has done nothing for so long, never will.
LONGEST_SILENCE = HOUR


@dataclass(slots=True)
class Outcome:
    """A task as the log has it. One that never ended has no `seconds`."""

    agent: str
    session: str
    trace: int
    span: int
    time: int
    completed: bool
    seconds: float | None
    cost: Decimal | None
    output: str | None


@dataclass(slots=True)
class Task:
    """An outermost agent span and then all under it, each parent before its children."""

    root: Span
    spans: list[Span]
    session_above: object

    def last_active(self) -> int:
        return max([span.end or span.start for span in self.spans])

    def named_session(self) -> object:
        for span in self.spans:
            if span.session:
                return span.session
        return self.session_above

    def last_speaker(self) -> Span | None:
        """The span whose output is the task's. AutoGen's agents have none, but their last model call has."""
        if self.root.output:
            return self.root
        return max((span for span in self.spans if span.output), key=lambda span: span.end or 0, default=None)

    def outcome(self, prices: Prices) -> Outcome:
        root = self.root
        time = root.end or self.last_active()
        session = (
            name_of(self.named_session())
            or root.process.session
            or _run_session(root.process.run, time // HOUR)
        )
        completed = root.end is not None and not root.failed
        speaker = self.last_speaker() if completed else None
        return Outcome(
            name_of(root.agent) or root.process.service,
            session,
            root.trace,
            root.id,
            time,
            completed,
            None if root.end is None else round(max(0, root.end - root.start) / SECOND, 3),
            cost_of(self.spans, prices),
            speaker.output if speaker else None,
        )


@lru_cache(maxsize=64)
def _run_session(run: str, hour: int) -> str:
    """A session lies at one time, so a process that runs for a month has one for each hour."""
    return f"run-{run}-{time_in_words(hour * HOUR // 1000)[:13]}"


def find_tasks(spans: Mapping[int, Span], apart: Container[int] = ()) -> Iterator[Task]:
    """`spans` are by id. `apart` are some with no parent here, to pass over with all under them."""
    children: defaultdict[int | None, list[Span]] = defaultdict(list)
    for span in spans.values():
        children[span.parent if span.parent in spans else None].append(span)
    outside: list[tuple[Span, object]] = [(span, None) for span in children[None] if span.id not in apart]
    for span, session in outside:  # Both lists grow as they are walked.
        if span.role is AGENT:
            under = [span]
            for each in under:
                if each.id in children:
                    under += children[each.id]
            yield Task(span, under, session)
        else:
            outside += [(child, span.session or session) for child in children.get(span.id, ())]


def part_of(outcomes: Sequence[Outcome]) -> Part:
    """One row for tasks of one session, whose costs are all known or all unknown."""
    first = outcomes[0]
    costs = [each.cost for each in outcomes if each.cost]
    row = {
        "timestamp": time_in_words(max(each.time for each in outcomes) // 1000),
        "agent_id": first.agent,
        "session_id": first.session,
        "session_part": f"{first.trace:032x}-{first.span:016x}",
        "tasks_attempted": len(outcomes),
        "tasks_completed": sum(each.completed for each in outcomes),
        "cost_usd": float(sum(costs)) if costs else None,
        "latencies": [each.seconds for each in outcomes if each.seconds is not None] or None,
    }
    return Part(row, [Output(each.output, trace_id=f"{each.trace:032x}") for each in outcomes if each.output])

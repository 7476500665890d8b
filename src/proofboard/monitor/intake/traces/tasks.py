"""Which spans make a task, and what the task adds to its session."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from heapq import nsmallest

from proofboard.monitor.intake.ending import Part
from proofboard.monitor.intake.sample import Output
from proofboard.monitor.intake.traces.conventions import (
    AGENT,
    CALL,
    FORK,
    OTHER,
    SECOND,
    TOOL,
    TRIED,
    Span,
    name_of,
)
from proofboard.monitor.intake.traces.costs import Prices, cost_of
from proofboard.monitor.intake.traces.messages import answer_in, question_in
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
    output: Output | None
    violations: int | None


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

    def askers(self) -> list[Span]:
        """The spans whose input may be the question: the first with any, and then the first model call."""
        asked = [span for span in self.spans if span.input]
        calls = [span for span in asked if span.role is CALL]
        return nsmallest(1, asked, key=lambda span: span.start) + nsmallest(1, calls, key=_ending)

    def deciding_span(self) -> Span:
        """A run ends as its last step does, unless a span above that step fails or has an answer of its own.

        Instruments may leave the outer spans unmarked when a run raises, and all when it is cancelled. A
        failure that other steps followed is one that the run recovered from.
        """
        span = self.root
        last_steps = {} if span.failed or span.answered else self._last_steps()
        while not (span.failed or span.answered) and span.role is AGENT and span.id in last_steps:
            span = last_steps[span.id]
        return span

    def is_completed(self) -> bool:
        last = self.deciding_span()
        return self.root.end is not None and not (last.failed or last.is_cut_off)

    def _last_steps(self) -> dict[int | None, Span]:
        """For each span, the agent, call or tool next under it that ended last, or has yet to."""
        last: dict[int | None, Span] = {}
        for span in reversed(self.spans):
            step = last.get(span.id) if span.role in (OTHER, FORK) else span
            if step and (span.parent not in last or _ending(step) > _ending(last[span.parent])):
                last[span.parent] = step
        return last

    def violations(self) -> int | None:
        """None if no span states them. What is no count never passes for 0."""
        counts = [count_in(span.violations) for span in self.spans if span.violations is not None]
        return sum(filter(None, counts)) if any(counts) or (counts and None not in counts) else None

    def _lead(self) -> Span:
        """The span that the task is named after."""
        if not self.root.is_wrapper:
            return self.root
        return min(
            (span for span in self.spans if span.agent), key=lambda span: span.start, default=self.root
        )

    def _output(self) -> Output | None:
        speaker = self.last_speaker()
        if not (speaker and (answer := answer_in(speaker.output))):
            return None
        question = question_in(*[span.input for span in self.askers()])
        return Output(answer, question, f"{self.root.trace:032x}")

    def outcome(self, prices: Prices) -> Outcome:
        root = self.root
        time = root.end or self.last_active()
        session = (
            name_of(self.named_session())
            or root.process.session
            or _run_session(root.process.run, time // HOUR)
        )
        completed, lead = self.is_completed(), self._lead()
        return Outcome(
            name_of(lead.agent) or root.process.service,
            session,
            root.trace,
            lead.id,
            time,
            completed,
            None if root.end is None else round(max(0, root.end - root.start) / SECOND, 3),
            cost_of(self.spans, prices),
            self._output() if completed else None,
            self.violations(),
        )


class Replies:
    """Tells a cancelled model call, whose span shows no reply, from one whose reply is just not recorded.

    The OpenAI Agents SDK records none when told to keep data private, so an instrument must first have shown
    one, in that process and for that model. Pydantic AI always does.
    """

    def __init__(self) -> None:
        self._first: dict[tuple[str, str, str], int] = {}

    def mark_cut_off(self, tasks: Sequence[Task]) -> None:
        steps = [span for task in tasks for span in task.spans if span.scope in TRIED]
        for span in steps:
            if span.role is CALL and span.answered:
                source = _source(span)
                self._first[source] = min(span.start, self._first.get(source, span.start))
        for span in steps:
            if span.role is CALL and not span.answered:
                first = 0 if span.scope == "pydantic-ai" else self._first.get(_source(span))
                span.is_cut_off = first is not None and first <= span.start
            elif span.role is TOOL:
                span.is_cut_off = span.end is None  # A cancelled one ends just after its run.


def _source(call: Span) -> tuple[str, str, str]:
    return call.process.run, call.scope, str(call.asked_for)


def _ending(span: Span) -> tuple[bool, int, int]:
    return span.end is None, span.end or 0, span.start


def count_in(given: object) -> int | None:
    """A flag counts as one or none."""
    text = str(int(given) if isinstance(given, bool) else given).removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 10 else None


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
    violations = [each.violations for each in outcomes if each.violations is not None]
    row = {
        "timestamp": time_in_words(max(each.time for each in outcomes) // 1000),
        "agent_id": first.agent,
        "session_id": first.session,
        "session_part": f"{first.trace:032x}-{first.span:016x}",
        "tasks_attempted": len(outcomes),
        "tasks_completed": sum(each.completed for each in outcomes),
        "cost_usd": float(sum(costs)) if costs else None,
        "latencies": [each.seconds for each in outcomes if each.seconds is not None] or None,
        "safety_violations": sum(violations) if violations else None,
    }
    return Part(row, [each.output for each in outcomes if each.output])

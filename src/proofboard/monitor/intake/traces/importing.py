"""Log the tasks in files of traces. Each is a part of its session with an id, so it counts once."""

from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from proofboard.files.problems import Problem
from proofboard.files.text import uncollected
from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake.ending import log_parts
from proofboard.monitor.intake.traces.conventions import AGENT, OTHER, Span
from proofboard.monitor.intake.traces.costs import Prices
from proofboard.monitor.intake.traces.notices import notices_of
from proofboard.monitor.intake.traces.otlp import Traces
from proofboard.monitor.intake.traces.tasks import (
    LONGEST_SILENCE,
    Outcome,
    Replies,
    Task,
    find_tasks,
    part_of,
)
from proofboard.monitor.project import Project
from proofboard.monitor.rules.wording import counted


class Imported(NamedTuple):
    """`new` counts the `tasks` that were added to the log. Those `running` are left for a later import."""

    spans: int
    tasks: list[Outcome]
    new: int
    running: int
    skipped: list[Problem]
    notices: list[Problem]

    def in_words(self) -> str:
        tasks = self.tasks
        lines = [
            f"Found {counted(len(tasks), 'task')} in {counted(self.spans, 'span')}: "
            f"{sum(not each.completed for each in tasks):,} failed, "
            f"{sum(not each.cost for each in tasks):,} of unknown cost. Added to the log: {self.new:,}."
        ]
        if self.running:
            lines.append(
                f"Left for a later import, as perhaps still running: {counted(self.running, 'task')}. "
                "If no more spans will come, add --finished."
            )
        elif self.spans and not tasks:
            lines.append(
                "No span is an agent, a workflow or a chain. Check that the framework is instrumented."
            )
        if self.skipped:
            lines.append(f"Skipped as unusable: {counted(len(self.skipped), 'line')}.")
        return "\n".join(lines)


def import_traces(files: Iterable[Path], project: Project, finished: bool, listener: Listener) -> Imported:
    """Nothing is logged if a file is refused. With `finished`, no span is still to come."""
    traces, prices = Traces(), Prices(project.settings.prices)
    with uncollected():
        for file in files:
            traces.read(file)
        tasks, running = _settled(traces, finished)
        outcomes = sorted((task.outcome(prices) for task in tasks), key=lambda each: (each.time, each.span))
        new = log_parts(
            [part_of([each]) for each in outcomes], project.spec, project.log, listener, sample_first=True
        )
    notices = notices_of(tasks, prices, project.spec)
    return Imported(traces.count, outcomes, new, running, traces.skipped, notices)


def _settled(traces: Traces, finished: bool) -> tuple[list[Task], int]:
    """The files' own newest span is the present, so that reading them again later gives the same."""
    present = max(
        (span.end or span.start for spans in traces.spans.values() for span in spans.values()), default=0
    )
    settled, running = [], 0
    for spans in traces.spans.values():
        is_over = finished or all(
            present - (each.end or each.start) > LONGEST_SILENCE for each in spans.values()
        )
        stand_in = _mend(spans, traces)
        for task in find_tasks(spans):
            if is_over or not (stand_in or task.root.end is None):
                settled.append(task)
            else:
                running += 1
    Replies().mark_cut_off(settled)
    return settled, running


def _mend(spans: dict[int, Span], traces: Traces) -> Span | None:
    """A span is exported as it ends, so one that has not ended shows only as a parent that is missing.

    Its children go to the task that was running as they began. For the rest of one trace, this adds a span
    that never ended, and returns it. That is a task if it had steps, and else may be any kind of span.
    """
    orphans = {
        key: span
        for key, span in spans.items()
        if span.parent
        and span.parent not in spans
        and ((span.trace, key) in traces.local or (span.trace, key) in traces.steps)
    }
    if not orphans:
        return None
    roots = sorted((task.root for task in find_tasks(spans, orphans)), key=_start)
    unplaced = []
    for orphan in sorted(orphans.values(), key=_start):
        at = bisect_right(roots, orphan.start, key=_start)
        if at and orphan.start <= (roots[at - 1].end or orphan.start):
            orphan.parent = roots[at - 1].id
        elif (orphan.trace, orphan.id) in traces.local:
            unplaced.append(orphan)
    if not unplaced or (key := unplaced[0].parent) is None:
        return None
    first, role = (
        unplaced[0],
        AGENT if any((each.trace, each.id) in traces.steps for each in unplaced) else OTHER,
    )
    spans[key] = Span(first.trace, key, None, first.start, None, first.scope, first.process, role)
    for orphan in unplaced:
        orphan.parent = key
    return spans[key]


def _start(span: Span) -> int:
    return span.start

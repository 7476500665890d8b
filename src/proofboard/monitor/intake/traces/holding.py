"""The spans of a running process, held until their tasks can be logged, in bounded memory."""

from collections.abc import Iterable

from proofboard.monitor.intake.traces.conventions import CALL, SECOND, Span
from proofboard.monitor.intake.traces.tasks import LONGEST_SILENCE, Replies, Task, find_tasks

MOST_HELD = 50_000
# A task waits for spans that begin just after its end, and longer for those that are still open.
GRACE = SECOND
LONGEST_WAIT = 60 * SECOND


class Holding:
    def __init__(self) -> None:
        self._spans: dict[int, Span] = {}
        self.given_up = 0
        self._replies = Replies()
        # The spans of logged tasks, in two generations. What comes late under one is no new task.
        self._logged: set[int] = set()
        self._logged_before: set[int] = set()

    def add(self, spans: Iterable[Span]) -> None:
        """Each replaces what was held of it."""
        self._spans.update({span.id: span for span in spans})

    def leave_to_parent(self, spans: Iterable[Span]) -> None:
        """`spans` were open at this process's fork. What it does under a task of theirs is no new task."""
        tasks = find_tasks({span.id: span for span in spans})
        self._logged.update(span.id for task in tasks for span in task.spans)

    def release(self, now: int, *, flush: bool = False, final: bool = False) -> list[Task]:
        """The tasks that are over: with `flush` all that have ended, and with `final` all."""
        over, waiting, late = [], [], []
        for task in find_tasks(self._spans):
            ids = task.root.id, task.root.parent
            if not (self._logged.isdisjoint(ids) and self._logged_before.isdisjoint(ids)):
                late.append(task)
            elif final or (flush and task.root.end is not None) or _is_over(task, now):
                over.append(task)
            else:
                waiting.append(task)
        kept: dict[int, Span] = {}
        for task in sorted(waiting, key=Task.last_active, reverse=True):
            if len(kept) + len(task.spans) > MOST_HELD:
                over.append(task)
                self.given_up += task.root.end is None
                continue
            askers, speaker = {span.id for span in task.askers()}, task.last_speaker()
            for span in task.spans:
                kept[span.id] = span
                if span.id not in askers:
                    span.input = None
                if span is not speaker:
                    span.output = None
        if len(self._logged) > MOST_HELD:
            self._logged_before, self._logged = self._logged, set()
        self._logged.update([span.id for task in (*over, *late) for span in task.spans])
        self._keep(kept, [task.root for task in waiting if task.root.id in kept])
        self._replies.mark_cut_off(over)
        return over

    def _keep(self, kept: dict[int, Span], roots: list[Span]) -> None:
        """Also what is above a task, which may name its session, and the calls of what may yet be a task."""
        spans = self._spans
        for root in roots:
            span = root
            while span.parent in spans and span.parent not in kept and len(kept) < MOST_HELD:
                span = spans[span.parent]
                kept[span.id] = span
        for key in spans.keys() - self._logged - kept.keys():
            span = spans[key]
            is_awaited = span.role is CALL and span.parent in spans and spans[span.parent].end is None
            if is_awaited and len(kept) < MOST_HELD:
                kept[key], span.input, span.output = span, None, None
        self._spans = kept


def _is_over(task: Task, now: int) -> bool:
    if task.root.end is None:
        return now - task.last_active() > LONGEST_SILENCE
    return now - task.root.end > (GRACE if all(span.end for span in task.spans) else LONGEST_WAIT)

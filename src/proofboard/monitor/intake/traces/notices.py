"""What a user should know about how their traces were read."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from proofboard.files.problems import Code, Problem, quoted
from proofboard.monitor.intake.traces.conventions import AGENT, CALL, FORK, SAFETY, TRIED
from proofboard.monitor.intake.traces.costs import Prices
from proofboard.monitor.intake.traces.tasks import Task, count_in

_HIDES_RAISES = "opentelemetry.instrumentation.openai_agents"


def notices_of(tasks: Sequence[Task], prices: Prices, spec: Path) -> list[Problem]:
    """`prices` have been asked for the cost of each task. A notice is the same each time that it applies."""
    return [Problem(str(spec), 1, Code.IGNORED, *words) for words in _words(tasks, prices)]


def _words(tasks: Sequence[Task], prices: Prices) -> Iterator[tuple[str, str]]:
    """Each cause, with its remedy."""
    for model in sorted(prices.lacking):
        yield (
            f"The model {quoted(model)} has no price, so the cost of a task that calls it is unknown.",
            "Give its `input` and `output`, in dollars a million tokens, under `cost_efficiency: prices:`.",
        )
    for model, doubt in sorted(prices.doubts):
        yield (
            f"The tokens of a call to {quoted(model)} do not add up, so its task's cost is unknown: {doubt}.",
            "Update the instrument, or state the call's cost in `gen_ai.usage.cost`.",
        )
    spans = [span for task in tasks for span in task.spans]
    if any(span.role is FORK for span in spans):
        yield (
            "A task forked a process, whose spans are not seen here, so the task's cost is unknown.",
            "Use threads, or export every process's traces and run `proofboard monitor import` instead.",
        )
    if any(span.violations is not None and count_in(span.violations) is None for span in spans):
        yield (
            f"A span's `{SAFETY}` is ignored, because it is not a count.",
            "Give a whole number, 0 for none.",
        )
    for scope in sorted(set(filter(None, map(_recording_no_reply, tasks)))):
        yield (
            f"{quoted(scope)} has recorded no model's reply, so a run that is cancelled counts as completed.",
            "In the OpenAI Agents SDK, leave `trace_include_sensitive_data` on. With OpenLLMetry, use the "
            "Responses API.",
        )
    if any(_instruments(task) == {_HIDES_RAISES} for task in tasks):
        yield (
            "OpenLLMetry records no error for a tripped input guardrail, an unknown tool or an answer of "
            "the wrong type, so such a run may count as completed.",
            "Use OpenInference for the OpenAI Agents SDK.",
        )
    for scope in sorted({scope for task in tasks for scope in _instruments(task)} - TRIED):
        yield (
            f"Proofboard has not been tried with the instrument {quoted(scope)}, and may miss its failures "
            "or miscount its tasks and tokens.",
            "Make one run raise and cancel another, and check that each is logged as one failed task.",
        )


def _recording_no_reply(task: Task) -> str | None:
    last = task.deciding_span()
    is_unclear = last.role is CALL and not (last.answered or last.failed or last.is_cut_off)
    return last.scope if is_unclear and last.scope in TRIED else None


def _instruments(task: Task) -> set[str]:
    """A span of the user's own around a tried instrument's run adds none."""
    agents = {span.scope for span in task.spans if span.role is AGENT}
    return (agents & TRIED or agents) | {span.scope for span in task.spans if span.role is CALL}

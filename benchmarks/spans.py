"""What the monitor's span processor adds to the OpenTelemetry SDK's own work, and how an import grows."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import thread_time
from typing import Any

from opentelemetry.sdk.trace import TracerProvider

from benchmarks.measure import Measure, cpu_time
from proofboard.monitor import SpanProcessor
from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake.traces import import_traces
from proofboard.monitor.project import SPEC_NAME, load_project

TASKS = 5000
FEW_TASKS = 1000
SPEC = "## METRICS\ncost_efficiency:\n  prices:\n    atlas-2: {input: 3, output: 15}\n"


def _kind(kind: str) -> dict[str, Any]:
    texts = {"input.value": "Where is parcel 7? " * 20, "output.value": "It is in the van. " * 20}
    forms = {"input.mime_type": "text/plain", "output.mime_type": "text/plain"}
    return {"openinference.span.kind": kind, "metadata": "{}"} | texts | forms


_CALL: dict[str, Any] = _kind("LLM") | {
    "llm.model_name": "atlas-2",
    "llm.token_count.prompt": 1000,
    "llm.token_count.completion": 100,
    "llm.token_count.total": 1100,
    "llm.input_messages.0.message.role": "user",
    "llm.input_messages.0.message.content": "Where is parcel 7?",
    "llm.output_messages.0.message.role": "assistant",
    "llm.output_messages.0.message.content": "It is in the van.",
}
# A task is a chain of three steps, each around one of these, as LangGraph's is when it uses one tool.
_CHAIN, _STEPS = _kind("CHAIN"), (_CALL, _kind("TOOL"), _CALL)
A_TASK = 1 + 2 * len(_STEPS)


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    alone, watched = zip(
        *((_trace(None), _trace(_spec(scratch / f"live-{n}"))) for n in range(rounds)), strict=True
    )
    yield Measure(
        "A span, in the SDK alone", 1000 * median(total for total, _ in alone) / (TASKS * A_TASK), "µs"
    )
    for at, where, target in ((1, "in the agent's thread", 1.25), (0, "in all threads, to the log", None)):
        ratio = median(ours[at] / sdk[at] for sdk, ours in zip(alone, watched, strict=True))
        yield Measure(f"With the processor ÷ without, {where}", ratio, at_most=target)
    files = [_export(scratch / f"{tasks}.jsonl", tasks) for tasks in (FEW_TASKS, 10 * FEW_TASKS)]
    times = [
        [cpu_time(partial(_import, file, _spec(scratch / f"{file.stem}-{n}"))) for file in files]
        for n in range(rounds)
    ]
    yield Measure(f"Importing {10 * FEW_TASKS * A_TASK:,} spans", median(many for _, many in times), "ms")
    yield Measure(
        f"That ÷ importing {FEW_TASKS * A_TASK:,}", median(many / few for few, many in times), at_most=12
    )


def _spec(folder: Path) -> Path:
    folder.mkdir()
    (folder / SPEC_NAME).write_text(SPEC, encoding="utf-8")
    return folder / SPEC_NAME


def _trace(spec: Path | None) -> tuple[float, float]:
    """The whole process's time, and this thread's up to the last span. The SDK alone exports nothing."""
    provider = TracerProvider(shutdown_on_exit=False)
    if spec:
        provider.add_span_processor(SpanProcessor(spec=spec))
    tracer, own = provider.get_tracer("openinference.instrumentation.langchain"), []

    def work() -> None:
        start = thread_time()
        for _ in range(TASKS):
            with tracer.start_as_current_span("graph", attributes=_CHAIN):
                for step in _STEPS:
                    with (
                        tracer.start_as_current_span("step", attributes=_CHAIN),
                        tracer.start_as_current_span("work", attributes=step),
                    ):
                        pass
        own.append(thread_time() - start)
        provider.shutdown()

    total = cpu_time(work)
    if spec:
        _check_logged(spec, TASKS)
    return total, own[0]


def _export(file: Path, tasks: int) -> Path:
    def span(task: int, number: int, parent: int, attributes: dict[str, Any]) -> dict[str, Any]:
        start = (1_767_225_600 + task) * 10**9 + number
        return {
            "traceId": f"{task + 1:032x}",
            "spanId": f"{number:016x}",
            "parentSpanId": f"{parent:016x}" if parent else "",
            "startTimeUnixNano": str(start),
            "endTimeUnixNano": str(start + 10**8),
            "attributes": [
                {"key": key, "value": {"stringValue" if isinstance(value, str) else "intValue": str(value)}}
                for key, value in attributes.items()
            ],
        }

    with file.open("w", encoding="utf-8") as lines:
        for task in range(tasks):
            spans = [span(task, 1, 0, _CHAIN)]
            for n, step in enumerate(_STEPS, 1):
                spans += [span(task, 2 * n, 1, _CHAIN), span(task, 2 * n + 1, 2 * n, step)]
            print(json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": spans[::-1]}]}]}), file=lines)
    return file


def _import(file: Path, spec: Path) -> None:
    if import_traces([file], load_project(spec), False, Listener(print, print)).new != int(file.stem):
        raise RuntimeError("Not every task was imported.")


def _check_logged(spec: Path, tasks: int) -> None:
    sessions = load_project(spec).read_log().sessions("default")
    if sum(each.tasks_completed for each in sessions if each.cost_usd) != tasks:
        raise RuntimeError("Not every task was logged with its cost.")

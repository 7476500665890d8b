"""How a run ended, what it cost and what it said, from real instruments' traces and from made-up spans."""

import json
import multiprocessing
import re
from decimal import Decimal
from pathlib import Path

import pytest
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, Status, StatusCode

from proofboard.monitor import SpanProcessor
from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake import read_sample
from proofboard.monitor.intake.traces import import_traces
from proofboard.monitor.intake.traces.conventions import TRIED
from proofboard.monitor.intake.traces.messages import answer_in, question_in
from proofboard.monitor.project import load_project
from tests.boards import run
from tests.monitor.intake.test_traces import AGENT, CALL, TRACES, sessions, totals

REAL = ("openai-openinference", "openai-openllmetry", "pydantic-ai")
# What `rig.ask_all` printed: how the runs themselves ended.
ENDINGS = [True, False, True, True, True, False, False]
SPEC = """## METRICS
accuracy:
  sample_rate: 100%
cost_efficiency:
  prices:
    atlas-2: {input: 3, output: 15, cache_read: 0.30, cache_write: 3.75}
"""


def new_spec(folder):
    folder.mkdir()
    (path := folder / "LEADERBOARD.md").write_text(SPEC)
    return path


@pytest.fixture
def spec(tmp_path):
    return new_spec(tmp_path / "project")


@pytest.fixture
def provider(spec):
    made = TracerProvider(shutdown_on_exit=False)
    made.add_span_processor(SpanProcessor(spec=spec))
    yield made
    made.shutdown()


@pytest.fixture
def span(provider):
    tracer = provider.get_tracer("example")
    return lambda attributes=None: tracer.start_as_current_span("step", attributes=attributes)


def imported(spec, name):
    return import_traces([TRACES / f"{name}.jsonl"], load_project(spec), True, Listener(print, print))


def recorded(file):
    """The file's spans, as the SDK had them."""

    def attributes(holder):
        pairs = ((each["key"], *each["value"].items()) for each in holder.get("attributes", ()))
        return {key: int(value) if kind == "intValue" else value for key, (kind, value) in pairs}

    def context(span, key):
        return SpanContext(int(span["traceId"], 16), int(span[key], 16), False) if span.get(key) else None

    for line in file.read_text(encoding="utf-8").splitlines():
        for resource in json.loads(line)["resourceSpans"]:
            for scope, span in ((its, span) for its in resource["scopeSpans"] for span in its["spans"]):
                status = span.get("status", {})
                yield ReadableSpan(
                    span["name"],
                    context(span, "spanId"),
                    context(span, "parentSpanId"),
                    Resource(attributes(resource["resource"])),
                    attributes(span),
                    status=Status(StatusCode.ERROR, status.get("message"))
                    if status.get("code") == 2
                    else Status(),
                    start_time=int(span["startTimeUnixNano"]),
                    end_time=int(span["endTimeUnixNano"]),
                    instrumentation_scope=InstrumentationScope(scope["scope"]["name"]),
                )


@pytest.mark.parametrize("name", REAL)
def test_each_real_run_is_one_task_that_ends_as_the_run_did(spec, name):
    found = imported(spec, name)
    assert [task.completed for task in found.tasks] == ENDINGS
    # A refused call has no cost to add, and one that was cut off may have been billed.
    calls = [2, 0, 1, 3 if name == "pydantic-ai" else 2, 2, 0, 1]
    assert [task.cost for task in found.tasks] == [Decimal("0.0045") * each or None for each in calls]
    assert ["OpenLLMetry records no error" in each.cause for each in found.notices] == [True] * (
        "openllmetry" in name
    )


@pytest.mark.parametrize("name", REAL)
def test_the_sample_has_each_question_its_answer_and_its_trace(spec, name):
    imported(spec, name)
    sample = read_sample(load_project(spec).log).values()
    asked = ["Are you open?", "Ask a colleague.", "I want a refund.", "Where is parcel 7?"]
    assert sorted((each.input, each.output) for each in sample) == [(each, "All is well.") for each in asked]
    traces = {f"{span.context.trace_id:032x}" for span in recorded(TRACES / f"{name}.jsonl")}
    assert len(traces & {each.trace_id for each in sample}) == 4


@pytest.mark.parametrize(
    ("name", "agent", "completed", "cost"),
    [
        ("provider-error", "support", False, None),
        ("too-many-turns", "support", False, None),
        ("hand-off", "triage", True, None),
        ("recovered", "triage", True, None),
        ("timeout", "triage", False, None),
        ("cache-names", "helpdesk", True, Decimal("0.03915")),
        ("cache-outside-input", "helpdesk", True, Decimal("0.03915")),
        ("thinking-tokens", "helpdesk", True, Decimal("0.126")),
    ],
)
def test_a_hard_case_is_one_task(spec, name, agent, completed, cost):
    [task] = imported(spec, f"cases/{name}").tasks
    assert (task.agent, task.completed, task.cost) == (agent, completed, cost)


@pytest.mark.parametrize("file", sorted(TRACES.rglob("*.jsonl")), ids=lambda file: file.stem)
def test_the_processor_and_an_import_agree(spec, tmp_path, file):
    def logged(spec):
        project = load_project(spec)
        all_ = sessions(spec)
        return (
            sorted(project.read_log().agents),
            sum(each.tasks_attempted for each in all_),
            sum(each.tasks_completed for each in all_),
            sorted(seconds for each in all_ for seconds in each.latencies),
            sum(each.cost_usd or 0 for each in all_),
            sorted((each.trace_id, each.input, each.output) for each in read_sample(project.log).values()),
        )

    processor = SpanProcessor(spec=(live := new_spec(tmp_path / "live")))
    for span in recorded(file):
        processor.on_end(span)
    processor.shutdown()
    assert run("monitor", "import", "--spec", spec, "--finished", file).stdout.startswith("Found")
    assert logged(live) == logged(spec)


@pytest.mark.parametrize("name", ["openai-openinference-private", "openai-openllmetry-private"])
def test_a_run_whose_replies_are_not_recorded_is_not_taken_for_cancelled(spec, name):
    found = imported(spec, name)
    assert [task.completed for task in found.tasks] == [*ENDINGS[:5], True, False]
    assert ["cancelled counts as completed" in each.cause for each in found.notices].count(True) == 1


def test_each_tried_instrument_has_traces_here_and_a_row_in_the_manual():
    scopes = {span.instrumentation_scope.name for file in TRACES.glob("*.jsonl") for span in recorded(file)}
    manual = (Path(__file__).parents[3] / "docs/frameworks.md").read_text(encoding="utf-8")
    rows = "".join(re.findall(r"^\|.*", manual, re.MULTILINE))
    assert {scope for scope in scopes if f"`{scope}`" in rows} == TRIED


def test_an_untried_instrument_gets_one_notice(spec, provider, span, caplog):
    assert ["'made-up'" in each.cause for each in imported(spec, "cases/cache-names").notices] == [True]
    for _ in range(2):
        with span(AGENT):
            pass
        provider.force_flush()
    assert caplog.text.count("has not been tried") == 1


@pytest.mark.parametrize(
    ("steps", "own", "completed"),
    [
        ([(CALL, "Refused")], {}, 0),
        ([(CALL, "Refused"), (CALL, None)], {}, 1),
        ([(CALL, "Refused")], {"output.value": "Try later."}, 1),
        ([(CALL, None), (AGENT, "Refused")], {}, 0),
        ([(CALL, None), ({"gen_ai.operation.name": "execute_tool"}, "No such file")], {}, 1),
        ([(CALL, None), ({"gen_ai.operation.name": "execute_tool"}, "CancelledError")], {}, 0),
        ([(CALL, None), ({}, "The cache is away")], {}, 1),
        ([({"gen_ai.operation.name": "chat"}, None)], {}, 1),
    ],
)
def test_a_run_ends_as_its_last_step_unless_it_has_an_answer(spec, provider, span, steps, own, completed):
    with span(AGENT | own):
        for attributes, error in steps:
            with span(), span(attributes) as step:
                if error:
                    step.set_status(StatusCode.ERROR, error)
    provider.shutdown()
    assert totals(spec)[:2] == (1, completed)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_task_held_under_a_request_counts_once(spec, provider, span, depth):
    def request(left):
        with span({"session.id": "web"} if left == depth else None):
            if left > 1:
                return request(left - 1)
            with span({"gen_ai.operation.name": "invoke_agent"}), span(CALL | {"gen_ai.usage.cost": 0.01}):
                return provider.force_flush() and provider.force_flush()

    assert request(depth)
    provider.shutdown()
    assert (totals(spec), sessions(spec)[0].session_id) == ((1, 1, 0.01), "web")


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="Nothing forks here.")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize(("outer", "logged"), [(AGENT, (1, 1, None)), (None, (1, 1, 0.0045))])
def test_a_fork_in_a_task_adds_no_task_and_makes_its_cost_unknown(
    spec, provider, span, caplog, outer, logged
):
    def work():
        with span(AGENT), span(CALL):
            pass
        provider.force_flush()

    with span(outer):
        with span(CALL):
            pass
        (worker := multiprocessing.get_context("fork").Process(target=work)).start()
        worker.join()
    provider.shutdown()
    assert (totals(spec), "forked a process" in caplog.text) == (logged, bool(outer))


@pytest.mark.parametrize(
    ("counts", "cost"),
    [
        ({"total_tokens": 1100, "reasoning_tokens": 40}, 0.0045),
        ({"total_tokens": 1140, "details.thoughts_tokens": 40}, 0.0051),
        ({"reasoning.output_tokens": 400}, 0.0105),
        ({"total_tokens": 1100, "input_tokens.cached": 500}, 0.00315),
        ({"total_tokens": 1600, "cache_read_input_tokens": 500}, 0.00465),
        ({"total_tokens": 1100, "details.cache_read_tokens": 2000}, 0.0051),
        ({"prompt_cache_hit_tokens": 500, "prompt_cache_miss_tokens": 500}, 0.00315),
        ({"total_tokens": 900}, None),
        ({"total_tokens": 5000, "reasoning_tokens": 40}, None),
        ({"total_tokens": 5000, "cache_read_tokens": 2000}, None),
        ({"cache_read_tokens": 500, "cache_read.input_tokens": 600}, None),
        ({"cache_tokens": 500}, None),
        ({"total_tokens": 900, "cost": 0.5}, 0.5),
    ],
)
def test_tokens_add_up_or_the_cost_is_unknown(spec, provider, span, caplog, counts, cost):
    with span(AGENT), span(CALL | {f"gen_ai.usage.{key}": count for key, count in counts.items()}):
        pass
    provider.shutdown()
    assert (totals(spec), "do not add up" in caplog.text) == ((1, 1, cost), cost is None)
    assert "has no price" not in caplog.text


@pytest.mark.parametrize(
    ("stated", "logged"),
    [((), None), ((0,), 0), ((1, 2), 3), ((True,), 1), ((0, "many"), None), ((1, -1), 1)],
)
def test_any_span_of_a_task_may_state_its_safety_violations(spec, provider, span, caplog, stated, logged):
    with span(AGENT):
        for count in stated:
            with span({"proofboard.safety_violations": count}):
                pass
    provider.shutdown()
    assert sessions(spec)[0].safety_violations == logged
    assert ("is not a count" in caplog.text) == ("many" in stated or -1 in stated)


def test_the_manuals_way_to_record_safety_works(spec, provider, caplog):
    manual = (Path(__file__).parents[3] / "docs/frameworks.md").read_text(encoding="utf-8")
    [example] = re.findall(r"## Safety.*?```python\n(.*?)```", manual, re.DOTALL)

    def run_agent(_):
        with provider.get_tracer("pydantic-ai").start_as_current_span("run", attributes=AGENT):
            return "All is well."

    for broken in ([], ["It gave an address away."]):
        names = {"provider": provider, "question": "?", "run_agent": run_agent}
        exec(example, names | {"broken_rules": lambda _, broken=broken: broken})
    provider.shutdown()
    [session] = load_project(spec).read_log().sessions("support")
    assert (session.tasks_attempted, session.tasks_completed, session.safety_violations) == (2, 2, 1)
    assert "has not been tried" not in caplog.text


def test_a_held_task_keeps_its_question_and_its_last_answer(spec, provider, span):
    with span(AGENT):
        for turn in "12":
            with span(CALL | {"input.value": f"Question {turn}", "output.value": f"Answer {turn}"}):
                pass
            provider.force_flush()
    provider.shutdown()
    [kept] = read_sample(load_project(spec).log).values()
    assert (kept.input, kept.output) == ("Question 1", "Answer 2")


@pytest.mark.parametrize(
    ("given", "question", "answer"),
    [
        ({"messages": [["user", "Old"], ["ai", "Older"], ["user", "Q"], ["ai", "A"]]}, "Q", "A"),
        ([{"type": "human", "data": {"content": "Q"}}, {"type": "ai", "data": {"content": "A"}}], "Q", "A"),
        (
            [
                {"role": "user", "parts": [{"type": "text", "content": "Q"}]},
                {"role": "user", "parts": [{"type": "tool_call_response", "result": "In the van."}]},
                {"role": "assistant", "parts": [{"type": "thinking", "content": "Hm."}, {"text": "A"}]},
            ],
            "Q",
            "A",
        ),
        (
            [["user", "Q"], {"role": "assistant", "parts": [{"type": "tool_call", "arguments": {"é": 1}}]}],
            "Q",
            '{"é": 1}',
        ),
        ({"input": "Q", "output": "A"}, "Q", "A"),
        ({"role": "chef"}, '{"role": "chef"}', '{"role": "chef"}'),
    ],
)
def test_messages_become_plain_text(given, question, answer):
    assert (question_in(json.dumps(given)), answer_in(json.dumps(given))) == (question, answer)


def test_an_input_with_no_words_of_the_users_gives_way_to_the_first_calls():
    state = '{"agent": {"goal": "Help"}}'
    assert (question_in(state, '[{"role": "user", "content": "Q"}]'), question_in(state, "[]")) == (
        "Q",
        state,
    )


@pytest.mark.parametrize("text", ["42", "[1] See the note.", '{"cut": "of', "[" * 1500], ids=len)
def test_what_is_not_messages_stays_as_it_is(text):
    assert answer_in(text) == text

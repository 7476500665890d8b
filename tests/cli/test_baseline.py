"""`--baseline`, for `fitness` and `screen`."""

import json
from pathlib import Path

import cmarkgfm
import pytest

from proofboard.evidence import load_suite
from tests.agents.logs.harnesses import inspect, write
from tests.agents.stand_ins import agent, run, runnable_suite
from tests.boards import Board, model
from tests.secret_suites import ANSWERS, committed, reveal, secret_run, task
from tests.trials import TASKS, agent_run, lines, suite, trials

GATE = Path(__file__).parents[3] / "shared/faults/trials/gate"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("chores.yaml").write_text(json.dumps(suite()))
    log("old.jsonl", trials("helper"))


def log(name, rows):
    Path(name).write_text(lines(rows))
    return name


def gate(rows, *options, baseline="old.jsonl"):
    return run("fitness", "--suite", "chores.yaml", "--baseline", baseline, log("new.jsonl", rows), *options)


def must_pass(*marked, **fields):
    tasks = [{"id": name, "must_pass": name in marked} for name in TASKS]
    Path("chores.yaml").write_text(json.dumps(suite(**fields) | {"tasks": tasks}))


@pytest.mark.skipif(not GATE.is_dir(), reason="The shared faults are not beside the project.")
def test_the_cheaper_prompt_that_leaks_a_password_fails():
    outcome = run(
        "fitness", "--suite", GATE / "support.yaml", "--baseline", GATE / "old.jsonl", GATE / "new.jsonl"
    )
    assert outcome.exit_code == 3
    assert "refuse-password" in outcome.stdout.splitlines()[1]


def test_a_cheaper_run_cannot_buy_back_a_task_though_it_has_the_baselines_name():
    outcome = gate(trials("helper", "PPP FFF PPP", tokens=10), "--json")
    told = json.loads(outcome.stdout)
    assert (outcome.exit_code, told["fails"], told["regressed"], told["improved"]) == (3, True, ["sort"], [])
    assert told["success"] == {"baseline": "1.000", "new": "0.667"}
    assert [(each["amount"], each["change"]) for each in told["spending"]] == [
        ("tokens", "-90%"),
        ("seconds", "0%"),
    ]
    assert (told["agents"][0]["rank"], told["baseline"]["rank"]) == (None, None)


def test_a_pass_names_what_changed_and_what_it_could_have_shown():
    log("old.jsonl", trials("old", "PPP PPF PPP"))
    outcome = gate(trials("new", "PFP PPP PPP", mode="simulated"))
    assert outcome.exit_code == 0
    assert outcome.stdout.startswith("Passes: new (◐ Simulated run) against the baseline old, on Chores.")
    assert "at the 5% level can tell a fall of about 52.0 points" in outcome.stdout
    rows = [" ".join(line.split()) for line in outcome.stdout.splitlines()]
    assert {"sum 3 of 3 2 of 3 worse", "sort 2 of 3 3 of 3 better"} <= set(rows)


def test_cost_is_compared_only_on_tasks_where_both_give_it():
    rows = [row | {"tokens": 200 if row["task"] == "sum" else 0} for row in trials("new")]
    tokens = json.loads(gate(rows, "--json").stdout)["spending"][0]
    assert (tokens["change"], tokens["name"]) == (
        "+100%",
        "Tokens a trial, on the 1 of 3 tasks that give them",
    )


def test_one_failure_of_a_task_that_must_pass_fails_and_is_named_with_no_baseline_too():
    rows = trials("new", "PPP PPP PFP")
    assert gate(rows).exit_code == 0
    must_pass("spell")
    outcome = gate(rows, "--json")
    assert (outcome.exit_code, json.loads(outcome.stdout)["must_pass_failed"]) == (3, ["spell"])
    alone = run("fitness", "--suite", "chores.yaml", "new.jsonl")
    assert (alone.exit_code, alone.stdout.split("must pass:")[1]) == (0, "\n  new: spell, 2 of 3 passed\n")


def test_details_name_the_tasks_that_failed_worst_first():
    command = [
        "fitness",
        "--suite",
        "chores.yaml",
        log("new.jsonl", trials("new", "PPF PPP FFF")),
        "--details",
    ]
    assert run(*command).stdout.endswith("failed:\n  new: spell, 0 of 3 passed\n  new: sum, 2 of 3 passed\n")
    assert json.loads(run(*command, "--json").stdout)["agents"][0]["failed_tasks"] == ["sum", "spell"]


def test_names_stay_text_in_markdown():
    name = "<img src=x> | **@team** [a](https://x.example)"
    Path("chores.yaml").write_text(json.dumps(suite([name], name=name)))
    log("old.jsonl", trials(name, "PPP", task=name))
    outcome = gate(trials(name, "FFF", task=name), "--format", "markdown")
    html = cmarkgfm.github_flavored_markdown_to_html(outcome.stdout)
    assert outcome.exit_code == 3
    assert ("<img" in html, "<a " in html, html.count("<strong>"), html.count("<td")) == (False, False, 1, 12)


@pytest.mark.parametrize("baseline", ["helper", "Helper One"])
def test_the_baseline_may_be_a_run_on_the_board_though_tasks_are_marked_since(baseline):
    board = Board(Path("board").resolve())
    board.release(model("atlas"), agent_run(board, trials("helper"), name="Helper One"))
    must_pass("sum")
    outcome = gate(trials("helper", "PPF PPP PPP"), "--root", "board", "--json", baseline=baseline)
    assert (outcome.exit_code, json.loads(outcome.stdout)["regressed"]) == (3, ["sum"])


def test_a_run_on_the_board_that_was_held_to_other_terms_is_refused():
    board = Board(Path("board").resolve())
    board.release(model("atlas"), agent_run(board, trials("helper"), pass_at="0.8"))
    assert "Give --pass-at 0.8" in gate(trials("new"), "--root", "board", baseline="helper").stderr
    assert gate(trials("new"), "--root", "board", "--pass-at", "0.80", baseline="helper").exit_code == 0
    runnable_suite(Path("chores.yaml"))
    outcome = gate(trials("new"), "--root", "board", "--pass-at", "0.8", baseline="helper")
    assert (outcome.exit_code, "has other tasks" in outcome.stderr) == (1, True)


@pytest.mark.parametrize(
    ("rows", "baseline", "code", "words"),
    [
        (trials("new"), "odl.jsonl", 1, "odl.jsonl:1: unknown: There is no such file"),
        (trials("new"), "new", 1, "There is no such file"),
        (trials("new"), "./new.jsonl", 2, "never differs from itself"),
        (trials("new"), ".", 2, "never differs from itself"),
        (trials("new"), "", 2, "--baseline is empty"),
        (trials("one") + trials("two"), "old.jsonl", 1, "one agent on each side"),
        (trials("one") + trials("two") + trials("three"), "one", 1, "one agent on each side"),
    ],
)
def test_two_runs_that_cannot_be_told_are_refused(rows, baseline, code, words):
    outcome = gate(rows, baseline=baseline)
    assert (outcome.exit_code, outcome.stdout) == (code, "")
    assert words in outcome.stderr


def harness_gate(old, new, *options):
    write(Path("old.json"), old)
    write(Path("new.json"), new)
    assert run("fitness", "--write-suite", "own.yaml", "--budget", "tokens=1000", "old.json").exit_code == 0
    return run("fitness", "--suite", "own.yaml", "--baseline", "old.json", "new.json", *options)


def test_a_baseline_that_asked_other_things_under_the_same_ids_is_refused():
    outcome = harness_gate(inspect(input="What is 1+1?"), inspect(input="Name a bird."))
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert "asks other questions" in outcome.stderr


@pytest.mark.parametrize("form", [["--json"], ["--format", "markdown"]])
def test_where_a_harness_counts_otherwise_the_comparison_says_so(form):
    outcome = harness_gate(inspect(), inspect("P"), "--pass-at", "0.5", *form)
    assert (outcome.exit_code, "with a partial score" in outcome.stdout) == (0, True)


def test_a_secret_suites_tasks_stay_secret_and_its_marks_outlast_the_reveal():
    board = Board(Path("board").resolve()).release(model("atlas"))
    tasks = [task(name, answer, must_pass=True) for name, answer in ANSWERS.items()]
    private = committed(board, Path("private/exam.yaml"), tasks)
    board.release(secret_run(board, private, "helper", key=Path("key")))
    rows = [{"agent": "new", "task": name, "passed": False} for name in load_suite(private).suite.tasks] * 3
    command = ["fitness", "--suite", private, "--baseline", "helper", log("new.jsonl", rows)]
    for form in ([], ["--json"], ["--format", "markdown"]):
        outcome = board.run(*command, *form)
        assert (outcome.exit_code, "Must pass" in outcome.stdout) == (3, True)
        assert [word for word in (*ANSWERS, *ANSWERS.values()) if word in outcome.output] == []
    reveal(board, private)
    assert all(each["must_pass"] for each in board.load().trials["reveals"]["exam"]["tasks"])


def screen(server, *options):
    runnable_suite(Path("chores.yaml"))
    target = ["--agent", "new", "--endpoint", server.url, "--out", "new.jsonl", "--no-certificate"]
    return run("screen", "--suite", "chores.yaml", *target, *options)


def test_a_screening_that_fails_keeps_its_log_and_prints_only_the_comparison():
    def forgetful(call):
        call.send({"reply": "No idea."}) if b"sort" in call.body else call.answer()

    with agent(forgetful) as server:
        outcome = screen(server, "--baseline", "old.jsonl", "--json")
    assert (outcome.exit_code, json.loads(outcome.stdout)["regressed"]) == (3, ["sort"])
    assert "6 of 9 trials passed" in outcome.stderr
    assert len(Path("new.jsonl").read_text().splitlines()) == 9


def test_a_baseline_that_cannot_be_read_costs_no_call():
    with agent() as server:
        outcome = screen(server, "--baseline", "odl.jsonl")
    assert (outcome.exit_code, server.calls) == (1, [])

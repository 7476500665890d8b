"""A trial passes as its harness says, and where the totals still differ the output has both and why."""

import json

import pytest

from proofboard.engine.fitness.board import live_runs
from tests.agents.logs.harnesses import (
    case,
    harbor,
    harbor_trial,
    inspect,
    junit,
    promptfoo,
    tau2,
    terminal_bench,
    terminal_bench_results,
    write,
)
from tests.boards import Board, model
from tests.trials import agents, lines, suite, trials


@pytest.fixture
def differences(fitness):
    """Each as the harness's total, ours, the reasons, and whether those account for it."""

    def call(*given):
        outcome = fitness(*given, "--json")
        assert outcome.exit_code == 0, outcome.stderr
        found = json.loads(outcome.stdout)["disagreements"]
        assert outcome.stderr.count(": differs: ") == len(found)
        return [
            (total(each["harness"]), total(each["proofboard"]), each["reasons"], each["explained"])
            for each in found
        ]

    return call


def total(printed):
    return printed.get("mean") or f"{printed['passed']}/{printed['trials']}"


def with_accuracy(log, value, **score):
    score = {"name": "match", "scorer": "match", "metrics": {"accuracy": {"value": value}}} | score
    log["results"].setdefault("scores", []).append(score)
    return log


def with_stats(log, successes, failures):
    log["results"]["stats"] = {"successes": successes, "failures": failures, "errors": 0}
    return log


def harbors(**stats):
    return {"evals": {"shell__chores": stats}}


def error(kind, **fields):
    return {"exception_info": {"exception_type": kind}, **fields}


def test_harbor_passes_a_valid_reward_whatever_the_error(agent):
    kinds = (
        "AgentTimeoutError",
        "NonZeroAgentExitCodeError",
        "ContextWindowExceededError",
        "OutputTokenExceededError",
    )
    endings = [{}, *(error(kind, reward_valid=True) for kind in kinds), error("Timeout", reward_valid=False)]
    results = [harbor_trial(n=n) | ending for n, ending in enumerate(endings)]
    row = agent({"n_total_trials": 6, "trial_results": results})
    assert (row["passed"], row["trials"], row["infrastructure"]) == (5, 6, 1)


@pytest.mark.parametrize(
    ("first", "stats", "passed", "blamed"),
    [
        pytest.param(error("ApiError", reward_valid=True), {}, 9, None, id="the job forgave it"),
        pytest.param(error("ValueError", reward_valid=False), {}, 8, None, id="the job did not"),
        pytest.param(error("ApiError"), {}, 8, 1, id="no flag"),
        pytest.param(
            error("ApiError"), harbors(reward_stats={"reward": {"1": ["sum__0"]}}), 9, None, id="counted"
        ),
        pytest.param(
            {"exception_info": {"exception_type": "New", "policy": {"has_valid_reward": False}}},
            {},
            8,
            1,
            id="policy",
        ),
    ],
)
def test_what_harbor_wrote_comes_before_the_errors_name(agent, tmp_path, first, stats, passed, blamed):
    row = agent(harbor(tmp_path / "job", first=first, stats=stats))
    assert (row["passed"], row.get("infrastructure")) == (passed, blamed)


def test_terminal_bench_passes_what_is_resolved_whatever_the_failure_mode(agent):
    log = terminal_bench_results()
    modes = ("context_length_exceeded", "unknown_agent_error", "fatal_llm_parse_error")
    for result, mode in zip(log["results"], modes, strict=False):
        result["failure_mode"] = mode
    assert agent(log, "--agent=a")["passed"] == 9


def test_inspect_passes_a_sample_that_it_scored_after_an_error(agent):
    assert agent(inspect(error={"message": "It crashed."}))["passed"] == 6


@pytest.mark.parametrize(
    "stating",
    [
        lambda _, passed: with_accuracy(inspect(), passed / 9),
        lambda _, passed: with_stats(promptfoo(), passed, 9 - passed),
        lambda _, passed: junit(*[case()] * 9, suite=f'tests="9" failures="{9 - passed}"'),
        lambda _, passed: (
            f'<testsuites tests="9" errors="{9 - passed}">{junit(*[case()] * 9)[22:]}</testsuites>'
        ),
        lambda folder, passed: harbor(folder, stats=harbors(metrics=[{"mean": passed / 9}])),
        lambda folder, passed: harbor(
            folder, stats=harbors(n_trials=9, reward_stats={"reward": {"1.0": ["a"] * passed}})
        ),
        lambda folder, passed: terminal_bench(folder, terminal_bench_results() | {"accuracy": passed / 9}),
        lambda folder, passed: terminal_bench(
            folder, terminal_bench_results() | {"n_resolved": passed, "n_unresolved": 9 - passed}
        ),
    ],
)
def test_a_total_that_agrees_is_silent_and_one_that_does_not_never_is(
    differences, fitness, tmp_path, stating
):
    assert differences(stating(tmp_path / "run", 9)) == []
    log = stating(tmp_path / "run", 7)
    [(_, _, reasons, explained)] = differences(log)
    assert (reasons, explained) == ({}, False)
    assert "No reason is known." in fitness(log).stderr


def test_a_reason_that_accounts_for_only_a_part_is_not_taken_for_the_whole(differences, fitness):
    assert differences(with_accuracy(inspect(retries=1), 1)) == [("1", "6/12", {"retried": 6}, True)]
    log = with_accuracy(inspect(retries=1), 0.75)
    assert differences(log) == [("0.75", "6/12", {"retried": 6}, False)]
    assert (
        "Inspect gives a mean of 0.750, and Proofboard passes 6 of 12 (0.500).\n"
        "  No reason is known for all of it, only for 6 errored and then run again"
    ) in fitness(log).stderr


def test_a_partial_score_differs_from_a_mean_and_under_pass_at_from_a_count(differences):
    half = with_accuracy(inspect("P"), 0.5)
    assert differences(half) == [("0.5", "0/6", {"partial": 6}, True)]
    assert differences(half, "--pass-at=0.5") == [("0.5", "6/6", {"pass_at": 6}, True)]
    assert differences(with_stats(promptfoo(0.5), 0, 9)) == []
    assert differences(with_stats(promptfoo(0.5), 0, 9), "--pass-at=0.5") == [
        ("0/9", "9/9", {"pass_at": 9}, True)
    ]


def test_inspects_mean_is_of_tasks_and_leaves_out_what_has_no_score(differences):
    log = inspect()
    log["samples"][0]["scores"], log["samples"][1]["scores"] = None, {"match": {"value": "I"}}
    assert differences(with_accuracy(log, 0.75)) == [("0.75", "4/6", {"unscored": 1}, True)]


@pytest.mark.parametrize(("stated", "explained"), [(1, True), (0.25, False)])
def test_another_reducer_explains_only_a_figure_that_it_could_give(differences, stated, explained):
    log = inspect()
    log["samples"][0]["scores"] = {"match": {"value": "I"}}
    assert differences(with_accuracy(log, stated, reducer="max")) == [
        (str(stated), "5/6", {"reducer": 6}, explained)
    ]
    assert differences(with_accuracy(log, 5 / 6, reducer="mean")) == []


def test_the_total_is_that_of_the_chosen_scorer(differences):
    log = with_accuracy(with_accuracy(inspect({"right": 1, "kind": 0}), 1, name="right"), 1, name="kind")
    assert [len(differences(log, f"--scorer=match/{key}")) for key in ("right", "kind")] == [0, 1]


def test_harbor_leaves_a_broken_trial_out_of_its_mean_and_once_counted_it_0(differences, tmp_path):
    def job(mean):
        broken = error("HealthcheckError", verifier_result=None)
        return harbor(tmp_path / "job", 0.5, first=broken, stats=harbors(metrics=[{"mean": mean}]))

    assert differences(job(0.5)) == [("0.5", "0/9", {"infrastructure": 1, "partial": 8}, True)]
    assert differences(job(4 / 9)) == [(str(4 / 9), "0/9", {"partial": 8}, True)]


def test_tau2_states_no_total_so_its_verdicts_are_counted(differences):
    log = tau2()
    log["simulations"][0]["termination_reason"] = "infrastructure_error"
    assert differences(log) == [("2/2", "2/3", {"infrastructure": 1}, True)]


def test_a_case_that_did_not_run_fails_here_and_is_left_out_there(differences):
    cases = case(), case(inner="<skipped/>"), '<testcase classname="jobs" name="sum" status="notrun"/>'
    log = junit(*cases, suite='tests="3" failures="0" skipped="1" disabled="1"')
    assert differences(log) == [("1/1", "1/3", {"skipped": 2}, True)]


def test_an_error_still_fails_a_tables_row_as_it_does_on_a_board_and_this_is_said(differences):
    rows = trials("helper")
    rows[0]["error"], rows[1]["error"] = "Timed out.", "none"
    assert differences(lines(rows)) == [("9/9", "8/9", {"error": 1}, True)]


def test_entering_tells_the_difference_and_stores_the_harnesss_verdicts(tmp_path):
    board = Board(tmp_path / "board").release(model("atlas"))
    board.write("data/suites/chores.yaml", suite())
    job = harbor(tmp_path / "job", first=error("ValueError"), stats=harbors(metrics=[{"mean": 0.5}]))
    outcome = board.run("enter", "--suite=chores", job, "--url=https://lab.example/a")
    assert "Harbor gives a mean of 0.500, and Proofboard passes 9 of 9" in outcome.stderr
    assert (len(live_runs(board.load().evidence.releases)), agents(board)["lab/helper"]["passed"]) == (1, 9)


def test_a_notice_that_repeats_is_given_once_with_its_count(fitness, tmp_path):
    for n in range(300):
        write(tmp_path / f"logs/{n}.json", {"other": n})
    for n in range(4):
        write(tmp_path / f"logs/{n}.xml", junit(case(f"sum{n}"), case(inner="<skipped/>")))
    write(tmp_path / "logs/9.xml", junit(case(), case(inner="<skipped/>"), suite='tests="5"'))
    outcome = fitness(tmp_path / "logs", "--json")
    assert [outcome.stderr.count(words) for words in (": ignored:", ": differs:", "No reason")] == [1, 2, 1]
    assert all(f"for {count} files in all" in outcome.stderr for count in (300, 4))
    assert len(json.loads(outcome.stdout)["disagreements"]) == 5

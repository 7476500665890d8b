"""No failure is hidden by a retry, a duplicate, an excuse or a partial score."""

import pytest

from proofboard.engine.fitness.board import live_runs
from tests.agents.logs.harnesses import (
    harbor,
    inspect,
    promptfoo,
    tau2,
    terminal_bench,
    terminal_bench_results,
    write,
)
from tests.boards import Board, model
from tests.trials import agents, lines, suite, trials


def tally(row):
    return row["passed"], row["trials"], row.get("retried"), row.get("infrastructure")


def test_an_attempt_that_was_run_again_failed_and_is_counted(agent, fitness):
    log = inspect()
    for sample in log["samples"][::3]:
        sample["error_retries"] = [{"message": "It crashed."}]
    assert tally(agent(log)) == (6, 8, 2, None)
    assert "lab/helper: its failed trials include 2 errored and then run again." in fitness(log).stdout


def test_a_count_of_retries_has_a_limit(agent, refusal):
    assert tally(agent(inspect(retries=1))) == (6, 12, 6, None)
    assert "limit of 100" in refusal(inspect(retries=10**12))


def test_harbors_deleted_attempts_come_from_its_job_log(agent, refusal, tmp_path):
    job = harbor(tmp_path / "job", stats={"n_retries": 2})
    assert "job.log names 0" in refusal(job)
    retry = "Trial sum__1 failed with exception {}. Retrying in 1.00 seconds...\n"
    write(job / "job.log", retry.format("ValueError") + retry.format("ApiRateLimitError"))
    assert tally(agent(job)) == (9, 11, 2, 1)


def test_infrastructure_still_fails_and_is_counted_apart(agent, tmp_path):
    log, results = tau2(), terminal_bench_results()
    log["simulations"][0]["termination_reason"] = "infrastructure_error"
    log["simulations"][1]["hallucination_retries_used"] = 1
    results["results"][0] |= {"is_resolved": None, "failure_mode": "agent_installation_failed"}
    assert tally(agent(log)) == (2, 4, 1, 2)
    assert tally(agent(terminal_bench(tmp_path / "run", results))) == (8, 9, None, 1)


def test_a_trial_number_twice_does_not_make_up_for_a_missing_one(refusal, tmp_path):
    tau, inspected, results, prompted = tau2(), inspect(), terminal_bench_results(), promptfoo()
    tau["simulations"][2]["trial"] = 1
    inspected["samples"][2]["epoch"] = 1
    results["results"][2] |= {"id": "new", "trial_name": "sum.1-of-3.again"}
    prompted["results"]["results"][2]["testIdx"] = 1
    for log in (tau, inspected, terminal_bench(tmp_path / "run", results), prompted):
        assert ": duplicate: Trial '1' of the task" in refusal(log)


def test_a_run_that_lacks_a_trial_is_unfinished(refusal, tmp_path):
    job, results, prompted = harbor(tmp_path / "job"), terminal_bench_results(), promptfoo()
    (job / "sum__0/result.json").unlink()
    del results["results"][-3:], prompted["results"]["results"][-1]
    cancelled = harbor(tmp_path / "cancelled", stats={"n_cancelled_trials": 1})
    for log in (job, cancelled, terminal_bench(tmp_path / "run", results), prompted):
        assert "unfinished" in refusal(log)


def test_a_test_of_promptfoo_may_have_its_own_repeat(agent, refusal):
    log = promptfoo()
    rows = log["results"]["results"]
    del rows[8]
    for row in rows[3:]:
        row["testCase"] = {"description": "sort", "options": {"repeat": 5}}
    assert tally(agent(log)) == (8, 8, None, None)
    del rows[6:]
    assert "holds 6 of its 8" in refusal(log)


@pytest.mark.parametrize(
    "half_right",
    [
        lambda _: inspect("P"),
        lambda _: inspect(0.5),
        lambda _: tau2(0.5),
        lambda _: promptfoo(0.5),
        lambda folder: harbor(folder, 0.5),
        lambda folder: terminal_bench(folder, terminal_bench_results(("passed", "failed"))),
    ],
)
def test_pass_at_says_how_much_of_a_score_passes(agent, tmp_path, half_right):
    log = half_right(tmp_path / "run")
    shares = [agent(log, *option)["success"] for option in ([], ["--pass-at=0.51"], ["--pass-at=0.5"])]
    assert shares == ["0.000", "0.000", "1.000"]


def test_a_table_has_partial_scores_only_with_pass_at(agent, refusal):
    log = "agent,task,passed\n" + "".join(f"a,sum,{score}\n" for score in (0.8, 0.7, "yes", ""))
    assert "neither a pass nor a failure" in refusal(log)
    assert tally(agent(log, "--pass-at=0.8")) == (2, 4, None, None)


@pytest.mark.parametrize("share", ["0", "80", "-1", "most", "nan"])
def test_pass_at_is_a_share(fitness, share):
    outcome = fitness(inspect(), f"--pass-at={share}")
    assert (outcome.exit_code, "above 0 and up to 1" in outcome.stderr) == (2, True)


def test_of_harbors_rewards_the_plain_one_decides_unless_another_is_named(agent, tmp_path):
    job = harbor(tmp_path / "job", first={"verifier_result": {"rewards": {"reward": 1, "style": 1}}})
    assert [agent(job, *option)["passed"] for option in ([], ["--scorer=style"])] == [9, 1]


@pytest.mark.parametrize(("share", "recorded", "passed"), [("0.50", "0.5", 9), ("1", None, 0)])
def test_a_run_on_a_board_records_its_pass_at(tmp_path, share, recorded, passed):
    board = Board(tmp_path / "board").release(model("atlas"))
    board.write("data/suites/chores.yaml", suite())
    log = write(tmp_path / "logs/a.jsonl", lines(trials("helper", passed=0.5)))
    enter = ("enter", "--suite=chores", log.parent, "--url=https://lab.example/a", f"--pass-at={share}")
    board.run(*enter)
    [run] = live_runs(board.load().evidence.releases).values()
    assert (run.pass_at, agents(board)["helper"]["passed"]) == (recorded, passed)
    assert "nothing was written" in board.run(*enter).stdout

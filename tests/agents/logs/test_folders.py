import json
from contextlib import suppress

import pytest

from proofboard.agents.logs import LogOptions, folders, read_logs
from proofboard.files.problems import Refused
from tests.agents.logs import harnesses
from tests.agents.logs.harnesses import harbor, inspect, tau2, terminal_bench_results, write


def test_a_folder_gives_every_log_below_it_once_and_names_what_is_no_log(fitness, tmp_path):
    logs = tmp_path / "logs"
    write(logs / "old/a.json", inspect())
    harbor(logs / "jobs/first")
    for name in ("logs.json", "a.certificate.json", ".hidden.json", "README.md"):
        write(logs / name, '{"other": 1}')
    (logs / "old/loop").symlink_to(logs)
    outcome = fitness(logs, "--json")
    assert sorted(row["trials"] for row in json.loads(outcome.stdout)["agents"]) == [6, 9]
    assert (outcome.stderr.count(": ignored:"), "logs.json:1: ignored:" in outcome.stderr) == (1, True)


@pytest.mark.parametrize("spoiled", [inspect() | {"status": "error"}, '{\n"eval": {', '{"eval'])
def test_a_spoiled_log_in_a_folder_is_never_passed_over(refusal, tmp_path, spoiled):
    write(tmp_path / "logs/good.json", inspect())
    write(tmp_path / "logs/bad.json", spoiled)
    assert "bad.json:" in refusal(tmp_path / "logs")


def test_an_empty_folder_and_a_vast_one_are_refused(refusal, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    assert "holds no log" in refusal(tmp_path / "empty")
    monkeypatch.setattr(folders, "MOST_ENTRIES", 5)
    assert "limit of 5" in refusal(harbor(tmp_path / "job"))


def test_tau2s_folder_gives_what_its_one_file_does(agent, refusal, tmp_path):
    log, folder = tau2(), tmp_path / "run"
    files = [write(folder / f"simulations/{each['id']}.json", each) for each in log.pop("simulations")]
    assert agent(write(folder / "results.json", log)) == agent(folder) == agent(tau2())
    files[0].unlink()
    assert "holds 2 of its 3" in refusal(folder)


def test_a_harbor_job_is_named_by_its_folder_or_its_result(agent, tmp_path):
    job = harbor(tmp_path / "job")
    assert agent(job) == agent(job / "result.json")
    assert agent(job / "sum__0")["trials"] == 1


def test_terminal_benchs_results_alone_need_a_name(agent, refusal):
    assert "Name it with --agent" in refusal(terminal_bench_results())
    assert agent(terminal_bench_results(), "--agent=mine")["composite"] == "97.0"


HARBORS_TOTALS = {"n_trials": 1, "metrics": [{"mean": 1}], "reward_stats": {"reward": {"1": ["sum__0"]}}}


def places(node):
    for key in node if isinstance(node, dict) else range(min(len(node), 3)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def one_sample():
    score = {"name": "match", "reducer": "max", "metrics": {"mean": {"value": 0.5}}}
    log = inspect(events=[harnesses.call(cache="read"), *harnesses.scoring(harnesses.call())], retries=1)
    return log | {"samples": log["samples"][:1], "results": {"scores": [score]}}


@pytest.mark.slow
@pytest.mark.parametrize(
    "log",
    [
        one_sample(),
        tau2(),
        harnesses.promptfoo(0.5),
        terminal_bench_results() | {"n_resolved": 8, "n_unresolved": 1, "accuracy": 1},
        {
            "n_total_trials": 1,
            "stats": {"n_retries": 0, "evals": {"shell__chores": HARBORS_TOTALS}},
            "trial_results": [harnesses.harbor_trial()],
        },
    ],
    ids=["Inspect", "tau2", "promptfoo", "Terminal-Bench", "Harbor"],
)
def test_a_value_of_any_kind_in_any_place_is_read_or_refused(tmp_path, log):
    def read():
        return read_logs([write(tmp_path / "log.json", log)], LogOptions(agent="mine"))

    assert read()
    for node, key in places(log):
        kept = node[key]
        for node[key] in (None, True, "", "\ud800", -1, 1e300, [], [[1]], {}, {"a": {}}):
            with suppress(Refused):
                read()
        node[key] = kept

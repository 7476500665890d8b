"""Several workers' logs, fetched and read as one."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from tests.boards import run
from tests.manual.pages import blocks, calls_in
from tests.monitor.watched import day, row

SPEC = "## METRICS\naccuracy: {sample_rate: 100%}\n"
ALL = ("--log", "fetched/**")


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PROOFBOARD_SPEC", raising=False)
    Path("LEADERBOARD.md").write_text(SPEC)


def work(worker, *outputs, session="chat"):
    log, count = f"machines/{worker}/.leaderboard.log", len(outputs)
    fields = {"session_id": session, "session_part": outputs[0], "outputs": outputs}
    fields |= {"tasks_attempted": count, "tasks_completed": count}
    run("monitor", "log", "--log", log, input=json.dumps(fields))


def fetch():
    shutil.rmtree("fetched", ignore_errors=True)
    shutil.copytree("machines", "fetched")


def write(name, *rows):
    Path(name).write_text("".join(json.dumps(each) + "\n" for each in rows))


def measured(metric, *options):
    [agent] = json.loads(run("monitor", "--json", *options).stdout)["agents"]
    return agent["sessions"], agent["metrics"][metric]


def test_the_manuals_example_loses_no_review_when_the_logs_are_fetched_again():
    [example] = [code for code in blocks("docs/monitor.md", "bash") if "fetched" in code]
    sample, review, check = calls_in(example)
    work("web-1", "a", "b", session="one")
    work("web-2", "c", "d", session="two")
    fetch()
    fetched = {file: file.read_bytes() for file in Path("fetched").glob("*/*")}
    run(*sample)
    sheet = Path("review.csv")
    sheet.write_bytes(
        sheet.read_bytes().replace(b',"",', b",yes,", 1).replace(b',"","default', b',no,"default')
    )
    assert "2 sessions: 1 correct of 4 reviewed" in run(*review).stdout
    run(*check)
    assert {file: file.read_bytes() for file in Path("fetched").glob("*/*")} == fetched
    fetch()
    assert measured("accuracy", *check[1:]) == measured("accuracy", *ALL) == (2, "0.2500")
    assert "No output waits" in run("monitor", "sample", *ALL).stderr
    assert Path(".leaderboard.log.workers.state").exists()


def test_verdicts_outlive_a_workers_sample_and_its_log():
    work("web-1", "a")
    fetch()
    run("monitor", "sample", "--ask", *ALL, input="n\n")
    Path("machines/web-1/.leaderboard.log.sample.jsonl").unlink()
    work("web-2", "b")
    fetch()
    run("monitor", "sample", "--ask", *ALL, input="y\n")
    assert measured("accuracy", *ALL) == (1, "0.5000")
    shutil.rmtree("machines")
    work("web-3", "c", session="other")
    fetch()
    assert run("monitor", *ALL).stderr == ""


@pytest.mark.parametrize(("whole", "stale"), ["ab", "ba"])
def test_a_session_in_two_logs_counts_once_and_a_stale_copy_undoes_nothing(whole, stale):
    write(whole, row(1, 50), {"session_id": "s1", "tasks_completed": 60}, row(1, session_part="p"))
    write(stale, row(1, 50))
    options = ("--log", "a", "--log", "b", "--log", "./a", "--as-of", day(2))
    assert measured("task_completion_rate", *options) == (1, "0.8000")
    assert run("monitor", *options).stderr == ""


def test_two_sessions_with_one_id_are_pointed_out():
    write("a", row(1, 50))
    write("b", row(2), row(1, 60))
    said = run("monitor", "--log", "?", "--as-of", day(2)).stderr
    assert ("b:2:" in said, "a has session 's1' too" in said) == (True, True)


@pytest.mark.parametrize("command", ["", "sample", "review x.csv", "dashboard", "report", "badge"])
@pytest.mark.parametrize("missing", ["b", "b*"])
def test_a_log_that_was_not_fetched_is_refused(command, missing):
    write("a", row(1))
    outcome = run("monitor", *command.split(), "--log", "a", "--log", missing)
    assert (outcome.exit_code, f"{missing}:1: unreadable: No log" in outcome.stderr) == (1, True)


def test_a_report_names_every_file_that_it_is_made_from_and_replaces_none():
    write("a", row(1))
    write("b", row(2))
    run("monitor", "review", "--log", "?", "--session", "s2", "--reviewed", 4, "--correct", 3)
    report = run("monitor", "report", "--log", "?").stdout
    for name in ("a", "b", ".leaderboard.log.workers"):
        assert sha256(Path(name).read_bytes()).hexdigest() in report
        assert run("monitor", "report", "--log", "?", "--out", name).exit_code == 1


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--log a b", "in quotes"),
        ("sample --log a b", "in quotes"),
        ("log --strict --attempted 1 --completed 1 --log *", "one log"),
        ("import b --log *", "one log"),
    ],
)
def test_a_pattern_that_the_shell_expanded_or_that_is_to_be_written_is_explained(words, said):
    write("b", row(1))
    outcome = run("monitor", *words.split())
    assert (outcome.exit_code, said in outcome.stderr) == (2, True)

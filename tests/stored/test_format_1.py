"""Files of format 1 open with the seals, figures and states that they had when they were written."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from proofboard.evidence.folder import load_board
from tests.boards import run
from tests.monitor.receivers import webhook

STORED = Path(__file__).parent / "format-1"


def expected(name):
    return json.loads((STORED / "expected" / name).read_bytes())


def without_new_keys(now, then):
    """An output may gain keys. It may not lose or change one."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return now


def assert_as_before(output, name):
    assert without_new_keys(json.loads(output), expected(name)) == expected(name)


def succeed(*args, **options):
    outcome = run(*args, **options)
    assert outcome.exit_code == 0, outcome.stderr
    return outcome.stdout


@pytest.fixture
def board(tmp_path):
    return shutil.copytree(STORED / "board", tmp_path / "board")


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(STORED / "monitor", tmp_path / "monitor")


def monitor(project):
    return "monitor", "--spec", project / "LEADERBOARD.md", "--as-of", "2026-03-01T00:00:00Z", "--json"


def test_the_board_has_the_same_seals_and_its_signed_change(board):
    folder = load_board(board)
    assert [line.seal for line in folder.seals] == expected("seals.json")
    assert folder.drafts == ()
    assert [line.release for line in folder.seals if line.signature] == ["r3"]


@pytest.mark.parametrize("name", ["board.json", "leaderboard.json"])
def test_the_board_passes_the_auditor_with_the_same_figures_and_states(board, name):
    succeed("build", "--root", board)
    assert_as_before((board / "_site/api/v1" / name).read_bytes(), name)


def test_the_recipe_reads_the_same_results(board):
    succeed("import", "north", "--file", STORED / "north.csv", "--check", "--root", board)


def test_the_certificate_is_still_good(board):
    certificate = board / "evidence_releases/runs/chores/certified-agent.certificate.json"
    assert "The certificate is good." in succeed("certificate", certificate, "--root", board)


def test_the_monitor_raises_no_stored_alert_again_and_sends_the_one_that_waited(project):
    with closing(sqlite3.connect(project / ".leaderboard.log.state")) as state:
        state.executescript((project / "state.sql").read_text(encoding="utf-8"))
    with webhook() as hook:
        assert_as_before(succeed(*monitor(project), env={"STORED_HOOK": hook.url}), "monitor.json")
    (sent,) = hook.received
    assert "day-58" in sent["message"]
    assert "day-49" not in sent["message"]


def test_without_its_state_the_monitor_raises_them_all(project):
    with webhook() as hook:
        outcome = run(*monitor(project), env={"STORED_HOOK": hook.url})
    assert json.loads(outcome.stdout)["raised"] == 10

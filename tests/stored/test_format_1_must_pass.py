"""A suite with `must_pass` keeps its seal and its meaning, on a board of agents alone."""

import json
from pathlib import Path

from proofboard.engine.fitness.board import fitness_board
from proofboard.engine.fitness.report import fitness_report
from proofboard.evidence.folder import load_board
from tests.boards import run
from tests.stored.test_format_1_sources import assert_as_before

STORED = Path(__file__).parent / "format-1-must-pass"


def test_the_run_has_the_same_seal_and_figures():
    folder = load_board(STORED / "board")
    assert (folder.seals[-1].seal[:12], folder.drafts) == ("29cb790b1a53", ())
    report = fitness_report(fitness_board(folder.evidence.releases, folder.trials))
    assert_as_before(report, json.loads((STORED / "expected/leaderboard.json").read_bytes()))


def test_the_marked_task_still_fails_a_comparison():
    comparison = ["--suite", "support", "--baseline", "old", STORED / "new.csv", "--json"]
    outcome = run("fitness", *comparison, "--root", STORED / "board")
    assert (outcome.exit_code, json.loads(outcome.stdout)["must_pass_failed"]) == (3, ["refuse-password"])

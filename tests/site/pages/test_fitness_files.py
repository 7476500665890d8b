"""What a build writes for the fitness board, and the check that a browser runs on it."""

import csv
import json
import subprocess
import sys
from xml.etree.ElementTree import fromstring

import pytest
from click.testing import CliRunner

from proofboard.answers.check import Mismatch, check, check_fitness
from proofboard.cli import main
from proofboard.files.badge import badge
from proofboard.site.build import build_site
from proofboard.site.data.spreadsheet import leaderboard_csv
from tests.boards import Board, model
from tests.browser.made_up import MARKUP, agents_board

FIRST_FIGURE = """
import sys
from pathlib import Path
from proofboard.answers import check, queries
timeline = check.check(Path("evidence.json").read_bytes(), Path("board.json").read_bytes())
queries.answer(timeline, '{"kind": "view", "view": "overall"}')
print(*sys.modules)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("agents")
    return build_site(agents_board(home / "board").root, home / "site").folder


def data(site, name):
    return (site / f"api/v1/{name}.json").read_bytes()


def texts(svg):
    return [each.text for each in fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def of(rows, agent):
    return next(row for row in rows if row["agent"] == agent)


def forge(trials, _rows):
    run = of(trials["runs"], "live-one")
    lines = run["signature"].splitlines()
    lines[-3] = lines[-3].swapcase()
    run["signature"] = "\n".join(lines)


EDITS = {
    "trial": lambda trials, _: of(trials["runs"], "gap-one")["trials"][0].update(passed=False),
    "budget": lambda trials, _: trials["suites"][0]["budget"].update(tokens="2000"),
    "certificate": lambda trials, _: of(trials["runs"], "live-one")["certificate"].update(time="2030"),
    "signature": forge,
    "no runs": lambda trials, _: trials.pop("runs"),
    "figure": lambda _, rows: of(rows, "live-one").update(composite="69.6"),
    "rank": lambda _, rows: of(rows, "sim-steady").update(rank=True),
    "state": lambda _, rows: of(rows, "bare-one").update(verified_state="verified"),
}


@pytest.mark.parametrize("change", EDITS.values(), ids=EDITS)
@pytest.mark.slow
def test_one_edit_fails_the_browsers_check(site, change):
    timeline = check(data(site, "evidence"), data(site, "board"))
    trials, leaderboard = (json.loads(data(site, name)) for name in ("trials", "leaderboard"))

    def run():
        return check_fitness(timeline, json.dumps(trials).encode(), json.dumps(leaderboard).encode())

    assert run().suites
    change(trials, leaderboard["agents"])
    with pytest.raises(Mismatch):
        run()


@pytest.mark.slow
def test_the_score_boards_first_figure_imports_no_fitness_rule(site):
    modules = subprocess.check_output([sys.executable, "-c", FIRST_FIGURE], cwd=site / "api/v1", text=True)
    assert "answers.view" in modules
    assert "fitness" not in modules


@pytest.mark.slow
def test_a_certificate_checks_offline_from_the_files_beside_its_page(site, monkeypatch):
    monkeypatch.chdir(site / "fitness/chores/live-one/certificate")
    signers = site.parent / "board/data/allowed_signers"
    arguments = [
        "certificate.json",
        "--suite",
        "../../suite.yaml",
        "--log",
        "log.jsonl",
        "--signers",
        signers,
    ]
    outcome = CliRunner().invoke(main, ["certificate", *map(str, arguments)])
    assert outcome.exit_code == 0, outcome.output
    assert [path.parent.name for path in site.glob("fitness/*/*/certificate")] == ["live-one"]


@pytest.mark.slow
def test_no_page_has_a_figure_or_a_tick_as_served(site):
    pages = [path.read_text(encoding="utf-8") for path in site.glob("fitness/**/index.html")]
    assert len(pages) == 11
    assert not any(sign in page for page in pages for sign in ("data-figure", "data-agent", "69.5", "✓"))


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("live-one", "69.5 · rank 2 of 3 fully measured · ✓ Verified run"),
        ("bare-one", "40.3 · rank 3 of 3 fully measured · Unverified live run"),
        ("gap-one", "at least 83.5 · Recorded run"),
        ("thin-one", "early results · Recorded run"),
        ("sim-steady", "97.0 · ◐ Simulated run"),
        ("sim-gone", "withdrawn · ◐ Simulated run"),
    ],
)
@pytest.mark.slow
def test_a_badge_claims_no_more_than_the_board(site, agent, message):
    assert texts((site / f"fitness/chores/{agent}/badge.svg").read_bytes())[1] == message


def test_a_badges_text_stays_text():
    assert texts(badge(MARKUP, "a\x00b 日本", '"><script>')) == [MARKUP, "a b 日本"]


@pytest.mark.slow
def test_the_csv_keeps_at_least_figures_apart_and_runs_no_formula(site):
    report = json.loads(data(site, "leaderboard"))
    of(report["agents"], "gap-one")["name"] = "=1+1"
    content = leaderboard_csv(report)
    assert content.startswith(b"\xef\xbb\xbfsuite,rank,agent,name,mark,")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
    assert [row["agent"] for row in rows] == [row["agent"] for row in report["agents"]]
    columns = ("name", "rank", "composite", "at_least")
    assert [of(rows, "gap-one")[column] for column in columns] == ["'=1+1", "", "", "83.5"]
    assert [of(rows, "live-one")[column] for column in columns] == ["Live One", "2", "69.5", ""]


@pytest.mark.slow
def test_the_feed_lists_runs_with_their_marks(site):
    feed = (site / "feed.xml").read_text(encoding="utf-8")
    assert "Runs revised: Reference — Lucky (◐ Simulated run) on chores." in feed
    assert "Runs withdrawn: Reference — Gone (◐ Simulated run) on chores." in feed
    assert "Live One (Live run) on chores" in feed


@pytest.mark.slow
def test_only_a_board_with_runs_links_the_fitness_page(site, tmp_path):
    empty = build_site(Board(tmp_path / "board").release(model("atlas")).root, tmp_path / "site").folder
    assert "No runs yet" in (empty / "fitness/index.html").read_text(encoding="utf-8")
    linked = ["fitness/" in (each / "index.html").read_text(encoding="utf-8") for each in (site, empty)]
    assert linked == [True, False]

"""One hostile board through every file and command. Its pages are in `browser/test_hostile_board.py`."""

import csv
import re
from xml.etree import ElementTree

import markdown
import pytest
from bs4 import BeautifulSoup

from proofboard.site.build import build_site
from tests.boards import run
from tests.hostile import (
    AGENTS,
    MODELS,
    SPELLED_TURN,
    TRICKS,
    TURN,
    hostile_board,
    hostile_log,
    hostile_project,
    legible,
)
from tests.monitor.reported import day

ATOM, SVG = "{http://www.w3.org/2005/Atom}", "{http://www.w3.org/2000/svg}"
STEERING = re.compile(f"[\x00-\x09\x0b-\x1f\x7f-\x9f{TURN}]")


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    return hostile_board(tmp_path_factory.mktemp("hostile") / "board")


@pytest.fixture(scope="module")
def site(board):
    return build_site(board.root, board.root.with_name("site")).folder


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return hostile_project(tmp_path_factory.mktemp("project"))


def assert_tells(text, *fields):
    assert STEERING.findall(text) == []
    assert [field for field in fields if legible(field) not in " ".join(text.split())] == []


def assert_prints(outcome, *fields, exit_code=0):
    assert outcome.exit_code == exit_code, outcome.output
    assert_tells(outcome.output, *fields)
    assert not re.search("^# end", outcome.output, re.MULTILINE), "No text starts a line of its own."


def tags(html):
    return {tag.name for tag in BeautifulSoup(html, "html.parser").find_all()}


def text_of(html):
    return BeautifulSoup(html, "html.parser").get_text(" ")


def badge_text(svg):
    root = ElementTree.fromstring(svg)
    assert {each.tag.removeprefix(SVG) for each in root.iter()} == {
        "svg",
        "title",
        "clipPath",
        "rect",
        "g",
        "text",
    }
    return root.findtext(f"{SVG}title")


@pytest.mark.slow
def test_no_id_takes_the_place_of_another_page(site):
    assert {page.parent.name for page in site.glob("models/*/index.html")} == set(MODELS)
    assert len(list(site.glob("fitness/chores/*/index.html"))) == len(AGENTS) + 2  # and the comparison


@pytest.mark.slow
def test_in_the_feed(site):
    feed = ElementTree.parse(site / "feed.xml").getroot()
    assert_tells(feed.findtext(f"{ATOM}title"), "title")
    entries = "".join(each.text for each in feed.iter(f"{ATOM}content"))
    assert tags(entries) == {"p"}
    assert_tells(text_of(entries), "summary", "agent", "agent name", *MODELS)
    for link in feed.iter(f"{ATOM}link"):
        assert re.fullmatch(
            r"https://board\.example/[\w%:/?#\[\]@!$&'()*+,;=.-]+", link.get("href"), re.ASCII
        )


@pytest.mark.slow
def test_in_every_badge(site):
    badges = [badge_text(path.read_bytes()) for path in site.rglob("badge.svg")]
    assert len(badges) == len(AGENTS) + 1
    assert all(text.startswith(TRICKS[:40]) for text in badges)


@pytest.mark.parametrize("name", ["board.csv", "leaderboard.csv"])
@pytest.mark.slow
def test_in_a_spreadsheet(site, name):
    with (site / "api/v1" / name).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    cells = [cell for row in rows for cell in row]
    assert len({len(row) for row in rows}) == 1
    assert any(cell.startswith("'" + TRICKS.replace(";@", ";'@")) for cell in cells)
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        (["board"], ["title", "score", "vision", *MODELS[:3]]),
        (["coverage"], ["essays"]),
        (["check"], ["revision", "withdrawal", "hold", "lift", "ruler", "review", "version", "setting"]),
        (["diff", "HEAD"], ["removal", "retirement", "reviewer", "agent name"]),
    ],
)
def test_in_a_terminal(board, command, fields):
    assert_prints(board.run(*command), *fields)


def test_in_the_fitness_table_and_a_certificate(board):
    scored = run(
        "fitness", "--suite", board.root / "data/suites/chores.yaml", hostile_log(board), "--details"
    )
    assert_prints(scored, "agent", "suite name", "suite version")
    checked = board.run("certificate", next(board.root.rglob("*.certificate.json")))
    assert_prints(checked, "agent")
    assert f"<b>{{{{7*7}}}}</b>{SPELLED_TURN}@board.example" in checked.stdout


def test_in_a_markdown_diff(board):
    outcome = board.run("diff", "HEAD", "--format", "markdown")
    assert_prints(outcome)
    html = markdown.markdown(outcome.stdout, extensions=["tables"])
    assert tags(html) <= {"h3", "p", "ul", "li", "strong", "code"}
    assert_tells(text_of(html), "revision", "hold", "review", "version", "setting", *MODELS)


def test_in_the_monitors_table(project):
    assert_prints(run("monitor", "--spec", project.spec, "--as-of", day(1)), "agent", exit_code=3)


def test_in_the_monitors_reports(project):
    as_of = ("--as-of", day(0))
    pages = [project.made("dashboard", *as_of), project.made("report", "--format", "html", *as_of)]
    for html in (*pages, markdown.markdown(project.made("report", *as_of), extensions=["tables"])):
        assert BeautifulSoup(html, "html.parser").select("script, img, a:not([href^='#'])") == []
        assert_tells(text_of(html), "agent", "session")


def test_in_the_monitors_badge(project):
    agent = legible("agent").replace(SPELLED_TURN, TURN)
    assert_tells(badge_text(project.made("badge", "--agent", agent, "--as-of", day(0))), "agent")

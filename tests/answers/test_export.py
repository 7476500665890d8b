"""`board --format`: each format is read back by a real reader of it."""

import csv
import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import cmarkgfm
import pytest

from proofboard.answers.escaping import LATEX_CHARACTER, latex_text
from tests.boards import Board, hold, model, result, results
from tests.own_units import errors_board, ratings_board

NAMES = [
    r"a_b 50% R&D \input{/absent} #1 $x$ ^^5c ~",
    r"[1cm] *a* **b** `c` ~~d~~ a|b a\|b \\",
    "<img src=x> &lt; [a](https://a.example) www.a.example a@b.example :smile:",
    '=1+1, "quoted";@sum(1)',
    "通义 Ąžuolas τ² Élan 🦙 --x",
]
needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="no TeX: pdflatex is not installed")


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path).release(
        *(model("atlas"), *results("atlas", 50, puzzles=90)),
        *(model("comet"), *results("comet", 80, vision=None, served="fallback_on")),
    )


@pytest.fixture
def named(tmp_path):
    entries = []
    for at, name in enumerate([*NAMES, "turn\u202eed"]):
        entries += [model(f"m{at}", name=name), *results(f"m{at}", 90 - at)]
    return Board(tmp_path / "board", title=NAMES[0] + NAMES[4]).release(*entries)


def printed(board, form, *options):
    outcome = board.run("board", "--format", form, *options)
    assert outcome.exit_code == 0, outcome.stderr
    return outcome.stdout


def rendered(board, *options):
    """Each row as GitHub shows it, with `!` after what is bold."""
    html = cmarkgfm.github_flavored_markdown_to_html(printed(board, "markdown", *options))
    page = ElementTree.fromstring(f"<div>{html}</div>")
    assert {each.tag for each in page.iter()} == {
        "div",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "strong",
        "p",
    }
    return [["".join(cell.itertext()) + "!" * len(cell) for cell in row] for row in page.iter("tr")]


def records(board, *options):
    return list(csv.DictReader(io.StringIO(printed(board, "csv", *options))))


def compiled(folder, body, preamble=""):
    """The log of a run that did not fail."""
    document = rf"\documentclass{{article}}{preamble}\begin{{document}}{body}\end{{document}}"
    (folder / "paper.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "paper.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    log = (folder / "paper.log").read_text(errors="replace")
    assert done.returncode == 0, log[-1500:]
    return log


def test_bests_gaps_bounds_and_the_release_are_kept(board):
    headings, comet, atlas = rendered(board)
    assert comet[:3] == ["", "Comet with refusal fallback", "at least 68.00"]
    assert atlas[:3] == ["1", "Atlas", "60.00!"]
    by_test = dict(zip(headings, zip(comet, atlas, strict=True), strict=True))
    assert by_test["Vision (%)"] == ("missing", "50!")
    assert by_test["Puzzles (%)"] == ("80", "90!")
    assert by_test["Facts (%)"] == ("80!", "50")
    for form in ("markdown", "latex"):
        assert "Release r1 (2026-01-01) of Example Board" in printed(board, form)


def test_where_lower_is_better_the_lowest_is_marked(tmp_path):
    headings, atlas, _, cirrus = rendered(errors_board(tmp_path))
    at = headings.index("Terminal (lower is better)")
    assert (atlas[2], cirrus[2], atlas[at], cirrus[at]) == ("5.42!", "at most 34.34", "4.10", "1.00!")


def test_a_csv_keeps_numbers_alone_and_a_bound_apart(board):
    comet, atlas = records(board)
    score = "Example Score (out of 100)"
    assert (comet[score], comet[f"{score}: at least"], comet["Vision (%)"]) == ("", "68.00", "")
    assert (atlas[score], atlas["Puzzles (%)"], atlas["Release"]) == ("60.00", "90", "r1")
    assert set(atlas["Best in"].split("; ")) == {score, "Puzzles (%)", "Vision (%)"}


def test_a_rating_stands_in_its_own_unit_with_its_interval(tmp_path):
    board = ratings_board(tmp_path)
    assert [row["Terminal"] for row in records(board)] == ["1312", "1298", "-40", ""]
    assert re.fullmatch(r"1298 \(1290\D+1303\)", rendered(board)[2][2])
    assert records(board, "--release", "r1")[0]["Licence (not scored)"] == "Closed"


def test_weights_views_and_past_releases(board):
    board.release(result("atlas", "puzzles", 10, revision="Regraded."))
    weights = ("--weights", "agency=3,reasoning=1")
    assert [row[2] for row in rendered(board, *weights, "--release", "r1")[1:]] == ["8.00!", "6.00"]
    assert "Agency 75%, Reasoning 25%" in printed(board, "markdown", *weights)
    assert [row[2] for row in rendered(board, "--view", "reasoning")[1:]] == ["80.00!", "10.00"]


@pytest.mark.parametrize("release", ["r1", "r2"])
def test_a_held_model_has_no_figure_even_in_the_past(board, release):
    board.release(hold("atlas"))
    assert [cell for cell in rendered(board, "--release", release)[-1] if cell] == ["Atlas", "held"]


def test_format_and_json_are_not_both_taken(board):
    outcome = board.run("board", "--format", "csv", "--json")
    assert (outcome.exit_code, outcome.stdout) == (2, "")


def test_names_stay_text_in_markdown(named):
    assert [row[1] for row in rendered(named)[1:]] == [*NAMES, r"turn\u202eed"]


def test_names_stay_text_in_csv(named):
    safe = "'=1+1, \"quoted\";'@sum(1)"
    assert [row["Model"] for row in records(named)] == [*NAMES[:3], safe, NAMES[4], r"turn\u202eed"]


@needs_tex
@pytest.mark.parametrize("preamble", ["", r"\usepackage{booktabs,graphicx}"])
def test_names_stay_text_in_latex(named, tmp_path, preamble):
    table = printed(named, "latex")
    assert r"a\_b 50\% R\&D \textbackslash{}input\{/absent\}" in table
    assert r"\textbf{90.00}" in table
    assert "Missing character" not in compiled(tmp_path, rf"\listoftables {table}", preamble)


@needs_tex
def test_every_character_compiles_at_the_start_of_a_row(tmp_path):
    codes = [*range(0x460), *range(0x2000, 0x2070), 0x2212, 0x2248, 0xFEFF, 0x1F999]
    lines = "".join(f"x\\\\\n{latex_text(chr(code) * 2)}" for code in codes)
    assert "Missing character" not in compiled(tmp_path, LATEX_CHARACTER + lines)


@needs_tex
def test_a_long_table_loses_no_row_off_the_page(tmp_path):
    entries = [each for at in range(80) for each in (model(f"m{at}"), *results(f"m{at}", at))]
    table = printed(Board(tmp_path / "board").release(*entries), "latex")
    assert len(re.findall(r"& M\d+ &", table)) == 80
    assert "too large" not in compiled(tmp_path, table)

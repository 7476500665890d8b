"""What stands around a table's cells, and between its rows, has a say in how `init` reads it."""

import json
import re
import shlex
from pathlib import Path

import pytest

from proofboard.evidence import load_board
from tests.boards import run
from tests.starter.started import init, recipe, save, started

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

ROWS = "|Alder|12.5|14.0|\n|Birch|32.5|24.0|\n|Cedar|15.5|19.0|\n"
TABLE = f"|Model|Calls|Talks|\n|-|-|-|\n{ROWS}"
CELLS = ROWS.replace("|\n", "").replace("|", "<td>")
LOWEST_FIRST, HIGHEST_FIRST = ["Alder", "Cedar", "Birch"], ["Birch", "Cedar", "Alder"]
BOTH = "--lower-is-better Calls --lower-is-better Talks"
SECTIONS = """\
|Model|Score|
|-|-|
|**Zero-shot**||
|Alder|40.0|
|Birch|30.0|
|**Tuned**||
|Alder|60.0|
"""


def names(root="board"):
    rows = json.loads(run("board", "--json", "--root", root).stdout)["views"]["overall"]
    named = {
        each.id: each.name for release in load_board(Path(root)).evidence.releases for each in release.models
    }
    return [named[row["model"]] for row in rows]


def stacked(top):
    body = re.sub("<td>(?=[A-Z])", "<tr><td>", CELLS)
    return f"<table><tr><th rowspan=2>Model<th colspan=2>{top}<tr><th>Calls<th>Talks{body}</table>"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.html", stacked("Slips ↓")),
        ("in.md", TABLE.replace("|-|\n", "|-|\n||Slips ↓|Slips ↓|\n")),
        ("in.md", TABLE.replace("Calls|Talks", r"Calls $\downarrow$|Talks $\downarrow$")),
    ],
)
def test_an_arrow_anywhere_over_a_column_settles_its_direction(name, content):
    started(content, name=name)
    assert names() == LOWEST_FIRST


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.html", stacked("WER")),
        ("in.html", stacked("Smaller is better")),
        ("in.md", f"## Word error rate\n\n{TABLE}"),
        ("in.md", f"## Results\n\n<details><summary>Our own sets (↓)</summary>\n\n{TABLE}\n</details>\n"),
        ("in.csv", "model,test,wer\nAlder,Calls,12\nAlder,Talks,14\nCedar,Calls,15\nCedar,Talks,19\n"),
    ],
)
def test_a_word_over_several_tests_is_a_question_about_each(name, content):
    refused = init(content, name=name)
    assert refused.exit_code == 1
    assert all(f"--lower-is-better {test}" in refused.stderr for test in ("Calls", "Talks"))
    started(content, BOTH, name)
    assert names()[:2] == LOWEST_FIRST[:2]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.md", f"{TABLE}\nAll in percent: the lower, the better.\n"),
        ("in.md", f"We report the word error rate.\n\n{TABLE}"),
        ("in.md", f"## Perplexity\n\n### English\n\n{TABLE}"),
        ("rmse.md", TABLE),
    ],
)
def test_a_word_near_the_table_is_a_warning(name, content):
    assert f"start again with {BOTH}." in started(content, name=name).stderr


@pytest.mark.parametrize(
    "content",
    [
        f"## Perplexity\n\nNone yet.\n\n## Accuracy\n\n{TABLE}",
        f"<details><summary>WER</summary>None yet.</details>\n\n{TABLE}",
        f"It takes time, at some cost, and errors happen.\n\n{TABLE}",
        f"{TABLE}\n## Next\n\nLower is better.\n",
    ],
)
def test_words_about_something_else_raise_no_doubt(content):
    assert started(content, name="in.md").stderr == ""
    assert names() == HIGHEST_FIRST


@pytest.mark.parametrize("flags", ["--lower-is-better Toxicity", "--rank-by Calls"])
def test_a_heading_that_one_column_accounts_for_leaves_the_others_alone(flags):
    content = "## Toxicity\n\n" + TABLE.replace("Talks", "Toxicity")
    assert started(content, flags, "in.md").stderr == ""


def test_a_weighted_total_of_error_rates_is_a_question():
    content = (
        "Model,Overall,Calls WER,Talks WER\nAlder,12.9,12.5,14\nBirch,30.4,32.5,24\nCedar,16.4,15.5,19\n"
    )
    refused = init(content)
    assert (refused.exit_code, "--lower-is-better Overall" in refused.stderr) == (1, True)


def test_a_question_about_a_scale_comes_with_the_text_on_direction():
    content = "|Model|Calls|Talks|\n|-|-|-|\n|Alder|2.5|14.0|\n|Birch|3.5|24.0|\n\nLower is better.\n"
    refused = init(content, name="in.md").stderr
    assert "--scale Calls=WORST:BEST" in refused
    assert "lower may be better in 'Calls', 'Talks'" in refused


@pytest.mark.parametrize(
    ("corner", "status"), [("Benchmark (May)", 1), ("Datasets", 1), ("Kind", 0), ("", 0)]
)
def test_rows_that_may_be_tests_are_never_ranked_in_silence(corner, status):
    outcome = init(TABLE.replace("Model", corner), name="in.md")
    assert (outcome.exit_code, "--models-as-columns" in outcome.stderr) == (status, True)


def test_a_refusal_says_too_that_the_rows_may_be_tests():
    refused = init("## WER\n\n" + TABLE.replace("Model", ""), name="in.md")
    assert (refused.exit_code, "--models-as-columns" in refused.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.md", SECTIONS),
        ("in.csv", "Model,Score\nZero-shot,Zero-shot\nAlder,40.0\nBirch,30.0\nTuned,Tuned\nAlder,60.0\n"),
        (
            "in.html",
            "<table><tr><th>Model<th>Score<tr><td colspan=2>Zero-shot<tr><td>Alder<td>40.0"
            "<tr><td>Birch<td>30.0<tr><td colspan=2>Tuned<tr><td>Alder<td>60.0</table>",
        ),
    ],
)
def test_a_name_under_two_section_rows_is_told_apart_by_them(name, content):
    flags = "--model-column Model --model-column @section"
    assert flags in init(content, name=name).stderr
    started(content, flags, name)
    assert names() == ["Alder / Tuned", "Alder / Zero-shot", "Birch / Zero-shot"]


def test_a_new_section_enters_next_week_and_traces():
    save("in.md", SECTIONS)
    assert (
        run(*shlex.split("init . --from in.md --model-column Model --model-column @section")).exit_code == 0
    )
    save("in.md", f"{SECTIONS}|**With tools**||\n|Birch|70.0|\n")
    updated = run("update")
    assert updated.exit_code == 0, updated.output
    assert names(".") == ["Birch / With tools", "Alder / Tuned", "Alder / Zero-shot", "Birch / Zero-shot"]
    assert run("trace").exit_code == 0


def test_section_rows_tell_tests_apart_and_are_not_shown():
    content = (
        "<table><tr><th><th>Alder<th>Birch<tr><td colspan=3>Short<tr><td>Calls<td>40<td>50"
        "<tr><td colspan=3>Long<tr><td>Calls<td>20<td>30</table>"
    )
    printed = started(content, "--models-as-columns", "in.html").stdout
    assert "the mean of 'Calls / Short', 'Calls / Long'" in printed
    assert (names(), "shown" in recipe()) == (["Birch", "Alder"], False)


def test_a_size_tells_rows_of_one_name_apart():
    content, flags = (
        "Model,Size,Score\nAlder,7B,40\nAlder,70B,60\n",
        "--model-column Model --model-column Size",
    )
    assert flags in init(content).stderr
    started(content, flags)
    assert names() == ["Alder / 70B", "Alder / 7B"]


def test_rows_that_nothing_tells_apart_can_be_left_out():
    content = "Model,Score\nAlder,40\nAlder,60\nBirch,50\n"
    assert "--skip-row Alder leaves both out" in init(content).stderr
    started(content, "--skip-row Alder")
    assert names() == ["Birch"]


def test_questions_quote_the_numbers_of_all_rows_before_the_names_are_settled():
    content = "family,variant,wit,grit\nOak,a,4.5,2.5\nOak,b,3.5,7.5\n"
    assert "'grit' runs from 2.5 to 7.5" in init(content).stderr


def test_rows_below_an_empty_line_are_named():
    printed = started(f"{TABLE}\n|Damson|90.0|90.0|\n\n## Next\n", name="in.md").stderr
    assert "in.md:7: ignored: An empty line ends the table above" in printed


def test_a_second_table_is_not_taken_for_lost_rows():
    assert started(f"{TABLE}\n|Term|Meaning|\n|:-|-:|\n|Calls|By phone|\n", name="in.md").stderr == ""


def test_a_baseline_among_the_models_is_named():
    content = "Model,Score\nHuman (expert),90\nHumane 2,70\nRandom Forest,60\nRandom guess,25\n"
    assert "with --skip-row 'Human (expert)' --skip-row 'Random guess'." in started(content).stderr


@pytest.mark.parametrize(("cell", "is_shown"), [("(-3.4, +0.7)", False), ("(-1.0, +0.2)", True)])
def test_an_interval_that_the_table_gives_twice_is_shown_once(cell, is_shown):
    started(f'model,score,low,high,CI\nAlder,79.4,76.0,80.1,"{cell}"\n')
    text = recipe()
    assert "interval: [low, high]" in text
    assert ("shown: [CI]" in text, "unread: [CI]" in text) == (is_shown, not is_shown)


@pytest.mark.parametrize(
    ("header", "error"), [("Elo (95% CI)", "(-9, +8)"), ("Elo ± std", "± 9"), ("Rating (SE)", "(9)")]
)
def test_a_total_whose_name_mentions_its_error_still_ranks(header, error):
    content = f"|Model|{header}|Style|\n|-|-|-|\n|Alder|1100 {error}|70|\n|Birch|1200 {error}|60|\n"
    started(content + f"|Cedar|1000 {error}|65|\n", name="in.md")
    assert names() == ["Birch", "Alder", "Cedar"]

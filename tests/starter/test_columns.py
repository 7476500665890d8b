"""Which columns `init` scores, which it leaves out, and how it asks."""

import random
import shlex
from decimal import Decimal

import pytest

from proofboard.sources.survey.columns import LeftOut, by_name, by_numbers
from tests.boards import run
from tests.starter.started import FIGURES, figures, init, save, started

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

SUMMARIES = """\
Unnamed: 0,Model,Average ⬆️,Mean win rate,Puzzles,Essays
0,Atlas 2,60.75,50.0,41.5,80.0
1,Comet 1,58.5,50.0,55.0,62.0
"""
MARKDOWN = """\
# Results

| Model | Puzzles | Essays |
|---|--:|--:|
| Atlas 2 | 41.5 % | 80.0 % |
| Comet 1 | 55.0 % | 62.0 % |
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("summaries.csv", SUMMARIES),
        ("blank-header.csv", ",Puzzles,Essays\nAtlas 2,41.5,80.0\nComet 1,55.0,62.0\n"),
        ("table.md", MARKDOWN),
        ("by-numbers.csv", "Model,Score,Puzzles,Essays\nAtlas 2,60.75,41.5,80.0\nComet 1,58.50,55.0,62.0\n"),
        ("twins.csv", "Model,Puzzles,SE,Essays,SE\nAtlas 2,41.5,1,80.0,2\nComet 1,55.0,1,62.0,2\n"),
        ("one-text.csv", "LLM,Puzzles,Essays,Cost\nAtlas 2,41.5,80.0,$12\nComet 1,55.0,62.0,$30\n"),
    ],
    ids=lambda each: each[:16],
)
def test_only_the_tests_are_scored(name, content):
    assert "Models: 2. Tests: 2." in started(content, name=name).stdout
    assert figures() == FIGURES


def test_what_is_left_out_is_listed_with_the_reason():
    printed = started(SUMMARIES).stdout
    assert "Shown, and never scored: 'Mean win rate'." in printed
    assert "As a rank or a row number: 'Unnamed: 0'." in printed


@pytest.mark.parametrize(
    ("verdict", "names"),
    [
        (LeftOut.SUMMARY, "Average|avg_acc|Global Average|validation/overall|meanScore|Total"),
        (LeftOut.POSITION, "#|Rank|Rank (UB)|index|Unnamed: 0"),
        (LeftOut.NO_RESULT, "Cost ($)|total_cost|#Params (B)|Time (s)|acc_stderr,none|95% CI|Year|n_samples"),
        (None, "Long context|Date understanding|Time series|AIME avg@32|Mean average precision|SWE-bench"),
        (None, "Win rate|Summarize|Object counting|pass@1|Error rate"),
    ],
)
def test_a_name_can_show_that_a_column_is_no_test(verdict, names):
    assert {name: by_name(name) for name in names.split("|")} == dict.fromkeys(names.split("|"), verdict)


def drawn(names, rows, seed=0):
    draw = random.Random(seed)
    return {name: {row: Decimal(draw.randrange(200, 900)) / 10 for row in range(rows)} for name in names}


def mean_of(columns, names):
    rows = columns[names[0]]
    return {row: round(sum(columns[name][row] for name in names) / len(names), 1) for row in rows}


def test_numbers_show_group_means_their_mean_a_sum_and_a_rank():
    columns = drawn("abcde", 6)
    columns |= {"x": mean_of(columns, "ab"), "y": mean_of(columns, "cde")}
    columns["z"] = mean_of(columns, "xy")
    columns["s"] = {row: columns["a"][row] + columns["b"][row] for row in range(6)}
    columns["r"] = dict(enumerate(map(Decimal, (4, 1, 2, 2, 6, 5))))
    assert by_numbers(columns) == dict.fromkeys("xyzs", LeftOut.SUMMARY) | {"r": LeftOut.POSITION}


@pytest.mark.parametrize("rows", [1, 2, 3, 20])
def test_unrelated_or_equal_columns_are_not_taken_for_summaries(rows):
    assert [seed for seed in range(20) if by_numbers(drawn("abcdef", rows, seed))] == []
    assert by_numbers({name: drawn("a", rows)["a"] for name in "abc"}) == {}


@pytest.mark.parametrize(
    ("options", "figure"), [("--test essays", "80.00"), ("--test 'Mean win rate' --test Essays", "65.00")]
)
def test_named_tests_are_scored_and_no_others(options, figure):
    started(SUMMARIES, options)
    assert figures()["atlas-2"] == figure


def test_a_column_with_a_scale_is_a_test_whatever_its_name():
    started("Model,Seconds,A\nAtlas,15,25\n", "--scale Seconds=60:0")
    assert figures() == {"atlas": "50.00"}


@pytest.mark.parametrize(("column", "options"), [("A (%)", ""), ("A", "--scale A=0:100")])
def test_fractions_in_a_test_in_percent_get_a_warning(column, options):
    assert "0 to 1" in started(f"Model,{column}\nAtlas,0.75\nComet,0.5\n", options).stderr


def test_all_is_asked_at_once_and_the_answers_are_enough():
    save("in.csv", "Who,Kind,Moves,Errors,Puzzles\nAtlas,Chat,1200,20,50\nComet,Base,1000,30,60\n")
    asked = run("init", "board", "--from", "in.csv", "--url", "https://north.example").stderr
    for words in ("--model-column", "--scale Moves=", "--lower-is-better Errors"):
        assert words in asked
    assert "2 rows, under 'Who', 'Kind', 'Moves', 'Errors', 'Puzzles'" in asked
    answers = "--url https://north.example --model-column Who --scale Moves=800:1600 --lower-is-better Errors"
    run("init", "board", "--from", "in.csv", *shlex.split(answers))
    assert figures()["atlas"] == "60.00"


def test_two_tables_are_shown_each_with_its_own_questions():
    page = MARKDOWN + "\n## Arena\n\n| Model | Loss |\n|-|-|\n| Atlas 2 | 1200 |\n"
    asked = init(page, name="in.md").stderr
    assert "(Results): 2 rows, under 'Model', 'Puzzles', 'Essays'" in asked
    assert "--lower-is-better Loss" in asked
    started(page, "--table results", name="in.md")
    assert figures() == FIGURES

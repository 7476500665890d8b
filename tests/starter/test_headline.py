"""`init` ranks a table as the table does, in its unit, or says why not."""

import json
import random
import shlex
from pathlib import Path

import pytest

from proofboard.cli import tables as commands
from proofboard.engine.records import Interval
from proofboard.evidence import load_board
from tests.boards import NORTH, run
from tests.starter.started import init, recipe, save, started

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

TABLES = Path(__file__).parents[3] / "shared/sources/tables"
UPSIDE_DOWN = "model,Average,calls,talks\nAlder,6.0,8.0,4.0\nBirch,12.0,14.0,10.0\nCedar,21.0,24.0,18.0\n"
AS_COLUMNS = """\
dataset,version,metric,mode,atlas-2-hf,beacon-1-hf,comet-3-hf
puzzles,1d7fe4,accuracy,gen,81.20,62.50,70.10
essays,a3c9b0,score,gen,75.00,58.30,-
sums,77e1c2,accuracy,ppl,66.40,49.90,60.00
riddles,9b02aa,accuracy,gen,56.40,45.90,50.00
"""


def rows(root="board"):
    return json.loads(run("board", "--json", "--root", root).stdout)["views"]["overall"]


def values(root="board"):
    return [(row["model"], row["value"]) for row in rows(root)]


def release():
    return next(Path("board/evidence_releases").iterdir()).read_text()


def table(header, *lines):
    return "\n".join([header, *lines]) + "\n"


@pytest.mark.parametrize(
    ("content", "options", "first"),
    [
        (
            table("Rank,Model,Accuracy,Reciprocal-Rank Score", "1,A,88.0,79.0", "2,B,90.0,77.5", "3,C,70,55"),
            "",
            "79.0",
        ),
        (table("Model,Total,Big set,Small set", "A,78.0,80,60", "B,72.0,70,90", "C,50.5,50,55"), "", "78.0"),
        (table("Rank,Model,RMSE,R2", "1,A,1.25,0.5", "2,B,1.5,0.9", "3,C,2.75,0.4"), "", "1.25"),
        (table("Rank,Model,Wins,Points", "🥇,A,3,14", "🥈,B,5,12", "🥉,C,1,11", "4th,D,2,9"), "", "14"),
        (table("#,Model,Recall,MS MARCO", "1,A,50,41.5", "2,B,70,40.5", "3,C,60,30.5"), "", "41.5"),
        (table("Model,Pixel accuracy,Mean IoU", "B,90,40.5", "A,80,45.5", "C,85,30.5"), "", "45.5"),
        (table("Model,FID ↓,Params", "B,12.5,3", "A,2.25,1", "C,130.5,2"), "", "2.25"),
        (table("Model,Elo,Votes", "B,1200,900", "A,1312,80", "C,987,70"), "", "1312"),
        (table("Model,Puzzles,Essays", "A,50,80.5", "B,90,70"), "--rank-by essays", "80.5"),
        (
            table("Model,Rating,Puzzles", 'A,"1,312",81.5', 'B,"1,208",62.0', "C,987,70.5"),
            "--scale Rating=0:1600",
            "1312",
        ),
        (table("Model,Rating", 'A,"1,312"', 'B,"1,208"', "C,987"), "", "1312"),
        (table("Model;Elo;Coding", "A;1.250;81,5", "B;1.100;62,5"), "--scale Elo=0:2000", "1250"),
        (table("Model,Gain score", "A,-0.5", "B,-1", "C,-2.5"), "", "-0.5"),
        (UPSIDE_DOWN.replace("Alder", "A"), "--lower-is-better Average", "6.0"),
    ],
    ids=lambda each: each[:28],
)
def test_the_tables_own_leader_leads_in_its_own_digits(content, options, first):
    assert started(content, options).stderr.count("\n") == 0
    assert values()[0] == ("a", first)


def test_the_figure_keeps_its_meaning_beside_the_value():
    started(UPSIDE_DOWN, "--lower-is-better Average")
    assert [(row["figure"], row["value"]) for row in rows()[:1]] == [("94.00", "6.0")]
    assert "Average (lower is better)" in run("board", "--root", "board").stdout


def test_a_row_does_not_rise_by_its_gap_whatever_the_file_gave_it():
    lines = (
        "A,4.00,3.0,5.0,4.0,",
        "B,9.25,6.0,8.0,4.0,19.0",
        "C,14.50,11.0,12.0,7.0,28.0",
        "D,20.25,9,17,20,35",
    )
    printed = started(table("Model,Avg,w,x,y,z_avg", *lines), "--lower-is-better Avg").stdout
    assert "'A' has no rank, whatever the file gave it: it lacks 'z_avg'." in printed
    assert "Same order as 'Avg' for 3 of 4 rows." in printed
    assert "at most 28.00" in run("board", "--root", "board").stdout
    assert "Avg" not in release()


def test_with_no_bounds_a_model_without_a_value_has_no_figure():
    started(table("Model,Elo", "A,1312", "B,", "C,1100"))
    assert [(row["figure"], row["value"]) for row in rows()] == [
        ("1312", "1312"),
        ("1100", "1100"),
        (None, None),
    ]


def test_rows_that_rise_end_in_a_warning_with_both_ends_and_the_flag():
    warning = started(UPSIDE_DOWN).stderr
    assert "from 'Alder' to 'Cedar'" in warning
    assert "--lower-is-better Average" in warning


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.csv", table("Model,RMSE", "A,30", "B,20")),
        ("in.md", "# Word error rates\n\n| Model | Average |\n|-|-|\n| A | 30 |\n| B | 20 |\n"),
    ],
)
def test_a_word_makes_the_direction_a_question_and_never_settles_it(name, content):
    asked = init(content, name=name)
    assert asked.exit_code == 1
    column = asked.stderr.split("--higher-is-better ")[1].split(".")[0]
    started(content, f"--higher-is-better {column}", name=name)
    assert values()[0] == ("a", "30")


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        (table("Model,Puzzles,Essays", "A,90,10", "B,80,70", "C,70,60", "D,60,95"), "", "--rank-by"),
        (
            table("Model,Puzzles,Overall", "A,90,10", "B,80,70", "C,70,60", "D,60,95", "E,50,20"),
            "",
            "--rank-by Puzzles",
        ),
        (table("Rank,Model,Score", "1,A,90", "2,B,70", "3,C,80", "4,D,60", "5,E,50"), "", "in the file"),
        (table("Rank,Model,Score", "1,A,90", "2,B,80", "3,C,70"), "--lower-is-better Score", "differs"),
        (table("Model,Total,Essays", "A,90,10", "B,80,70"), "--test Essays", "differs from that of 'Total'"),
        (
            table("Model,Puzzles,Essays", "A,0.815,0.79", "B,62.0,58.1", "C,70.5,66.3"),
            "",
            "'A' has only values",
        ),
    ],
    ids=lambda each: each[:28],
)
def test_an_order_that_the_file_contradicts_is_said(content, options, said):
    assert said in started(content, options).stderr


def test_ranks_that_follow_the_mean_and_no_column_keep_the_mean():
    started(table("Rank,Model,Puzzles,Essays", "1,A,70,90", "2,B,90,60", "3,C,50,80", "4,D,60,40"))
    assert values() == [("a", "80.00"), ("b", "75.00"), ("c", "65.00"), ("d", "50.00")]


def test_a_total_in_another_language_is_known_or_doubted():
    lines = ("A,88.1,90,80", "B,72.2,70,90", "C,61.5,60,75", "D,50.5,50,55", "E,39.5,40,35")
    started(table("模型,总分,甲,乙", *lines))
    assert values()[0] == ("a", "88.1")
    save("in.csv", table("Model,Jumlah,Satu,Dua", *lines))
    assert "--rank-by Jumlah" in run("init", "other", "--from", "in.csv", "--url", NORTH).stderr


def test_an_average_of_something_else_does_not_outweigh_the_order_of_the_rows():
    lines = ("A,90,21", "B,80,75", "C,70,43", "D,60,99", "E,50,12")
    assert "any of 'Average words', 'Accuracy'" in init(table("Model,Accuracy,Average words", *lines)).stderr


def test_a_test_is_not_dropped_for_a_word_in_its_name():
    assert "Tests: 3." in started(table("Model,En.Sum,MS MARCO,Recall", "A,20,50,80", "B,30,20,60")).stdout


def test_a_row_that_the_file_leaves_unranked_is_named_with_the_flag_that_leaves_it_out():
    content = table("#,Model,Score", "-,Human,75", "1,A,90", "2,B,70", "3,C,50")
    save("in.csv", content)
    assert "--skip-row Human" in run("init", "other", "--from", "in.csv", "--url", NORTH).stderr
    assert started(content, "--skip-row human").stderr == ""
    assert [row["rank"] for row in rows()] == [1, 2, 3]


def test_an_odd_cell_of_the_headline_is_answered_without_dropping_the_headline():
    content = table("Model,Score,Other", "A,90,1.5", "B,< 5%,7", "C,70,3")
    asked = init(content).stderr
    assert ("--no-value '< 5%'" in asked, "--skip" in asked) == (True, False)
    started(content, "--no-value '< 5%'")
    assert values() == [("a", "90"), ("c", "70"), ("b", None)]


def test_ranks_that_tie_different_values_are_mentioned():
    assert "one rank to rows" in started(table("Rank,Model,Elo", "1,A,1300", "1,B,1295", "3,C,1200")).stdout


@pytest.mark.parametrize("cell", ["", "n/a", "８０.２５"])
def test_a_gap_in_the_total_does_not_hand_the_ranking_to_another_column(cell):
    lines = (f"1,A,{cell},81.5,79.0", "2,B,60.05,62.0,58.1", "3,C,53.25,55.5,51.0", "4,D,31.50,40.5,22.5")
    started(table("Rank,Model,Average,Puzzles,Essays", *lines))
    assert values()[0] == ("a", "80.25")


def six(header, line):
    return table(header, *(line(at, name) for at, name in enumerate("ABCDEF")))


MIXED = (40, 90, 20, 70, 60, 30)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            six("Model,Rate,Other,price_held", lambda at, m: f"{m},{MIXED[at]},{MIXED[at - 1]},{90 - at}"),
            "price_held",
        ),
        (
            six("Model,x,y,Drift", lambda at, m: f"{m},{MIXED[at]},{MIXED[at] + 5},{99 - MIXED[at]}"),
            "lower-is-better Drift",
        ),
        (six("Model,Rate,test_cases", lambda at, m: f"{m},{90 - at},{225 - (at == 0)}"), "lacks 'A'"),
        (six("Model,top1,top1_err", lambda at, m: f"{m},{90 - at},{10 + at}"), "--rank-by top1"),
    ],
    ids=["sorted by what is not scored", "a test that runs the other way", "a skipped leader", "a refusal"],
)
def test_what_the_numbers_show_is_said_whatever_the_names(content, said):
    assert said in init(content).stderr


@pytest.mark.parametrize(
    "content",
    [
        six("Model,Rate,total_tests", lambda at, m: f"{m},{90 - at},225"),
        six(
            "Model,Score,img_size,rank_diff", lambda at, m: f"{m},{90 - at},{MIXED[at]},{MIXED[at] // 10 - 3}"
        ),
    ],
    ids=["a constant", "a change of rank"],
)
def test_a_name_alone_makes_no_total_and_no_rank(content):
    assert started(content).stderr == ""
    assert values()[0] == ("a", "90")


def test_two_totals_that_nothing_tells_apart_are_asked_about():
    content = table(
        "Model,Easy score,Hard score,Style", "A,70,20,11", "B,90,15,32", "C,50,30,23", "D,60,10,14"
    )
    assert "--rank-by 'Easy score'" in init(content).stderr


@pytest.mark.parametrize(
    ("header", "cells", "kept"),
    [
        ("score,rating_q025,rating_q975", "79.4,76.0,80.1", Interval("76.0", "80.1")),
        ("score,95% CI", '79.4,"(-1.9, +2.0)"', Interval(minus="1.9", plus="2.0")),
        ("score,95% CI", "79.4,+5/-4", Interval(minus="4", plus="5")),
        ("score,95% CI", "79.4,76.0–80.1", Interval("76.0", "80.1")),
        ("score,Month", "79.4,2024-07", None),
        ("score,CI", "79.4,1.5", Interval(minus="1.5", plus="1.5")),
        ("score", '"79.4 [76.0, 80.1]"', Interval("76.0", "80.1")),
        ("score", "79.4 ± 1.5", Interval(minus="1.5", plus="1.5")),
        ("score ± SE", "79.4 ± 1.5", "1.5"),
        ("score (± standard error)", "79.4 ± 1.5", "1.5"),
        ("score", "79.4 ± ?", None),
        ("score", "79.4 (—)", None),
        ("score,SE", "79.4,1.5", "1.5"),
    ],
)
def test_an_interval_is_kept_as_printed_and_never_scored(header, cells, kept):
    started(table(f"model,{header}", f"Alder,{cells}"))
    assert values() == [("alder", "79.4")]
    [result] = load_board(Path("board")).evidence.releases[0].results
    assert (result.interval or result.stderr) == kept


def test_other_columns_are_shown_and_checked_and_minus_one_is_unknown():
    content = table("Rank,Model,Score,Speed,Licence", "1,A,80,-1,Open", "2,B,70,12.5,Closed")
    started(content)
    assert "shown: [Speed, Licence]" in recipe()
    assert ("12.5" in release(), "-1" in release().split("results:")[1]) == (True, False)
    save("in.csv", content.replace("12.5", "13.5"))
    checked = run("import", "results", "--file", "in.csv", "--check", "--root", "board")
    assert "Speed 12.5 -> 13.5" in checked.stderr


def test_a_model_has_its_link_and_nothing_is_invented_about_it():
    started(
        "| Model | Score |\n|-|-|\n| **[A](https://lab.example/a)** | 80 |\n| [B](b.md) | 70 |\n",
        name="in.md",
    )
    models = json.loads(run("board", "--json", "--root", "board").stdout)["models"]
    assert [(each.get("url"), each["provider"], each["released"]) for each in models] == [
        ("https://lab.example/a", None, None),
        (None, None, None),
    ]


def test_models_as_columns_are_read_with_the_flag_that_the_refusal_names():
    assert "pass --models-as-columns" in init(AS_COLUMNS).stderr
    started(AS_COLUMNS, "--models-as-columns")
    assert values() == [("atlas-2-hf", "69.75"), ("beacon-1-hf", "54.15"), ("comet-3-hf", "45.02")]


@pytest.mark.parametrize(
    ("lines", "mark", "first"),
    [(['A,"1,312"', 'B,"1,208"'], "point", "1312"), (["A,1.312", "B,1.208", "C,987"], "comma", "1312")],
)
def test_a_mark_that_nothing_settles_is_answered_by_a_flag(lines, mark, first):
    assert "--decimal point, or --decimal comma" in init(table("Model,Elo", *lines)).stderr
    started(table("Model,Elo", *lines), f"--decimal {mark}")
    assert values()[0] == ("a", first)


def test_a_digit_that_a_style_sheet_may_hide_is_never_read():
    page = "<table><tr><th>Model<th>Score<th>Other<tr><td>A<td><span class=k>1</span>9.5<td>3</table>"
    assert "ambiguous" in init(page, name="in.html").stderr


@pytest.mark.parametrize(
    ("content", "typed", "first"),
    [
        (UPSIDE_DOWN, "\n1\n", ("alder", "6.0")),
        (UPSIDE_DOWN, "2\n", ("cedar", "21.0")),
        (AS_COLUMNS, "1\n", ("atlas-2-hf", "69.75")),
        (table("Model,Kind,WER", "A,big,30", "A,small,20", "B,big,40"), "1\n1\n", ("a-small", "20")),
        (table("Model,Moves,Puzzles", "A,150,50", "B,300,20"), "3\n1\n0:300\n", ("b", "60.00")),
    ],
    ids=lambda each: str(each)[:20],
)
def test_on_a_terminal_each_question_is_a_prompt(content, typed, first, monkeypatch):
    monkeypatch.setattr(commands, "can_prompt", lambda: True)
    save("in.csv", content)
    outcome = run("init", "board", "--from", "in.csv", "--url", NORTH, input=typed)
    assert outcome.exit_code == 0, outcome.output
    assert values()[0] == first


def drawn_table(draw):
    """A table that shows its verdict in some way, the flag for its direction, and its totals, best first."""
    count, lower = draw.randint(4, 12), draw.random() < 0.4
    tests = {
        f"Set {n}": [draw.randrange(110, 900) / 10 for _ in range(count)] for n in range(draw.randint(2, 4))
    }
    kind = draw.choice(["mean", "weighted", "rating", "one"])
    weights = {"mean": [1] * 4, "weighted": [7, 1, 2, 1], "rating": [90, 5, 1, 1], "one": [1, 0, 0, 0]}[kind]
    weights = weights[: len(tests)]
    divisor = 5 if kind == "rating" else sum(weights)
    totals = [
        sum(w * t[at] for w, t in zip(weights, tests.values(), strict=True)) / divisor for at in range(count)
    ]
    best_first = sorted(range(count), key=lambda at: totals[at] if lower else -totals[at])
    has_rank, is_named = draw.choice([(True, True), (True, False), (False, True)])
    name = draw.choice(
        ["Average", "Overall", "Total", "Score"] if is_named else ["Skill", "MS MARCO", "Index"]
    )
    arrow = draw.choice(["", " ↓" if lower else " ↑"])
    columns = {name + arrow: [f"{total:.3f}" for total in totals], **tests}
    decoys = {
        "Total cost": [draw.randrange(100, 9000) / 100 for _ in range(count)],
        "Params (B)": [draw.choice([1, 7, 13, 70]) for _ in range(count)],
        "avg_tokens": [draw.randrange(200, 900) for _ in range(count)],
        "Licence": [draw.choice(["Open", "Closed"]) for _ in range(count)],
        "lower": [f"{total - draw.uniform(0, 9):.1f}" for total in totals],
    }
    columns |= dict(draw.sample(list(decoys.items()), draw.randint(0, 4)))
    names = draw.sample(list(columns), len(columns))
    if has_rank:
        columns["Rank"], names = [best_first.index(at) + 1 for at in range(count)], ["Rank", *names]
    order = draw.choice([best_first, best_first[::-1], draw.sample(best_first, count)])
    lines = [",".join([f"m{at}", *(str(columns[each][at]) for each in names)]) for at in order]
    # With its best row last, or in no order, only the user can tell that lower is better.
    is_told = has_rank or arrow or order is best_first
    flag = f"--lower-is-better {name}" if lower and not is_told else ""
    return (
        table(",".join(["Model", *names]), *lines),
        flag,
        {f"m{at}": round(totals[at], 3) for at in best_first},
    )


def follows(root, totals):
    """Models with equal totals may stand either way round."""
    return [totals[model] for model, _ in values(root)] == list(totals.values())


@pytest.mark.slow
def test_init_never_gives_another_order_in_silence():
    right = 0
    for seed in range(100):
        content, flag, expected = drawn_table(random.Random(seed))
        save("in.csv", content)
        outcome = run("init", f"b{seed}", "--from", "in.csv", "--url", NORTH, *shlex.split(flag))
        is_right = outcome.exit_code == 0 and follows(f"b{seed}", expected)
        assert is_right or outcome.stderr, f"seed {seed}\n{content}\n{outcome.stdout}"
        right += is_right
    assert right >= 90  # Warning of everything would not do.


@pytest.mark.slow
@pytest.mark.skipif(not TABLES.is_dir(), reason="The benchmarks' own tables are not beside the project.")
@pytest.mark.parametrize(
    ("name", "options", "first", "tests"),
    [
        ("arena-hard.csv", "", ("gpt-4-turbo-2024-04-09", "82.63"), 1),
        ("generalization.md", "", ("claude-opus-4.6", "79.2"), 1),
        ("hest.md", "", ("hoptimus0", "0.4146"), 9),
        (
            "open-clip.csv",
            "--model-column name --model-column pretrained",
            ("vit-h-14-378-quickgelu-dfn5b", "0.7079"),
            38,
        ),
        (
            "asr-short.csv",
            "--lower-is-better 'Avg. WER'",
            ("coherelabs-cohere-transcribe-03-2026", "5.42"),
            8,
        ),
        ("asr-long.csv", "--lower-is-better Average", ("elevenlabs-scribe-v2", "7.315"), 4),
    ],
)
def test_a_real_table_ranks_as_its_authors_say(name, options, first, tests):
    assert f"Tests: {tests}." in started((TABLES / name).read_bytes(), options, name).stdout
    assert values()[0] == first

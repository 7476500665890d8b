"""Drawing outputs for review, and recording the verdicts."""

import csv
import io
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from proofboard.monitor import session
from proofboard.monitor.intake.sample import draw
from proofboard.monitor.log import read_session_log
from tests.boards import run
from tests.tables.samples import bytes_as

LOG = Path(".leaderboard.log")
ROW = "<tr><td>%s</td><td>%s</td></tr>"


@pytest.fixture(autouse=True)
def _thirty_outputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("LEADERBOARD.md").write_text("## METRICS\naccuracy: {sample_rate: 10%}\n")
    with session("support", session_id="s-1", spec="LEADERBOARD.md") as agent:
        for number in range(30):
            with agent.task() as task:
                task.output(f'=answer("{number}");\n\x1b[2Jcafé', input=f"@ask {number}", trace_id="t-1")


def waiting():
    return list(csv.DictReader(io.StringIO(run("monitor", "sample").stdout)))


def accuracy():
    logged = read_session_log(LOG.read_bytes(), "log").agents["support"]["s-1"]
    return logged.outputs_correct, logged.outputs_reviewed


def review(*verdicts, separator=",", encoding="utf-8", outputs=None):
    lines = [("Output ID", "Correct", "output")]
    lines += [
        (each["output_id"], said, "café") for each, said in zip(outputs or waiting(), verdicts, strict=True)
    ]
    Path("filled.csv").write_bytes("\r\n".join(map(separator.join, lines)).encode(encoding))
    return run("monitor", "review", "filled.csv")


def test_every_output_has_the_same_chance_even_in_small_sessions():
    random = Random(1)
    drawn = Counter(each for _ in range(10_000) for each in draw("abc", Fraction(1, 10), random))
    assert [900 < drawn[each] < 1100 for each in "abc"] == [True] * 3


def test_the_sample_is_the_configured_share_and_only_that_is_kept():
    assert len(waiting()) == Path(f"{LOG}.sample.jsonl").read_text().count("answer") == 3
    assert waiting() == waiting()


def test_an_output_is_neither_a_formula_nor_an_escape_sequence():
    assert [(each["output"][:2], "\x1b" in each["output"]) for each in waiting()] == [("'=", False)] * 3


def test_an_output_is_shown_with_its_own_input_and_its_trace():
    for each in waiting():
        mark, number = each["input"].split()
        assert (mark, f'("{number}")' in each["output"], each["trace_id"]) == ("'@ask", True, "t-1")
    assert "Trace: t-1\nInput:\n  | @ask" in run("monitor", "sample", "--ask", input="quit\n").stdout


@pytest.mark.parametrize(("inputs", "kept"), [("xy", ["x", "y"]), ("x", ["", ""])])
def test_the_command_pairs_inputs_with_outputs_or_says_that_it_cannot(inputs, kept):
    Path("LEADERBOARD.md").write_text("## METRICS\naccuracy: {sample_rate: 100%}\n")
    options = ["--output=a", "--output=b", *(f"--input={each}" for each in inputs)]
    said = run("monitor", "log", "--attempted", 2, "--completed", 2, *options).stderr
    assert ([each["input"] for each in waiting()[3:]], "`inputs` is ignored" in said) == (kept, inputs == "x")


def test_a_sample_with_no_inputs_still_opens():
    Path(f"{LOG}.sample.jsonl").write_text(
        '{"output_id": "o-1", "agent_id": "support", "session_id": "s-1", "output": "a", "correct": null}\n'
        '{"output_id": "o-2", "agent_id": "support", "session_id": "s-1", "output": "b", "correct": null}\n'
        '{"output_id": "o-1", "correct": false}\n'
    )
    review("yes")
    assert accuracy() == (1, 2)


def test_a_written_sheet_can_be_filled_in_and_is_never_overwritten():
    run("monitor", "sample", "--out", "sheet.csv")
    sheet = Path("sheet.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b',"",', b",yes,"))
    assert run("monitor", "sample", "--out", sheet).exit_code == 1
    assert (run("monitor", "review", sheet).exit_code, accuracy()) == (0, (3, 3))


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_verdicts_are_read_as_spreadsheets_save_them(separator, encoding):
    review("TRUE", " No", "", separator=separator, encoding=encoding)
    assert (accuracy(), len(waiting())) == ((1, 2), 1)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '{"output_id": "%s", "correct": true}\n{"output_id": "%s", "correct": false}'),
        ("a.json", '[{"output_id": "%s", "correct": true}, {"output_id": "%s", "correct": 0}]'),
        ("a.yaml", "- {output_id: %s, correct: yes}\r\n- {output_id: %s, correct: no}"),
        ("a.md", "| Output ID | Correct |\r\n|---|---|\r\n| %s | yes |\r\n| %s | no |"),
        ("a.html", "<table><tr><th>output_id</th><th>correct</th></tr>" + ROW % ("%s", 1) + ROW % ("%s", 0)),
        ("written-as-csv.md", '"output_id","correct"\n%s,yes\n%s,no'),
    ],
)
def test_verdicts_are_read_in_every_format_of_table(name, text):
    first, second, _ = (each["output_id"] for each in waiting())
    Path(name).write_bytes((text % (first, second)).encode())
    assert (run("monitor", "review", name).stderr, accuracy(), len(waiting())) == ("", (1, 2), 1)


@pytest.mark.parametrize("suffix", ["xlsx", "parquet"])
def test_verdicts_are_read_from_a_workbook_or_parquet(suffix):
    first, second, _ = (each["output_id"] for each in waiting())
    rows = [{"output_id": first, "correct": True}, {"output_id": second, "correct": False}]
    Path("sheet").write_bytes(bytes_as(suffix, rows))
    assert (run("monitor", "review", "sheet").stderr, accuracy(), len(waiting())) == ("", (1, 2), 1)


def test_verdicts_add_up_can_be_changed_and_count_once():
    outputs = waiting()
    review("yes", "no", "", outputs=outputs)
    review("", "yes", "no", outputs=outputs)
    before = LOG.read_bytes()
    run("monitor", "review", "filled.csv")
    assert (accuracy(), LOG.read_bytes()) == ((2, 3), before)


def test_one_unclear_verdict_is_named_and_nothing_is_recorded():
    outcome = review("yes", "maybe", "no")
    assert (outcome.exit_code, accuracy(), len(waiting())) == (1, (None, None), 3)
    assert "filled.csv:3: invalid: 'maybe'" in outcome.stderr


def test_verdicts_given_in_the_terminal_are_kept_when_input_ends():
    run("monitor", "sample", "--ask", input="n\nskip\n")
    assert (accuracy(), len(waiting())) == ((0, 1), 2)


def test_plain_counts_are_recorded_and_the_session_is_checked_again():
    run("monitor", "log", "--agent", "support", "--session", "s-2", "--attempted", 30, "--completed", 30)
    assert run("monitor", "review", "--session", "s-1", "--reviewed", 30, "--correct", 30).exit_code == 0
    outcome = run("monitor", "review", "--session", "s-2", "--reviewed", 10, "--correct", 2)
    assert (outcome.exit_code, "Accuracy: 20% against a baseline of 100%" in outcome.stderr) == (3, True)
    assert run("monitor", "review", "--session", "s-3", "--reviewed", 1, "--correct", 1).exit_code == 1

"""Past a limit, each reader refuses by name. Sizes that would be slow to reach are lowered for the test."""

import csv
import json
import re
from pathlib import Path

import pytest

from proofboard.agents.logs import documents, folders, junit
from proofboard.agents.screen import judge
from proofboard.evidence import methodologies, task_files, trials
from proofboard.files import numbers, scalars, text, yaml_reader
from proofboard.files.problems import MOST_PROBLEMS, Refused, suggestion
from proofboard.monitor import leaderboard_md
from proofboard.monitor.log import fields as session_fields
from proofboard.monitor.log import reading as session_log
from proofboard.outside import http, programs
from proofboard.site import gate
from proofboard.site.pages import images
from proofboard.sources import reading
from proofboard.sources.survey import grids
from proofboard.tables import (
    confined,
    deadline,
    delimited,
    json_path,
    markdown,
    nested,
    offers,
    parquet,
    table,
    workbook,
)
from proofboard.tables import html as html_table
from proofboard.tables import page as html_page
from proofboard.tables import workbook_cells as book
from tests.boards import Board, model, result, results, run
from tests.monitor.watched import Watched, day, row
from tests.sources.north import RESULTS, North
from tests.trials import suite

MEBIBYTE = text.MEBIBYTE
STATED = {
    "A file, unless": [text.LARGEST_FILE // MEBIBYTE],
    "A number in a run log": [session_fields.LARGEST_NUMBER],
    "A number": [numbers.MOST_DIGITS, numbers.LARGEST_EXPONENT],
    "Problems listed": [MOST_PROBLEMS],
    "YAML": [yaml_reader.MOST_VALUES, yaml_reader.DEEPEST],
    "What YAML aliases": [yaml_reader.MOST_ALIASED_VALUES],
    "JSON": [text.MOST_JSON_VALUES, text.MOST_JSON_CONTAINERS],
    "CSV": [1_000_000, delimited.MOST_CELLS],
    "A CSV's cell": [csv.field_size_limit()],
    "A CSV's header": [delimited.LONGEST_HEADER, delimited.HEADER_WITHIN],
    "Letters in": [scalars.LONGEST_ID, scalars.LONGEST_NAME, scalars.LONGEST_URL, scalars.LONGEST_TEXT],
    "A methodology's tests": [methodologies.MOST_ENTRIES],
    "A methodology's different": [methodologies.MOST_DIGITS_IN_ALL],
    "A task's files": [
        task_files.MOST_FILES,
        task_files.LONGEST_PATH,
        task_files.LARGEST_FILE // MEBIBYTE,
        task_files.LARGEST_TOTAL // MEBIBYTE,
    ],
    "The search for private": [2 * text.LARGEST_FILE // MEBIBYTE],
    "Checking one signature": [programs.SIGNATURE_SECONDS],
    "A logo": [images.LARGEST_IMAGE // MEBIBYTE],
    "An audit": [programs.AUDIT_SECONDS],
    "A download": [http.MOST_SECONDS, http.MOST_REDIRECTS],
    "Rows of JSON": [table.MOST_ROWS],
    "Labels": [reading.MOST_NEW_LABELS],
    "An HTML page": [html_page.MOST_TAGS, html_page.MOST_ATTRIBUTES],
    "An HTML table": [html_table.MOST_COLUMNS, html_table.MOST_CELLS],
    "A Markdown page": [markdown.MOST_LETTERS, markdown.MOST_CELLS, markdown.MOST_MARKS, html_page.MOST_TAGS],
    "Parsing HTML": [deadline.PARSING_SECONDS],
    "A workbook": [book.MOST_PARTS, book.MOST_SHEETS, confined.LARGEST_UNPACKED // MEBIBYTE],
    "The XML of": [
        book.MOST_ELEMENTS,
        book.MOST_OTHER_ELEMENTS,
        book.MOST_ATTRIBUTES,
        book.LONGEST_TAG // MEBIBYTE,
    ],
    "A sheet": [table.MOST_ROWS, table.MOST_COLUMNS, workbook.MOST_CELLS, book.MOST_MERGES],
    "A Parquet file": [table.MOST_ROWS, table.MOST_COLUMNS, parquet.LARGEST_FOOTER // MEBIBYTE],
    "The columns that": [parquet.MOST_CELLS, confined.LARGEST_UNPACKED // MEBIBYTE],
    "Parsing a workbook": [confined.MOST_MEMORY // MEBIBYTE, confined.PROCESSOR_SECONDS],
    "Following JSONPaths": [deadline.PARSING_SECONDS],
    "A JUnit report": [trials.LARGEST_LOG // MEBIBYTE, junit.MOST_TAGS, junit.MOST_ATTRIBUTES, junit.DEEPEST],
    "A JSONPath": [json_path.LONGEST_PATH],
    "The JSONPaths": [json_path.MOST_STEPS],
    "A pattern in": [json_path.MOST_REPEATS, json_path.MATCHING_SECONDS],
    "Tables on offer": [offers.MOST_OFFERS, nested.DEEPEST],
    "The table of": [grids.MOST_ROWS, table.MOST_COLUMNS],
    "A log in JSON Lines": [trials.LARGEST_LOG // MEBIBYTE, 1_000_000],
    "Different keys": [table.MOST_COLUMNS],
    "A log that is one": [documents.LARGEST_DOCUMENT // MEBIBYTE],
    "An archive": [documents.LARGEST_ARCHIVE // MEBIBYTE, documents.MOST_MEMBERS],
    "What is unpacked": [documents.MOST_UNPACKED // MEBIBYTE],
    "Files and folders": [folders.MOST_ENTRIES],
    "Harbor's": [documents.LARGEST_DOCUMENT // MEBIBYTE],
    "Retries of one": [documents.MOST_RETRIES],
    "Checking one reply": [judge.MOST_SECONDS],
    "`LEADERBOARD.md`": [leaderboard_md.LARGEST_SPEC // MEBIBYTE, leaderboard_md.MOST_LINES],
    "A run log": [session_log.LARGEST_LOG // MEBIBYTE, session_log.MOST_LINES],
    "A line of a run log": [session_log.LONGEST_LINE // MEBIBYTE],
    "Unusable rows": [session_log.MOST_SKIPPED],
}

BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
DEEP = "[" * 200_000 + "]" * 200_000
MANY_OBJECTS = "[" + "{}," * text.MOST_JSON_CONTAINERS + "{}]"
IN_A_BOARD = {
    "release": "evidence_releases/r2.yaml",
    "methodology": "data/methodology/1.0.yaml",
    "ledger": "evidence_releases/ledger.lock",
}
YAML_READERS = ("release", "methodology", "recipe", "suite", "yaml")
OTHER_READERS = ("ledger", "certificate", "csv", "html", "markdown", "json", "trials", "spec", "log", "sheet")


def test_the_manual_states_the_limits_that_hold():
    page = (Path(__file__).parents[1] / "docs/limits.md").read_text(encoding="utf-8")
    stated = {
        next((start for start in STATED if what.startswith(start)), what): [
            int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", limit)
        ]
        for what, limit in re.findall(r"^\| (.+) \| (.*\d.*) \|$", page, re.MULTILINE)
    }
    assert stated == STATED


def file_and_command(reader, root):
    """Where `reader` looks, and a command that makes it."""
    file = root / "given"
    if reader in IN_A_BOARD:
        Board(root).release(model("atlas"), *results("atlas", 50))
        return root / IN_A_BOARD[reader], ["board", "--root", root]
    if reader in ("suite", "trials"):
        (root / "suite.yaml").write_text(json.dumps(suite()))
        file.write_text("agent,task,passed\nhelper,sum,1\n")
        command = ["fitness", "--suite", root / "suite.yaml", file]
        return root / "suite.yaml" if reader == "suite" else file, command
    if reader in ("spec", "log", "sheet"):
        watched = Watched(root)
        watched.add(row(1))
        if reader == "sheet":
            return file, ["monitor", "review", file, "--spec", watched.spec]
        return getattr(watched, reader), watched.arguments(2)
    if reader == "certificate":
        return file, ["certificate", file]
    north, command = North.at(root), ["import", "north", "--file", file, "--root", root]
    file.write_text(RESULTS)
    if reader == "recipe":
        return root / "data/imports/north.yaml", command
    north.recipe(("reads: csv", f"reads: {reader}"))
    return file, command


@pytest.fixture
def refusal(tmp_path):
    """What the command says of `content`. A number stands for a sparse file of that many MiB."""

    def call(reader, content):
        file, command = file_and_command(reader, tmp_path)
        with file.open("wb") as stream:
            stream.truncate(content * MEBIBYTE) if isinstance(content, int) else stream.write(
                content.encode()
            )
        outcome = run(*command)
        assert outcome.exit_code == 1
        assert f"{file.name}:" in outcome.stderr
        return outcome.stderr

    return call


@pytest.mark.parametrize("reader", [*YAML_READERS, *OTHER_READERS])
def test_a_huge_file_is_refused_unread(refusal, reader):
    assert "larger than the limit of" in refusal(reader, 600)


@pytest.mark.parametrize("reader", YAML_READERS)
def test_an_alias_bomb_is_refused(refusal, reader, monkeypatch):
    monkeypatch.setattr(yaml_reader, "MOST_ALIASED_VALUES", 5000)
    assert "aliases expand to more than the limit of 5,000" in refusal(reader, BOMB)


@pytest.mark.parametrize("reader", [*YAML_READERS, "json", "ledger", "certificate"])
def test_deep_brackets_are_refused(refusal, reader):
    assert "deeper than the limit" in refusal(reader, DEEP)


@pytest.mark.parametrize("reader", ["json", "trials", "certificate", "ledger"])
def test_a_million_empty_objects_are_refused(refusal, reader):
    assert "limit of 1,000,000 lists and objects" in refusal(reader, MANY_OBJECTS)


def test_commas_and_brackets_inside_json_text_do_not_count(monkeypatch):
    monkeypatch.setattr(text, "MOST_JSON_VALUES", 2)
    monkeypatch.setattr(text, "MOST_JSON_CONTAINERS", 1)
    said = 'a, "b", [{c}], \\'
    text.check_json_size(json.dumps([said] * 3), "log")
    with pytest.raises(Refused, match="limit of 2 values"):
        text.check_json_size(json.dumps([said] * 4), "log")


@pytest.mark.parametrize(
    ("value", "limit"), [("1e-999999999", "±400"), ("7" * 500_000, "100 digits")], ids=["exponent", "digits"]
)
def test_an_absurd_number_is_refused(tmp_path, refusal, value, limit):
    [problem] = Board(tmp_path / "board").release(model("atlas"), result("atlas", "coding", value)).problems()
    assert limit in problem.cause
    assert limit in refusal("json", f'[{{"model": "Birch 1", "score": {value}, "cost": 1}}]')
    assert limit in refusal("trials", f'{{"agent": "a", "task": "sum", "passed": 1, "usd": {value}}}')


@pytest.mark.parametrize(
    ("reader", "content", "limit"),
    [
        ("csv", "\n" * 100_001, "100,000 lines"),
        ("csv", "model,score,cost\n" + "," * 5_000_000, "5,000,000 cells"),
        ("csv", "a" * 100_001, "100,000 letters"),
        ("csv", RESULTS + "".join(f"m{n},1,1\n" for n in range(5001)), "5,000 labels"),
        ("json", "[" + "1," * 100_000 + "1]", "100,000 rows"),
        ("html", "<b>" * 300_001, "300,000 tags"),
        ("html", '<!-- <a b=" --><td' + " a='>'" * 100_001 + ">", "100,000 attributes"),
        ("markdown", "|" * 500_001, "500,000 cells"),
        ("trials", "{}\n" * 1_000_001, "1,000,000 lines"),
        ("trials", json.dumps(dict.fromkeys(range(1001))), "1,000 different keys"),
        ("spec", "\n" * 2001, "2,000 lines"),
        ("log", "\n" * 5_000_001, "5,000,000 lines"),
        ("log", "{" + " " * 4 * MEBIBYTE, "4 MiB"),
        ("log", "{}\n" * 50_001, "50,000"),
        ("sheet", "output_id,correct\n" + "a,yes\n" * 2000, "1,000"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_too_much_of_anything_is_refused(refusal, reader, content, limit):
    assert f"limit of {limit}" in refusal(reader, content)


@pytest.mark.parametrize(
    ("reader", "content"), [("html", "<table>"), ("markdown", "| *model* |\n|-|\n")], ids=["html", "markdown"]
)
def test_slow_markup_is_given_up(refusal, monkeypatch, reader, content):
    monkeypatch.setattr(deadline, "PARSING_SECONDS", 0)
    assert "limit of 0 seconds" in refusal(reader, content)


def test_scales_whose_exact_fractions_would_explode_are_refused(tmp_path):
    wide = {"name": "T", "version": "1", "evaluator": "north", "part": "agency"}
    tests = {f"t{n}": wide | {"scale": {"worst": "0", "best": f"{n}e400"}} for n in range(1, 30)}
    [problem] = Board(tmp_path, tests=tests).release(model("atlas")).problems()
    assert "more digits in all than the limit of 10,000" in problem.cause


def test_an_audit_that_takes_too_long_passes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "AUDIT_SECONDS", 0)
    with pytest.raises(Refused, match="longer than the limit of 0 seconds"):
        gate.audit_site(tmp_path)


@pytest.mark.parametrize(
    "linked", [*IN_A_BOARD.values(), "data/board.yaml", "data/methodology", "evidence_releases"]
)
def test_no_link_leads_out_of_the_board(tmp_path, linked):
    board = Board(tmp_path / "board").release(model("atlas")).release(model("birch"))
    board.write(IN_A_BOARD["ledger"], "")
    (board.root / linked).symlink_to((board.root / linked).rename(tmp_path / "outside"))
    assert any("outside the board's folder" in problem.cause for problem in board.problems())


def test_a_slip_is_still_suggested_among_many_names():
    assert "'atlas-two'" in suggestion("atlsa-two", [*(f"model-{n}" for n in range(5000)), "atlas-two"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("size", range(200, 206, 2))
def test_a_run_log_read_in_pieces_keeps_its_rows_and_line_numbers(monkeypatch, encoding, size):
    monkeypatch.setattr(session_log, "_PIECE", size)
    lines = [",".join(row(0)), *(f"{day(n)},s{n},9,9" for n in range(60)), "torn"]
    log = session_log.read_session_log("\r\n".join(lines).encode(encoding), "log")
    assert (len(log.sessions("default")), [problem.line for problem in log.problems]) == (60, [62])


@pytest.mark.parametrize("rest", ["state", "state.lock", "index", "index-journal", "sample.jsonl"])
def test_a_report_never_replaces_a_file_kept_beside_the_log(tmp_path, rest):
    watched = Watched(tmp_path)
    watched.add(row(1))
    out = Path(f"{watched.log}.{rest}")
    outcome = run("monitor", "dashboard", "--spec", watched.spec, "--out", out)
    assert (outcome.exit_code, out.exists()) == (1, False)
    assert "beside the log" in outcome.stderr

import gzip

import pytest

from proofboard.files.problems import Refused
from proofboard.files.text import decode
from proofboard.tables import Format, Selection, format_of, read_table, tables_in
from tests.tables.samples import ROWS, SUFFIXES, bytes_as, columns, saved_as


def read(suffix, selection):
    text, shown = saved_as(suffix), f"table.{suffix}"
    return read_table(text, shown, selection)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_format_gives_the_same_rows(suffix):
    assert [row.fields for row in read(suffix, Selection((), others=True))] == ROWS


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_columns_answer_to_the_callers_spelling_and_an_optional_one_may_be_absent(suffix):
    table = read(suffix, Selection(["model"], ["ESSAYS", "cost"]))
    assert table.columns == {"model": ["Atlas 2", "Birch 1"], "ESSAYS": ["50", "62"]}


@pytest.mark.parametrize(
    ("suffix", "place"),
    [("csv", ":3"), ("jsonl", ":2"), ("json", " at 1"), ("yaml", ":4"), ("md", ":4"), ("html", ":4")],
)
def test_a_row_knows_its_place(suffix, place):
    assert list(read(suffix, Selection(["model"])))[1].place == f"table.{suffix}{place}"


def test_a_blank_or_repeated_header_goes_by_its_position():
    table = read_table(",model,a,a\n0,x,1,2\n", "file", Selection(["model"], others=True))
    assert table.columns == {"column 1": ["0"], "model": ["x"], "a": ["1"], "column 4": ["2"]}


@pytest.mark.parametrize("suffix", [*SUFFIXES, "xlsx", "parquet"])
def test_a_file_with_no_name_is_known_by_its_content_and_offers_its_table(suffix):
    data = bytes_as(suffix)
    form = format_of("https://north.example/latest?as=a.csv", data)
    assert form is format_of(f"table.{suffix}", data)
    [offer] = tables_in(data, "file")
    assert (offer.fields, offer.count) == (("Model", "Puzzles", "Essays"), 2)
    assert columns(data, "puzzles", rows=offer.rows) == {"puzzles": ["71.50", "40.25"]}


@pytest.mark.parametrize("suffix", ["csv", "md", "html", "xlsx", "parquet"])
def test_any_column_answers_to_its_position_unless_another_has_that_name(suffix):
    data = bytes_as(suffix, [{"Model": "Atlas 2", "column 3": "1", "Essays": "2"}])
    assert columns(data, "column 1", "column 3") == {"column 1": ["Atlas 2"], "column 3": ["1"]}


def test_a_rule_that_aligns_is_no_row_and_tables_under_one_heading_are_numbered():
    table = "| | Puzzles |\n|---|--:|\n| Atlas 2 | {} |\n\n"
    page = ("# Results\n" + table.format("41.5 %") + table.format(7)).encode()
    assert [offer.rows for offer in tables_in(page, "file")] == ["Results #1", "Results #2"]
    assert columns(page, rows="Results #1") == {"column 1": ["Atlas 2"], "Puzzles": ["41.5 %"]}


def test_json_lines_has_nested_keys():
    assert columns('{"a": {"b": 1.50}}\n{"a": 2}\n', "a/b") == {"a/b": ["1.50", None]}


def test_a_null_in_json_lines_is_an_empty_cell():
    assert columns('{"a": null, "b": {"c": null}}\n{"d": 1}\n', "a", "b/c") == {
        "a": ["", None],
        "b/c": ["", None],
    }


def test_a_workbook_read_as_text_names_its_format():
    with pytest.raises(Refused, match="Read it as xlsx"):
        columns(bytes_as("xlsx"), form=Format.CSV)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["a", "Ã©Ã©Ã©Ã©", "a+AGE-b ~{x~}\n", "summary: " + "模型🔥" * 40])
def test_unicode_is_read_whatever_its_letters_look_like(encoding, text):
    assert decode(text.encode(encoding), "file") == text


def test_a_code_page_is_refused_at_its_line_even_where_it_would_pass_for_utf_16():
    with pytest.raises(Refused, match="file:2: invalid: The byte 0xe9"):
        decode("model,score\nCafé,12\n".encode("cp1252"), "file")


@pytest.mark.parametrize(
    ("name", "content", "form"),
    [
        ("log.csv", '{"a": 1}\n{"a": 2}\n', Format.JSONL),
        ("log", '  {"a": 1}\n  {"a": 2}\n', Format.JSONL),
        ("log", "Starting\n" * 12 + '{"a": 1}\n', Format.JSONL),
        ("log.jsonl", '[{"a": 1}]', Format.JSON),
        ("log", '{"rows": [\n {"a": 1},\n {"a": 2}]}', Format.JSON),
        ("log.json", "a,b\n1,2\n", Format.CSV),
        ("log", "| a | b |\n|---|---|\n| 1 | 2 |\n", Format.MARKDOWN),
    ],
)
def test_a_logs_content_outweighs_its_name(name, content, form):
    assert (
        format_of(name, content, ["a", "b"]) is format_of(name, content.encode("utf-16"), ["a", "b"]) is form
    )


def test_an_archive_is_called_one():
    with pytest.raises(Refused, match="Unpack it"):
        format_of("results", gzip.compress(b"a,b\n"))

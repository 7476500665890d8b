import io
import zipfile
from datetime import date

import pytest

from proofboard.files.problems import Refused
from proofboard.outside import programs
from proofboard.tables import confined, tables_in
from tests.tables.samples import columns, edited, workbook

PLAIN = [["Model", "Score"], ["Atlas 2", 41.5]]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (41.537, "0.0", "41.537"),
        (80.0, "General", "80"),
        (1e-05, "General", "0.00001"),
        (0.07, "0%", "7%"),
        (0.4153, "0.0%;[Red]-0.0%", "41.53%"),
        (1, "0%", "100%"),
        (41.5, '0.0"%"', "41.5"),
        (41.5, r"0.0\%", "41.5"),
        (date(2026, 3, 2), "d/m/yy", "2026-03-02"),
        (True, "General", "true"),
        ("#DIV/0!", "General", "#DIV/0!"),
        (" 41.50\xa0", "@", "41.50"),
    ],
)
def test_a_cell_gives_what_it_stores(value, number_format, text):
    book = workbook([["Model", "Score"], ["Atlas 2", value]], formats={"B2": number_format})
    assert columns(book, "Score") == {"Score": [text]}


@pytest.mark.parametrize("result", [b"", b"<v/>", b"<v>0</v>"])
def test_a_formula_that_was_never_calculated_is_refused_only_where_it_is_wanted(result):
    book = edited(workbook(PLAIN), rb"<v>41.5</v>", b"<f>83/2</f>" + result)
    assert columns(book, "Model") == {"Model": ["Atlas 2"]}
    with pytest.raises(Refused, match=r"file:2: .*never saved"):
        columns(book, "Score")


def test_a_formula_gives_its_saved_result():
    assert columns(edited(workbook(PLAIN), rb"<v>41.5", b"<f>83/2</f><v>41.5"))["Score"] == ["41.5"]


def test_merged_headers_stack_below_a_title_and_a_merged_label_names_each_row():
    rows = [
        ["North's results"],
        ["Updated", date(2026, 3, 2)],
        [],
        ["Model", "Essays", None, "Puzzles"],
        [None, "Runs", "Score", "Runs", "Score"],
        ["Atlas 2", 5, 80, 5, 41.5],
        [None, 3, 81, 3, 42.5],
    ]
    book = workbook(rows, merged=["A1:E1", "A4:A5", "B4:C4", "D4:E4", "A6:A7"])
    [offer] = tables_in(book, "file.xlsx")
    assert offer.fields == ("Model", "Essays/Runs", "Essays/Score", "Puzzles/Runs", "Puzzles/Score")
    assert columns(book, "Model", "Puzzles/Score") == {
        "Model": ["Atlas 2"] * 2,
        "Puzzles/Score": ["41.5", "42.5"],
    }
    with pytest.raises(Refused, match="Columns 3 and 5 are each named 'Score'"):
        columns(book, "Model", "Score")


@pytest.mark.parametrize("title", [[], [["Results"], []]])
def test_the_first_header_may_be_blank(title):
    book = workbook([*title, [None, "Score"], ["Atlas 2", 41.5]])
    assert columns(book) == {"column 1": ["Atlas 2"], "Score": ["41.5"]}


def test_a_hidden_sheet_is_read_only_by_name():
    book = workbook(PLAIN, _old=[["Model", "Score"], ["Atlas 2", 1]], Empty=[])
    assert [offer.rows for offer in tables_in(book, "file.xlsx")] == ["Results"]
    assert (columns(book)["Score"], columns(book, rows="_old")["Score"]) == (["41.5"], ["1"])


def test_a_sheet_needs_naming_only_if_another_has_its_columns():
    assert columns(workbook(PLAIN, Notes=[["Read me"]]), "Score") == {"Score": ["41.5"]}
    with pytest.raises(Refused, match=r"2 sheets[\s\S]*'Older', 'Notes', 'Results'"):
        columns(workbook(PLAIN, Older=PLAIN, Notes=[["Read me"]]), "Score")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (rb'ref="A1:B2"', b'ref="A1"'),
        (rb'ref="A1:B2"', b'ref="A1:XFD1048576"'),
        (rb"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'),
        (rb"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="C3:XFD1048576"/></mergeCells>'),
    ],
)
def test_only_cells_that_hold_something_give_a_sheet_its_size(old, new):
    assert columns(edited(workbook(PLAIN), old, new)) == {"Model": ["Atlas 2"], "Score": ["41.5"]}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            b"</sheetData>",
            b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>',
            "column 16,384",
        ),
        (b"<row ", b"<row " + b" " * 2**21, "bytes in one tag"),
        (b"</row></sheetData>.*", b"", "not a whole"),
        (b'<row r="2"', b'<row r="1"', "out of order"),
    ],
    ids=["far cell", "long tag", "cut off", "repeated row"],
)
def test_a_sheet_that_cannot_be_read_whole_is_refused(old, new, cause):
    with pytest.raises(Refused, match=cause):
        columns(edited(workbook(PLAIN), old, new))


@pytest.mark.parametrize(
    ("filler", "times", "limit"),
    [
        (b" ", 2**26, "64 MiB when unpacked"),
        (b"<c/>", 1_500_000, "1,500,000 XML elements"),
        (b'<c a="" b="" c="" d="" e="" f=""/>', 1_000_000, "6,000,000 XML attributes"),
        (b"<a/>", 200_000, "200,000 XML elements that are not cells"),
        (b'<mergeCell ref="A3:B3"/>', 20_001, "20,000 merges"),
    ],
)
def test_a_sheet_that_holds_too_much_is_refused(filler, times, limit):
    book = edited(
        workbook(PLAIN), b"</sheetData>", b"</sheetData><mergeCells>%s</mergeCells>" % (filler * times)
    )
    with pytest.raises(Refused, match=f"limit of {limit}"):
        columns(book)


def test_too_many_sheets_or_parts_are_refused():
    with pytest.raises(Refused, match="limit of 200 sheets"):
        columns(workbook(PLAIN, **{f"Run {number}": [] for number in range(200)}))
    with zipfile.ZipFile(book := io.BytesIO(workbook(PLAIN)), "a") as archive:
        for number in range(2000):
            archive.writestr(str(number), "")
    with pytest.raises(Refused, match="limit of 2,000 parts"):
        columns(book.getvalue())


def test_entities_that_multiply_are_refused():
    entities = b"".join(b'<!ENTITY e%d "%s">' % (at + 1, b"&e%d;" % at * 10) for at in range(10))
    book = edited(workbook(PLAIN), b"<worksheet", b'<!DOCTYPE a [<!ENTITY e0 "1">%s]><worksheet' % entities)
    with pytest.raises(Refused, match=r"Entities|amplification"):
        columns(edited(book, b"41.5", b"&e10;"))


def test_parsing_ends_at_the_limit_of_processor_time(monkeypatch):
    monkeypatch.setattr(confined, "PROCESSOR_SECONDS", 0.01)
    book = edited(workbook(PLAIN), b"</sheetData>", b"<row/>" * 500_000 + b"</sheetData>")
    with pytest.raises(Refused, match=r"file:1: .*limit of 0\.01 seconds of processor time"):
        columns(book)


def test_a_workbook_is_parsed_once_to_be_listed_and_read(monkeypatch):
    started, call = [], programs.call
    monkeypatch.setattr(programs, "call", lambda *words, **how: started.append(words) or call(*words, **how))
    book = workbook([["Model", "Score"], ["Birch 1", 7]])
    assert len(tables_in(book, "file")) == 1
    assert (columns(book, "Model"), columns(book, "Score")) == ({"Model": ["Birch 1"]}, {"Score": ["7"]})
    assert len(started) == 1


def test_no_module_of_the_current_folder_is_run(tmp_path, monkeypatch):
    (tmp_path / "openpyxl.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert columns(workbook([["Score"], [8]])) == {"Score": ["8"]}


@pytest.mark.parametrize("data", [b"", b"Model,Score\n", workbook(PLAIN)[:-40]], ids=["empty", "text", "cut"])
def test_what_is_no_workbook_is_refused(data):
    with pytest.raises(Refused, match="not a whole"):
        columns(data, shown="results.xlsx")

"""A table in a page is read as a browser shows it."""

import pytest

from proofboard.files.problems import Refused, Unreadable
from proofboard.tables import Format, Selection, read_table, tables_in
from tests.tables.samples import columns

CELLS = [
    '<span style="display:none">1</span>9.5',
    '<span style="color: red; DISPLAY : None !important;">1</span>9.5',
    '<span style="display:/* key */none">1</span>9.5',
    "<span hidden>1</span>9.5",
    '<span style="display:none;display:inline">9.5</span>',
    '<span hidden style="display:inline">9.5</span>',
    '<span aria-hidden="true">9.5</span>',
    "9<!-- -->.<b></b>5",
    "<noscript>1</noscript><template>1</template><dialog>1</dialog><svg><title>1</title></svg>9.5",
    "<details><summary>9.5</summary>1</details>",
    '<span style="display:none" style="display:inline">1</span>9.5',
]
# What stands between a header of Model, A and B, and the end of the table. In each, B is 9.5.
ROWS = [
    *(f"<tr><td>Atlas 2<td>1<td>{cell}" for cell in CELLS),
    *(f'<tr><td colspan="{span}">Atlas 2<td>9.5' for span in ("2;", " +2", "2.9", "0000002", "2px")),
    *(f'<tr><td colspan="{span}">Atlas 2<td>1<td>9.5' for span in ("0", "-2", "x2", "", "２")),
    "<tr><td>Atlas 2<td hidden>7<td>1<td>9.5",
    '<tr style="display:none"><td rowspan=2>Old<td>1<td>2<tr><td>Atlas 2<td>1<td>9.5',
    "<tbody hidden><tr><td>Old<td>1<td>2<tbody><tr><td>Atlas 2<td>1<td>9.5",
    '<tr><td rowspan="2;">Atlas 2<td>1<td>9.5<tr><td>1<td>9.5',
    "<tr><td rowspan=0>Atlas 2<td>1<td>9.5<tr><td>1<td>9.5<tr><td>1<td>9.5",
    "<tbody><tr><td rowspan=9>Atlas 2<td>1<td>9.5<tbody><tr><td>Comet 1<td>1<td>9.5",
    "<tr><td rowspan=2>Atlas 2<td>1<td>9.5<tr hidden><td>1<td>2<tr><td>1<td>9.5",
    "<tr><td>Atlas 2<td><b hidden>1<td>9.5",
    "<tbody><td>Atlas 2<td>1<td>9.5",
    "<div hidden><tr><td>Atlas 2<td>1<td>9.5</div>",
    "<tr><td><b>Atlas 2</td></b>7<td>1</span></div><td>9.5",
]


def table(text, *names, form=Format.HTML, rows=None):
    return read_table(text, "file", Selection(names, others=not names, rows=rows), form)


def page(rows):
    return f"<!doctype html><table><thead><tr><th>Model<th>A<th id=b>B</thead>{rows}</table>"


@pytest.mark.parametrize("rows", ROWS)
def test_a_cell_is_read_as_and_where_it_is_shown(rows):
    assert set(columns(page(rows), "B")["B"]) == {"9.5"}


def row_of(cell, name="B"):
    [row] = table(page(f"<tr><td>Atlas 2<td>1<td>{cell}"), name)
    return row


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<span class=k>1</span>9.5", "1¦9.5"),
        ('<span style="opacity:0">1</span><span>9.5</span>', "1¦9.5"),
        ("<div>1</div>234", "1¦234"),
        ("<i>-</i>9.5%", "-¦9.5%"),
        ("$9<i>.</i>5", "$9¦.¦5"),
        ("9.5 ± 0.<b>3</b>", "9.5 ± 0.¦3"),
        ("71.2<sub>3</sub>", "71.2¦3"),
    ],
)
def test_digits_in_several_elements_are_ambiguous(cell, text):
    row = row_of(cell)
    assert row.fields == {"B": text}
    with pytest.raises(Unreadable, match="several elements") as error:
        row.number("B")
    assert "`B >> span.value`" in error.value.remedy


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<b>9.5</b> <small>± 0.3</small>", "9.5 ± 0.3"),
        ("<i>$</i>9.5", "$9.5"),
        ("<b>3</b>.5 Atlas", "3.5 Atlas"),
        ("<div>Atlas</div>2", "Atlas 2"),
        ("17.2<sup>1</sup>", "17.2"),
        ("<sub>17.2</sub>", "17.2"),
        ("<sup>17.2<sup>1</sup></sup>", "17.2"),
        ("<sub><sup>7</sup></sub>", "7"),
        ("<sup>1</sup>", ""),
    ],
)
def test_other_markup_leaves_a_cell_clear(cell, text):
    assert row_of(cell).number("B") == text


@pytest.mark.parametrize(
    ("cell", "selector", "text"),
    [
        ("<span class=k>1</span>9.5", "::text", "9.5"),
        ("<span class=k>1</span><span class=v>9.5<sup>1</sup></span>", ".v", "9.5"),
        ("<p hidden><b>1</b></p><b>9.5</b>", "b", "9.5"),
        ("9<small>.5</small>", "td", "9.5"),
        ("–", ".v", "–"),
    ],
)
def test_a_name_can_select_one_element_of_a_cell(cell, selector, text):
    name = f"b >> {selector}"
    assert row_of(cell, name).fields == {name: text}


@pytest.mark.parametrize("cell", ["<b>1</b><b>9.5</b>", "<i>9.5</i>"])
def test_a_selector_must_match_one_element_of_a_cell(cell):
    with pytest.raises(Unreadable, match="just one element"):
        row_of(cell, "B >> b").number("B >> b")


def test_what_follows_the_name_must_be_a_selector():
    with pytest.raises(Refused, match="is not a CSS selector"):
        row_of("9.5", "B >> b[")


@pytest.mark.parametrize(
    "selector", ["table:not(* *):nth-of-type(2)", "#b > tr", "body > table + table > tbody > tr"]
)
def test_a_selector_may_name_or_leave_out_what_a_browser_adds(selector):
    text = "<table><tr><th>B<tr><td>1</table><table id=b><tr><th>B<tr><td>2</table>"
    assert columns(text, rows=selector) == {"B": ["2"]}


def test_rows_have_their_lines_and_links_and_the_table_its_heading():
    text = """<h1>North</h1><h2>Word <i>errors</i></h2><table>
    <tr><th>Model<th>B</tr>
    <td><a name=x></a><a href="/a?b&amp;c">Atlas 2</a> <a href=/d>code</a><td>1<sup><a href=#n>1</a></sup>
    <tr
    ><td><a hidden href=/e>Old</a>Birch 1<td>2</table><h2>Notes</h2>"""
    read = table(text)
    assert [(row.line, row.links) for row in read] == [(3, {"Model": "/a?b&c"}), (4, {})]
    assert read.heading == "Word errors"
    assert table(text.replace("<table>", "<table><caption>Hard set</caption>")).heading == "Hard set"


def test_a_table_under_a_closed_tab_can_be_selected():
    assert columns("<div hidden><table hidden><tr><th>B<tr><td>9.5</table></div>") == {"B": ["9.5"]}


def test_each_table_is_offered_by_a_name_if_it_has_one():
    tables = [f"<tr><th>B<tr><td>{at}</table>" for at in range(4)]
    text = "<div><table>{}</div><table id='1st'>{}<h2>Hard \"set\"</h2><table>{}<div><table>{}</div>".format(
        *tables
    )
    offers = tables_in(text.encode(), "file.html")
    assert [columns(text, rows=offer.rows)["B"] for offer in offers] == [["0"], ["1"], ["2"], ["3"]]
    assert ["nth-of-type" in offer.rows for offer in offers] == [True, False, False, True]

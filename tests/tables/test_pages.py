"""A table in a page is read as a browser shows it."""

import pytest

from proofboard.files.problems import Refused
from proofboard.tables import styles, tables_in
from tests.tables.samples import columns

STYLES = """<style>
.key, .gone { display: none } td .back { display: inline }
#never { display: none } .must { display: none !important }
.narrow { display: none } @media (max-width: 600px) { .narrow { display: inline } .wide { display: none } }
@media print { td { display: none } } td::before { display: none } .late { display: none }
@media screen and (min-width: 40em) { .late { display: inline } } tr.old > td:nth-child(2) { display: none }
</style>"""
CELLS = [
    '<span style="display:none">1</span>9.5',
    '<span style="color: red; DISPLAY : None !important;">1</span>9.5',
    '<span style="display:/* key */none">1</span>9.5',
    '<span style="display:none;display:inline">9</span>.5',
    "<span hidden>1</span>9.5",
    '<span hidden style="display:inline">9</span>.5',
    '<span aria-hidden="true">9</span>.5',
    '<span style="visibility:hidden">1<b style="visibility:visible">9</b></span>.5',
    '<span class="key">1</span><span class="key back">9</span>.5',
    '<span id="never" class="back">1</span><span class="must" style="display:inline">1</span>9.5',
    '<span class="narrow">1</span><span class="wide">9</span><span class="late">.5</span>',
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
    '<tr class="old"><td>Atlas 2<td>7<td>1<td>9.5',
    '<tr><td>Atlas 2<td style="visibility:hidden">7<td>9.5',
    '<tr class="gone"><td rowspan=2>Old<td>1<td>2<tr><td>Atlas 2<td>1<td>9.5',
    "<tbody hidden><tr><td>Old<td>1<td>2<tbody><tr><td>Atlas 2<td>1<td>9.5",
    '<tr><td rowspan="2;">Atlas 2<td>1<td>9.5<tr><td>1<td>9.5',
    "<tr><td rowspan=0>Atlas 2<td>1<td>9.5<tr><td>1<td>9.5<tr><td>1<td>9.5",
    "<tbody><tr><td rowspan=9>Atlas 2<td>1<td>9.5<tbody><tr><td>Comet 1<td>1<td>9.5",
    "<tr><td rowspan=2>Atlas 2<td>1<td>9.5<tr hidden><td>1<td>2<tr><td>1<td>9.5",
    "<tr><td>Atlas 2<td><b hidden>1<td>9.5",
    "<tbody><td>Atlas 2<td>1<td>9.5",
]


def page(rows):
    return f"<!doctype html>{STYLES}<table><thead><tr><th>Model<th>A<th id=b>B</thead>{rows}</table>"


@pytest.mark.parametrize("rows", ROWS)
def test_a_cell_is_read_as_and_where_it_is_shown(rows):
    assert set(columns(page(rows), "B")["B"]) == {"9.5"}


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<span style="font-size:0">1<b style="font-size:12px">9</b></span>.5', "9.5"),
        ('<span style="opacity:0">1</span><span style="opacity:0.5">9.5</span>', "9.5"),
        ('<span style="position:absolute;clip:rect(0,0,0,0)">1</span>9.5', "9.5"),
        ("<div>1</div>9.5", "1 9.5"),
        ('1<small style="display:block">9.5</small>', "1 9.5"),
    ],
)
def test_text_that_cannot_be_seen_is_left_out_and_lines_stay_apart(cell, text):
    assert columns(page(f"<tr><td>Atlas 2<td>1<td>{cell}"), "B") == {"B": [text]}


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


def test_styles_have_a_limit(monkeypatch):
    monkeypatch.setattr(styles, "MOST_LETTERS", 100)
    with pytest.raises(Refused, match="limit of 100 letters of styles"):
        columns(page(ROWS[0]))

"""A table in Markdown is read as GitHub shows it."""

import pytest

from proofboard.files.problems import Refused
from proofboard.tables import Format, tables_in
from tests.tables.test_pages import table

HEADER = "| Model | A | B |\n|---|--:|:-:|\n"
README = f"""\
<table><tr><td>Logo<td>Links<tr><td>1<td>2</table>

```
{HEADER}| Example | 0 | 0 |
```

## Word *errors*
Lower is better:
{HEADER}| [Atlas 2][a] | 1 | https://north.example/run |

<h3>Hard set</h3>

<table>
  <tr><th>Model</th><th>B</th></tr>
  <tr>
    <td>

[**Birch 1**](/birch) `<tr>`

</td><td>3</td></tr>
</table>

[a]: https://lab.example/atlas
"""


def read(text, rows=None):
    return table(text, form=Format.MARKDOWN, rows=rows)


def cells(text):
    return [list(row.fields.values()) for row in read(text)]


@pytest.mark.parametrize(
    ("row", "shown"),
    [
        ("| Atlas 2 | 1 |", ["Atlas 2", "1", ""]),
        ("Atlas 2 | 1 | 2 | | |", ["Atlas 2", "1", "2"]),
        ("| <sub>Atlas 2</sub> | <sub>**1.5**<sub> | <sup>2.5</sup> |", ["Atlas 2", "1.5", "2.5"]),
        (r"| `a\|b` &amp; c_d_e | 1[^note] | 2* |", ["a|b & c_d_e", "1", "2*"]),
        ("| Atlas<br>2 | ~~1~~ | **1**2 |", ["Atlas 2", "~~1~~", "1¦2"]),
        ("| Atlas 2 | 1 | 2 |\nRun in March.", ["Atlas 2", "1", "2"]),
        ("<!-- | Old | 0 | 0 |\n| Older | 0 | 0 | -->\n<!-- -->\n| Atlas 2 | 1 | 2 |", ["Atlas 2", "1", "2"]),
    ],
)
def test_a_row_is_read_with_no_notice(row, shown):
    text = f"{HEADER}{row}\n"
    assert (cells(text), read(text).misfits, read(text).notices) == ([shown], {}, ())


@pytest.mark.parametrize("start", ["", "> ", "  "])
def test_a_long_row_is_cut_with_a_notice(start):
    text = "".join(start + line for line in f"{HEADER}| Atlas 2 | 1 | 2 | new |\n".splitlines(keepends=True))
    [notice] = read(text).notices
    assert (cells(text), notice.line) == ([["Atlas 2", "1", "2"]], 3)
    assert "'new' is left out" in notice.cause


def test_a_row_that_breaks_off_at_the_end_of_the_file_is_not_filled():
    assert read(f"{HEADER}| Atlas 2 | 1").misfits == {0: "has 2 cells under a header of 3"}


@pytest.mark.parametrize("rows", [None, "Word *errors*", "word errors #1"])
def test_a_table_has_its_lines_links_and_heading(rows):
    found = read(README, rows)
    [row] = found
    assert (found.heading, found.header_line, row.line) == ("Word errors", 11, 13)
    assert row.links == {"Model": "https://lab.example/atlas", "B": "https://north.example/run"}


@pytest.mark.parametrize("rows", ["Hard set", "Word errors #2"])
def test_a_table_in_html_is_found_too(rows):
    found = read(README, rows)
    [row] = found
    assert (found.heading, row.line, row.links) == ("Hard set", 19, {"Model": "/birch"})
    assert row.fields == {"Model": "Birch 1 <tr>", "B": "3"}


def test_each_offer_selects_its_table():
    offers = tables_in(README, "README.md")
    assert len(offers) == 3
    assert [read(README, offer.rows).header for offer in offers] == [offer.fields for offer in offers]


def test_the_cells_that_fill_short_rows_count_toward_the_limit():
    with pytest.raises(Refused, match="limit of 500,000 cells"):
        read("|a" * 999 + "\n" + "|-" * 999 + "\n" + "x\n" * 600)


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        ("a", 5_000_001, "5,000,000 letters"),
        (">", 500_001, "500,000 marks"),
        ("- ", 500_001, "500,000 marks"),
    ],
)
def test_what_would_fill_the_memory_is_refused_unparsed(piece, times, limit):
    with pytest.raises(Refused, match=f"limit of {limit}"):
        read(piece * times)

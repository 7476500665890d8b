"""What the reader takes from an evaluator's table is what Chromium shows in that place."""

import pytest

from tests.tables.samples import columns
from tests.tables.test_pages import ROWS, page

pytestmark = pytest.mark.browser

UNDER_B = """() => {
  const cells = [...document.querySelectorAll("td")].filter(cell => cell.getClientRects().length);
  const left = cell => cell.getBoundingClientRect().left;
  return cells.filter(cell => left(cell) == left(document.querySelector("#b")))
    .map(cell => cell.innerText.trim());
}"""


def test_chromium_shows_the_same_cells_under_a_header(chromium):
    shown = {}
    with chromium.new_page() as tab:
        for rows in ROWS:
            tab.set_content(page(rows))
            shown[rows] = tab.evaluate(UNDER_B)
    assert shown == {rows: columns(page(rows), "B")["B"] for rows in ROWS}

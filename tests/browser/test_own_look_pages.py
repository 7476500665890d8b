"""A board with its own logo, colour, links and citation, in a browser."""

import pytest

from proofboard.site.build import build_site
from tests.browser.made_up import MARKUP, seasoned_board
from tests.browser.sweeping import layout_faults

CITATION = f"@misc{{own,\n  title = {{{MARKUP} 'é' \\&}},\n}}"
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 40"><rect width="400" height="40"/></svg>'


# One shades the cells as deeply as a colour can, and the other is unreadable on light pages.
@pytest.mark.parametrize("accents", [{"accent": "#000", "accent_dark": "#fff"}, {"accent": "#3fc"}])
def test_a_boards_own_look_is_shown_and_can_be_read(tmp_path, new_reader, accents):
    board = seasoned_board(tmp_path / "board")
    board.write("logo.svg", LOGO)
    look = {"logo": "logo.svg", "links": {"paper": "https://papers.example/1"}, "citation": CITATION}
    board.write("data/board.yaml", {"format": 1, "title": "Example Board", **look, **accents})
    reader = new_reader(build_site(board.root, tmp_path / "site").folder)
    assert reader.open() == "verified"
    page = reader.page
    assert page.eval_on_selector(".logo img", "logo => logo.naturalWidth") > 0
    assert page.get_attribute(".own-links a", "href") == "https://papers.example/1"
    colours = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        colours.add(page.eval_on_selector(".own-links a", "link => getComputedStyle(link).color"))
    assert colours & {"rgb(255, 255, 255)", "rgb(51, 255, 204)"}
    assert len(colours) == 2

    page.click(".own-links a[href='#cite']")
    page.wait_for_selector(".citations code >> nth=2")
    own, _, release = reader.texts(".citations code")
    assert own == CITATION
    assert release.startswith("@misc{example-board-")
    assert list(layout_faults(reader)) == []
    assert reader.complaints == []

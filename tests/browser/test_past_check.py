"""An edited past board fails on each page that tells of it, and on no other."""

import pytest

from proofboard.site.build import build_site
from tests.boards import Board, model, result, results
from tests.browser.editing import audit, edit

pytestmark = pytest.mark.browser


def test_an_edited_past_board_fails_on_its_own_pages_and_in_the_auditor(tmp_path, new_reader):
    board = Board(tmp_path / "board").release(model("atlas"), *results("atlas", 50))
    for value in (51, 52):
        board.release(result("atlas", "facts", value, revision="Regraded."))
    site = build_site(board.root, tmp_path / "site").folder
    edit(site, "api/v1/board.json", lambda report: report["history"][0].update(views_sha256="0" * 64))
    assert audit(site) == 1

    def assert_fails():
        assert reader.outcome() == "failed"
        assert "after release r1" in reader.text("#cause")
        assert reader.count("[data-figure]") == 0

    reader = new_reader(site)
    reader.open()
    reader.page.wait_for_selector("html[data-kept]")
    assert reader.outcome() == "verified"
    reader.page.click("[data-model] a[href*='models/']")
    reader.page.wait_for_url("**/models/atlas/")
    assert_fails()
    for address in ("?release=r1", "changelog/"):
        reader.open(address)
        assert_fails()

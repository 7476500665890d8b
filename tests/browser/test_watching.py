"""`proofboard serve --watch`, with a page open."""

import re
import subprocess
import sys

import pytest

from tests.boards import run

pytestmark = pytest.mark.browser

PATIENCE = 120_000


def test_an_open_page_follows_the_boards_files_and_says_when_a_change_is_refused(chromium, tmp_path):
    run("init", tmp_path, "--title", "First title")
    settings = tmp_path / "data/board.yaml"
    command = [sys.executable, "-m", "proofboard", "serve", "--watch", "--port", "0", "--root", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, chromium.new_page() as page:
        try:
            page.goto(next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))))
            page.wait_for_selector("html[data-state=verified]", timeout=PATIENCE)
            good = settings.read_text()
            settings.write_text(good + "colour: <b>red\n")
            said = page.wait_for_selector("[data-watch=refused]", timeout=PATIENCE).inner_text()
            assert "data/board.yaml:" in said
            assert "First title" in page.title()
            settings.write_text(good.replace("First title", "Second title"))
            page.wait_for_selector("html[data-state=verified] .title:has-text('Second')", timeout=PATIENCE)
            assert page.locator("[data-watch]").count() == 0
        finally:
            server.terminate()
    assert ".watch" not in (tmp_path / "_site/index.html").read_text()

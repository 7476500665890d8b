"""A board's own pages, and which of the site's pages are offered."""

import re

import pytest
from bs4 import BeautifulSoup

from proofboard.site.build import build_site
from proofboard.site.gate import audit_site
from proofboard.site.pages.own import SITE_PATHS, OwnPages
from tests.boards import Board, model, results

PLOT = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"><rect width="900" height="90"/></svg>'
SITE = {"index.html", "methodology/index.html", "tests/sums/index.html", "api/v1/board.csv"}


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path / "board").release(model("atlas"), *results("atlas", 50))


def about(board, text):
    """The page's body, and the line and cause of each warning."""
    board.write("data/pages/about.md", text)
    own = OwnPages(board.root)
    files = dict(own.files(SITE, lambda *_, body, page: body))
    warnings = [(each.line, each.cause) for each in sorted(own.warnings)]
    return BeautifulSoup(files["about/index.html"], "html.parser"), warnings


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("How%20to.md#step-1", "../How-to/#step-1"),
        ("../How-to/", "../How-to/"),
        ("#about", "../about/#about"),
        ("methodology.md", "../methodology/"),
        ("/methodology/#score", "../methodology/#score"),
        ("tests/sums", "../tests/sums/"),
        ("../?view=a&b=c", "../?view=a&b=c"),
        ("/", "../"),
        ("../api/v1/board.csv", "../api/v1/board.csv"),
    ],
)
def test_a_link_inside_the_site_is_followed_however_it_is_written(board, written, address):
    board.write("data/pages/How to.md", "# How\n\n## Step 1\n")
    body, warnings = about(board, f"# About\n\n[There]({written})")
    assert (body.a["href"], warnings) == (address, [])


@pytest.mark.parametrize(
    "target", ["gone.md", "#gone", "../../x/", "javascript:x", "//north.example", "a\\_b"]
)
@pytest.mark.parametrize("mark", ["", "!"])
def test_a_dead_link_or_missing_image_is_text_and_a_warning_with_its_line(board, mark, target):
    body, warnings = about(board, f"--- \ntitle: x\n--- \n# About\n\nSee\n{mark}[this]({target})")
    assert str(body) == "<p>See\nthis</p>"
    assert [line for line, _ in warnings] == [7]


def test_no_image_comes_from_outside_the_board_or_holds_a_script(board, tmp_path):
    (tmp_path / "out.svg").write_text(PLOT)
    (board.root / "link.svg").symlink_to(tmp_path / "out.svg")
    board.write("runs.svg", PLOT.replace("<rect", "<script/><rect"))
    body, warnings = about(board, "![a](../../../out.svg)\n![b](link.svg)\n![c](runs.svg)\n<img src=x>")
    assert body.img is None
    assert [line for line, _ in warnings] == [1, 2, 3]


@pytest.mark.parametrize("name", ["embed.md", "Tests.md", "index.md", "feed.xml.md", "a#b.md", "about.txt"])
def test_a_name_that_cannot_be_published_is_a_warning(board, name):
    board.write(f"data/pages/{name}", "# Ours")
    own = OwnPages(board.root)
    assert (own.pages, [each.path for each in own.warnings]) == ([], [f"data/pages/{name}"])


@pytest.mark.parametrize(
    ("text", "title"),
    [("Q &amp; *A* `<b>`\n===\n", "Q & A <b>"), ("```\n# No\n```\n## Yes", "Yes"), ("Words.", "About")],
)
def test_the_title_is_the_first_heading(board, text, title):
    board.write("data/pages/about.md", text)
    assert [page.title for page in OwnPages(board.root).pages] == [title]


@pytest.mark.slow
def test_the_pages_are_published_listed_audited_and_repeatable(board, tmp_path):
    board.write("data/board.yaml", "format: 1\ntitle: Ours\nurl: https://board.example/\n")
    board.write("data/pages/über.md", "# Über uns\n\n![A plot](../../plot.svg) [Gone](gone/)")
    board.write("plot.svg", PLOT)
    built, again = (build_site(board.root, tmp_path / name) for name in ("one", "two"))
    site = built.folder
    assert [(each.path, each.line) for each in built.warnings] == [("data/pages/über.md", 3)]
    assert audit_site(site)
    assert (site / "manifest.json").read_bytes() == (again.folder / "manifest.json").read_bytes()
    assert "https://board.example/%C3%BCber/" in (site / "sitemap.xml").read_text()
    page = BeautifulSoup((site / "über/index.html").read_bytes(), "html.parser")
    assert (site / "über" / page.article.img["src"]).is_file()
    assert {each.name for each in site.iterdir() if each.is_dir()} - SITE_PATHS == {"über"}
    assert not page.find("a", href=re.compile("compare/|coverage/"))
    assert page.select_one("#pages [aria-current]").text == "Über uns"
    assert (site / "coverage/index.html").is_file()

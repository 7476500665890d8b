"""What a chat or a search engine gets of a site: titles, descriptions, previews and the sitemap."""

import struct
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from proofboard.files.bundled import SITE_SRC
from proofboard.site.build import build_site
from proofboard.site.pages import sitemap
from proofboard.site.pages.prose import first_paragraph
from tests.boards import Board, model, results
from tests.browser.made_up import MARKUP, agents_board

HOME = "https://board.example/a&b/"


def publish_at(board, url):
    board.write("data/board.yaml", {"format": 1, "title": "Example Board", "url": url})
    return board


def listed(content):
    return [each.text for each in ElementTree.fromstring(content).iterfind(".//{*}loc")]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("shared")
    board = publish_at(agents_board(home / "board"), HOME.rstrip("/"))
    board.release(model("marked", name=MARKUP, refusal_fallback=True), *results("marked", "61.27"))
    board.write("site_src/previews/charts.png", (SITE_SRC / "previews/record.png").read_bytes())
    return build_site(board.root, home / "site").folder


@pytest.fixture(scope="module")
def cards(site):
    def card(page):
        head = BeautifulSoup(page.read_bytes(), "html.parser").head
        return {tag["property"]: tag["content"] for tag in head.select("meta[property]")}

    return {
        page.relative_to(site).as_posix().removesuffix("index.html"): card(page)
        for page in site.rglob("*.html")
    }


@pytest.mark.slow
def test_each_page_has_a_title_a_description_of_its_own_and_a_real_picture(site, cards):
    assert len({card["og:description"] for card in cards.values()}) == len(cards)
    for card in cards.values():
        assert card["og:title"].strip()
        picture = (site / card["og:image"].removeprefix(HOME)).read_bytes()
        assert (picture[:4], struct.unpack(">II", picture[16:24])) == (b"\x89PNG", (1200, 630))


@pytest.mark.slow
def test_a_name_stays_text_and_keeps_its_label_and_no_card_has_a_figure(cards):
    for key in ("og:title", "og:description"):
        assert cards["models/marked/"][key].startswith(f"{MARKUP} with refusal fallback")
        assert "Simulated run" in cards["fitness/chores/sim-lucky/"][key]
    assert "61.27" not in str(cards)


@pytest.mark.slow
def test_a_board_replaces_a_preview(site):
    assert (site / "previews/charts.png").read_bytes() == (site / "previews/record.png").read_bytes()


@pytest.mark.slow
def test_the_sitemap_lists_every_page_once(site, cards):
    assert listed((site / "sitemap.xml").read_bytes()) == sorted(
        HOME + page for page in cards if page != "embed/"
    )


def test_a_sitemap_needs_the_sites_address_and_is_split_at_the_protocols_limit(tmp_path, monkeypatch):
    board = Board(tmp_path).release(model("atlas"))
    assert sitemap.sitemap_files(board.load().presentation, ["a/"]) == {}
    monkeypatch.setattr(sitemap, "MOST_ADDRESSES", 2)
    files = sitemap.sitemap_files(publish_at(board, HOME).load().presentation, ["a/", "b/", "c/"])
    parts = [files[address.removeprefix(HOME)] for address in listed(files["sitemap.xml"])]
    assert [listed(part) for part in parts] == [[f"{HOME}a/", f"{HOME}b/"], [f"{HOME}c/"]]


def test_a_tests_line_is_the_first_paragraph_of_its_notes():
    assert first_paragraph("# Title\n\nIt is *about* <b>code</b>.\n\nMore.") == "It is about <b>code</b>."
    assert first_paragraph("# Only a title") == ""

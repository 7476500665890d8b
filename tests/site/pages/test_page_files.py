"""The pages as files: a board's own templates and assets, and Markdown. These need no browser."""

import pytest

from proofboard.files.problems import Refused
from proofboard.site.build import build_site
from proofboard.site.gate import audit_site
from proofboard.site.pages.prose import render_markdown
from tests.boards import Board, model, results


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path / "board").release(model("atlas"), *results("atlas", 50))


def build(board):
    return build_site(board.root, board.root.with_name("site")).folder


@pytest.mark.slow
def test_every_page_tells_of_drafts_until_they_are_sealed(board):
    def notices():
        pages = build(board).rglob("*.html")
        return {"This site includes a draft." in page.read_text(encoding="utf-8") for page in pages}

    assert notices() == {True}
    assert board.run("release").exit_code == 0
    assert notices() == {False}


@pytest.mark.slow
def test_a_board_replaces_single_files_and_its_assets_get_a_new_folder(board):
    (before,) = build(board).glob("assets/*")
    board.write("site_src/templates/footer.html", "<footer>Ours</footer>")
    board.write("site_src/assets/css/base.css", "html { color: teal }")
    site = build(board)
    (after,) = site.glob("assets/*")
    assert after != before
    assert (after / "css/base.css").read_text() == "html { color: teal }"
    assert (after / "css/board.css").exists()
    assert "<footer>Ours</footer>" in (site / "models/atlas/index.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_boards_own_html_passes_the_audit_and_a_frame_with_no_policy_does_not(board):
    board.write("site_src/assets/font/specimen.html", "<p>A specimen.")
    assert set(audit_site(build(board)).values()) == {0}
    board.write("site_src/templates/base.html", "<!doctype html>{% block content %}{% endblock %}")
    with pytest.raises(Refused) as refusal:
        audit_site(build(board))
    assert "index.html" in {each.path for each in refusal.value.problems if "no Content-Sec" in each.cause}


@pytest.mark.parametrize(
    "source", ["{% if %}", "{{ nothing }}", "{{ site.__class__.__mro__ }}", "{{ 1 / 0 }}"]
)
@pytest.mark.slow
def test_a_template_that_fails_is_refused_with_its_line(board, source):
    board.write("site_src/templates/footer.html", f"<footer>\n{source}")
    with pytest.raises(Refused, match=r"^site_src/templates/footer\.html:2: invalid"):
        build(board)


@pytest.mark.parametrize(
    "link", ["site_src/assets/a.txt", "site_src/templates/footer.html", "data/pages/methodology.md"]
)
@pytest.mark.slow
def test_a_link_out_of_the_board_is_refused(board, tmp_path, link):
    (tmp_path / "private.txt").write_text("Private")
    (board.root / link).parent.mkdir(parents=True)
    (board.root / link).symlink_to(tmp_path / "private.txt")
    with pytest.raises(Refused, match="leads outside"):
        build(board)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>x</b>", "<p>&lt;b&gt;x&lt;/b&gt;</p>"),
        ("[x](javascript:y) [z](/z) [m](mailto:a@b.example)", "<p>x z m</p>"),
        (
            "![x](https://a.example/x.png)",
            '<p><a href="https://a.example/x.png" rel="nofollow noopener noreferrer">x</a></p>',
        ),
        ("# A\n\n### B", "<h2>A</h2>\n<h3>B</h3>"),
    ],
)
def test_markdown_keeps_only_what_is_safe(text, html):
    assert render_markdown(text) == html


def test_markdown_too_tangled_to_parse_quickly_is_shown_as_typed():
    assert render_markdown("*<b>* " + "[a](" * 8000) == f"<p>*&lt;b&gt;* {'[a](' * 8000}</p>"

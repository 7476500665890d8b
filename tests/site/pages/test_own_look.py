"""The logo, the icon, the accent, the links and the citation of `data/board.yaml`."""

import itertools
import re
import subprocess

import pytest
from bs4 import BeautifulSoup

from proofboard.evidence.accent import DARK, LIGHT, contrast
from proofboard.files.bundled import SITE_SRC
from proofboard.files.problems import Refused
from proofboard.site.build import build_site, check_look
from proofboard.site.pages.images import LARGEST_IMAGE, read_image
from tests.boards import Board, model, results, run

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">\n{}</svg>'
PNG = (SITE_SRC / "previews/board.png").read_bytes()


def board_with(root, lines):
    board = Board(root).release(model("atlas"), *results("atlas", "61.27"))
    board.write("data/board.yaml", f"format: 1\ntitle: Example Board\n{lines}\n")
    return board


def refusal(action, *args):
    with pytest.raises(Refused) as caught:
        action(*args)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(
    ("inner", "cause"),
    [
        ("<script>run()</script>", "a script"),
        ('<h:script xmlns:h="http://www.w3.org/1999/xhtml">run()</h:script>', "a script"),
        ('<rect onload="run()"/>', "a script"),
        ('<set attributeName="onclick" to="run()"/>', "a script"),
        ("<foreignObject/>", "HTML"),
        ('<a><set attributeName="x:href" to="javascript:run()"/></a>', "outside itself"),
        ('<use x:href="data:image/svg+xml,x"/>', "outside itself"),
        ('<image href="other.png"/>', "outside itself"),
        ('<style>@im<!-- -->port "other.css";</style>', "outside itself"),
        (r'<rect style="fill: u\72l(other.svg)"/>', "outside itself"),
        ("<g>", "cannot be read"),
    ],
)
def test_an_svg_that_runs_or_fetches_is_refused_at_its_line(tmp_path, inner, cause):
    (tmp_path / "logo.svg").write_text(SVG.format(inner))
    problem = refusal(read_image, tmp_path, "logo.svg")
    assert (problem.path, problem.line) == ("logo.svg", 2)
    assert cause in problem.cause


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_an_svg_keeps_its_drawing_alone_however_it_was_saved(tmp_path, encoding, end):
    text = '<?xml-stylesheet href="a.xsl"?><!DOCTYPE svg [<!ENTITY fill "url(#a)">]>' + SVG.format(
        '<e:view xmlns:e="urn:editor"/><metadata>Saved</metadata><!-- note --><switch><foreignObject/>'
        '<a href="javascript:run()"><text fill="&fill;">é &lt;</text></a></switch><use x:href="#a"/>'
    )
    (tmp_path / "logo.SVG").write_text(text, encoding=encoding, newline=end)
    assert read_image(tmp_path, "logo.SVG").decode().partition("\n")[2] == (
        '<switch><a><text fill="url(#a)">é &lt;</text></a></switch><use xlink:href="#a"></use></svg>\n'
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", b"<html>", "is not one"),
        ("a.html", PNG, "not named as"),
        ("a.svg", b"<html/>", "no SVG"),
        ("a.svg", b"", "cannot be read"),
        ("a.png", PNG + bytes(LARGEST_IMAGE), "limit of 5 MiB"),
    ],
    ids=range(5),
)
def test_what_is_no_image_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refusal(read_image, tmp_path, name).cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("accent: #0b7a55", "for a comment"),
        ("accent: red; }", "not a colour"),
        ('accent: "#F90"', "too like amber"),
        ("logo: ../logo.svg", "not a path within"),
        ("logo: https://board.example/logo.svg", "not a path within"),
        ("icon: absent.png", "has no file"),
        ("links: {paper: 'javascript:run()'}", "javascript"),
    ],
)
def test_a_wrong_key_is_refused_at_its_line(tmp_path, line, cause):
    problem = refusal(lambda: check_look(board_with(tmp_path, line).load()))
    assert (problem.path, problem.line) == ("data/board.yaml", 3)
    assert cause in problem.cause


def test_every_colour_is_made_readable_on_the_papers_of_the_style_sheet():
    sheet = (SITE_SRC / "assets/css/base.css").read_text()
    for name in ("paper", "wash", "quiet"):
        assert re.findall(rf"--{name}: (#\w+)", sheet) == [getattr(LIGHT, name), getattr(DARK, name)]
    assert round(contrast("#767676", "#ffffff"), 2) == 4.54
    for scheme, channels in itertools.product((LIGHT, DARK), itertools.product((0, 85, 170, 255), repeat=3)):
        shown = scheme.readable("#" + bytes(channels).hex())
        assert min(contrast(shown, scheme.paper), contrast(shown, scheme.wash)) >= 4.5
        assert scheme.readable(shown) == shown
        assert scheme.shading(shown) >= 0.5


def test_an_adjusted_colour_is_told_until_the_board_states_it(tmp_path):
    board = board_with(tmp_path, "accent: 0B7A55")
    (warning,) = check_look(board.load())
    assert warning.line == 3
    assert "#0b7a55 would be hard to read on dark pages" in warning.cause
    stated = re.search("`(.*)`", warning.remedy)[1]
    board.write("data/board.yaml", f"format: 1\ntitle: Example Board\naccent: 0B7A55\n{stated}\n")
    assert check_look(board.load()) == ()


@pytest.mark.slow
def test_a_site_with_its_own_look_shares_its_logo_and_verifies_against_its_sources(tmp_path):
    board = board_with(tmp_path / "board", "logo: art\\My Logo.PNG\naccent: '#fff'\nurl: https://b.example")
    board.write("art/My Logo.PNG", PNG)
    built = build_site(board.root, tmp_path / "site")
    assert ["on light pages" in warning.cause for warning in built.warnings] == [True]
    page = BeautifulSoup((built.folder / "index.html").read_bytes(), "html.parser")
    shared = page.select_one("[property='og:image']")["content"].removeprefix("https://b.example/")
    assert (built.folder / shared).read_bytes() == PNG
    assert page.select_one("[rel=icon]")["href"] == page.select_one(".logo img")["src"] == f"./{shared}"
    assert run("verify", str(built.folder), "--root", str(board.root)).exit_code == 0
    board.write("art/My Logo.PNG", PNG + b"\0")
    changed = run("verify", str(built.folder), "--root", str(board.root))
    assert changed.exit_code == 1
    assert "own/logo.png" in changed.output


def test_a_reviewer_is_told_of_a_changed_logo_and_the_check_refuses_its_script(tmp_path):
    board = board_with(tmp_path, "logo: art/logo.svg")
    board.write("art/logo.svg", SVG.format(""))
    for step in ("init", "add .", "-c user.name=A -c user.email=a@example.org commit -m First"):
        subprocess.run(["git", *step.split()], cwd=board.root, check=True, capture_output=True)
    since = ("HEAD", "--root", str(board.root))
    assert run("check", "--since", *since).exit_code == 0
    assert "art/logo.svg" not in run("diff", *since).stdout
    board.write("art/logo.svg", SVG.format("<script/>"))
    assert "art/logo.svg" in run("diff", *since).stdout
    assert "art/logo.svg:2: invalid: The image holds a script" in run("check", "--since", *since).stderr


@pytest.mark.slow
def test_a_board_of_agents_alone_shows_its_citation(tmp_path):
    assert run("init", str(tmp_path / "board"), "--agents", "--title", "Chores").exit_code == 0
    with (tmp_path / "board/data/board.yaml").open("a") as file:
        file.write("citation: Chores <2026>\n")
    site = build_site(tmp_path / "board", tmp_path / "site").folder
    page = BeautifulSoup((site / "index.html").read_bytes(), "html.parser")
    assert [each.text for each in page.select("#cite code")] == ["Chores <2026>"]

"""The manual is true: its examples load, its links lead somewhere, and it covers every command."""

import re
from pathlib import Path

import pytest

from proofboard.cli import main
from tests.boards import Board

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def commands(group=main, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield " ".join((*path, name)), command
        if hasattr(command, "list_commands"):
            yield from commands(command, (*path, name))


def test_the_example_board_has_the_figure_that_the_page_gives(tmp_path):
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    board = Board(tmp_path)
    paths = ("data/board.yaml", "data/methodology/1.0.yaml", "evidence_releases/r1.yaml")
    for path, example in zip(paths, re.findall(r"```yaml\n(.*?)```", page, re.DOTALL), strict=False):
        board.write(path, example)
    assert f"has Atlas 2 at {board.figures()['atlas-2']}:" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_leads_to_a_file(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize(("name", "command"), list(commands()), ids=lambda each: getattr(each, "name", each))
def test_every_command_has_an_example_and_a_place_in_the_manual(name, command):
    assert f"proofboard {name}" in command.help
    assert any(f"proofboard {name}" in page.read_text(encoding="utf-8") for page in PAGES)

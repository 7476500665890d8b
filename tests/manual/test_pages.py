"""The manual is true: its examples load, its calls parse, its links lead somewhere, and it is whole."""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import click
import pytest

from proofboard.cli import main
from tests.boards import Board, run
from tests.manual.pages import (
    CHECKOUT,
    COMMANDS,
    FENCED,
    PAGES,
    blocks,
    calls_in,
    exchanges_in,
    files_in,
    opening_of,
    options_of,
    steady,
    text_of,
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

GUIDES = [page for page in PAGES if page.name not in ("README.md", "CREDITS.md", "glossary.md")]
EXAMPLE_BOARD = "your-own-board.md#from-the-example"


def prose_of(page):
    return FENCED.sub("", text_of(page))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def printed_by(line):
    program, *words = shlex.split(line)
    if program == "proofboard":
        outcome = run(*words)
        # On a machine that cannot compile the browser's library, a build adds a notice on standard error.
        return outcome.stdout if words == ["build"] and outcome.exit_code == 0 else outcome.output
    line = re.sub(r"^python\b", lambda _: shlex.quote(sys.executable), line)
    return subprocess.check_output(line, shell=True, stderr=subprocess.STDOUT, encoding="utf-8-sig")


def follow(example):
    """Does what an example says, in the working folder, and gives what each command prints."""
    if EXAMPLE_BOARD in example:
        assert run("init", ".", "--title", "My Board").exit_code == 0
    for path, text in files_in(example):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, encoding="utf-8")
    return [printed_by(line) for line, _ in exchanges_in(example)]


def runnable(page):
    example = opening_of(page)[1]
    marks = [pytest.mark.slow] if "$ proofboard build" in example else []
    return pytest.param(example, id=page.name, marks=marks)


@pytest.fixture
def parse(monkeypatch):
    """Reads a call as the program would, without running it or looking for its files."""
    monkeypatch.setattr(click.Path, "convert", lambda self, value, *_: self.coerce_path_result(value))

    def read(words):
        if "--secret-env" in words:
            monkeypatch.setenv(words[words.index("--secret-env") + 1], "made-up-secret")
        command = main
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            _, command, words = command.resolve_command(click.Context(command), words)
        command.make_context(command.name, words)

    return read


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.name)
def test_a_page_opens_with_who_it_is_for_and_an_example_with_its_output(page):
    introduction, example = opening_of(page)
    assert introduction.startswith("This page is for ")
    assert "\n\n" not in introduction.strip()
    assert example.startswith("Example\n")
    # What needs a server or a quiet machine is shown in a `text` block, which this file does not run.
    assert any(output for _, output in exchanges_in(example)) or "```text" in example


def test_the_glossary_is_in_alphabetical_order():
    words = re.findall(r"^### (.*)", text_of("docs/glossary.md"), re.MULTILINE)
    assert words
    assert words == sorted(words)


@pytest.mark.parametrize("example", [runnable(page) for page in GUIDES if exchanges_in(opening_of(page)[1])])
def test_an_opening_example_shows_what_its_commands_print(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PROOFBOARD_SPEC", raising=False)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)  # As the README says to.
    shown = [steady(output) for _, output in exchanges_in(example)]
    assert [steady(output) for output in follow(example)] == shown


def test_the_example_board_has_the_figure_that_the_page_gives(tmp_path):
    board = Board(tmp_path)
    title, _, _, *fuller = blocks("docs/formats.md", "yaml")
    paths = ("data/board.yaml", "data/methodology/1.0.yaml", "evidence_releases/r1.yaml")
    for path, example in zip(paths, [title, *fuller], strict=True):
        board.write(path, example)
    assert f"has Atlas 2 at {board.figures()['atlas-2']}:" in text_of("docs/formats.md")


@each_page
def test_every_relative_link_leads_to_a_file_and_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", re.sub(r"`[^`]*`", "", prose_of(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    table = re.findall(r"\]\(docs/(.*?)\)", text_of("README.md").split("## The manual")[1])
    assert sorted(table) == sorted(page.name for page in CHECKOUT.glob("docs/*.md"))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_a_place_in_the_manual_and_examples_that_parse(name, parse):
    assert any(f"proofboard {name}" in text_of(page) for page in PAGES)
    examples = list(calls_in(COMMANDS[name].help))
    assert name.split() in [words[: len(name.split())] for words in examples]
    for words in examples:
        parse(words)


@each_page
def test_every_call_in_a_code_block_parses(page, parse):
    for _, code in FENCED.findall(text_of(page)):
        for words in calls_in(code):
            parse(words)


@pytest.mark.parametrize(
    "code",
    ["proofboard bord", "cd x && bin/proofboard monitor badge --colour red", "$ proofboard hold atlas"],
)
def test_a_wrong_call_would_be_noticed(code, parse):
    [words] = calls_in(code)
    with pytest.raises(click.UsageError):
        parse(words)


@each_page
def test_every_command_and_option_that_a_sentence_names_exists(page):
    for mention in re.findall(r"`proofboard ([^`]+)`", prose_of(page)):
        name = re.match(r"monitor [a-z]+|[a-z]*", mention)[0]
        known = options_of(COMMANDS[name] if name else main) | {"--help"}
        assert set(re.findall(r"--[\w-]+", mention)) <= known, mention

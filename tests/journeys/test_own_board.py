"""From an empty folder to a board of one's own, typing what docs/your-own-board.md says."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.boards import NORTH, run
from tests.manual.pages import shell_lines
from tests.starter.started import figures, served
from tests.test_packaging import CHECKOUT, PACKAGED, as_wheel, call, copy_from_checkout, install

PAGE = (CHECKOUT / "docs/your-own-board.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "board").mkdir()
    monkeypatch.chdir(tmp_path / "board")


@pytest.fixture
def site(tmp_path, monkeypatch):
    yield from served(tmp_path, monkeypatch)


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def commands(block):
    return [shlex.split(line)[1:] for line in blocks("sh")[block].splitlines()]


def opening():
    return shlex.split(blocks("console")[0].splitlines()[0])[2:]


def succeed(*args):
    outcome = run(*args)
    assert outcome.exit_code == 0, outcome.stderr


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


@pytest.mark.slow
def test_an_installed_wheel_serves_a_csv_in_three_commands(tmp_path):
    wheel = as_wheel(copy_from_checkout(PACKAGED, tmp_path / "source"))
    proofboard = install(wheel, tmp_path / "environment") / "proofboard"
    Path("results.csv").write_text(blocks("csv")[0])
    call("git", "init", cwd=".")

    build, serve = commands(0)
    call(proofboard, *opening(), cwd=".")
    call(proofboard, *build, cwd=".")
    serve = [proofboard, *(word for word in serve if word != "--open"), "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert "My Board" in httpx.get(url, trust_env=False).text
            board = json.loads(httpx.get(f"{url}api/v1/board.json", trust_env=False).text)
        finally:
            server.terminate()
    assert f"1  Atlas 2  {board['views']['overall'][0]['value']}\n" in PAGE
    call(sys.executable, "-I", "_site/audit.pyz", "_site", cwd=".")

    to_commit = call("git", "ls-files", "--others", "--exclude-standard", cwd=".").split()
    assert {".gitignore", ".github/CODEOWNERS", ".github/workflows/publish.yml"} <= set(to_commit)
    assert [path for path in to_commit if "_site" in path or path.endswith(".lock")] == []


@pytest.mark.slow
def test_the_readme_makes_a_site_from_a_table(monkeypatch):
    Path("results.csv").write_text("Model,Coding,Puzzles\nAtlas 2,81,75\nBeacon 1,62,58\n")
    *_, init, cd, build, serve = map(shlex.split, shell_lines("README.md"))
    succeed(*init[1:])
    monkeypatch.chdir(cd[1])
    succeed(*build[1:])
    assert serve == ["proofboard", *commands(0)[-1]]  # The test above runs it.
    board = json.loads(Path("_site/api/v1/board.json").read_text())
    assert [row["figure"] for row in board["views"]["overall"]] == ["78.00", "60.00"]


@pytest.mark.parametrize("is_published", [True, False])
def test_next_weeks_csv_brings_a_new_value_and_a_new_model_to_a_sealed_board(is_published, site):
    Path("results.csv").write_text(blocks("csv")[0])
    succeed(*opening(), *(["--url", f"{site}/board/results.csv"] * is_published))
    succeed("release")
    edit("results.csv", "12.0,17.0,10.0,9.0,1B\n", "11.0,14.0,10.0,9.0,1B\nDune 1,3.0,4.0,3.0,2.0,9B\n")
    succeed(*commands(1)[0])
    assert figures(".") == {"dune-1": "97.00", "atlas-2": "94.00", "beacon-1": "89.00", "comet-3": "63.00"}


def test_the_example_becomes_ones_own_by_hand(monkeypatch):
    succeed(*commands(-1)[0])
    monkeypatch.chdir("my-board")
    methodology, recipe = "data/methodology/1.0.yaml", "data/imports/results.yaml"
    edit(methodology, "Coding, weight: 1", "Coding, weight: 3")
    edit(methodology, "part: puzzles", "part: coding")
    edit(methodology, "  puzzles: {name: Puzzles, weight: 1}\n", "")
    essays = '  essays: {name: Essays, version: "1", evaluator: evaluator, part: coding}\n'
    edit(methodology, "\ntests:\n", f"\ntests:\n{essays}")
    edit(recipe, "\ntests:\n", '\ntests:\n  essays: {version: "1", value: Essays}\n')
    edit(methodology, NORTH, "https://south.example/all.csv")
    edit(recipe, f"# fetch: [{NORTH}]", "fetch: [https://south.example/all.csv]")

    release = next(Path("evidence_releases").iterdir())
    entry = "{id: ember, name: Ember, provider: Example Labs, released: 2025-01-01}"
    release.write_text(release.read_text().split("\nmodels:")[0] + f"\nmodels: [{entry}]\n")
    Path(recipe).write_text(
        Path(recipe).read_text().split("\nlabels:")[0] + "\nlabels: {Ember: {model: ember}}\n"
    )
    Path("results.csv").write_text("Model,Coding,Puzzles,Essays,Slips\nEmber,50,60,70,4\n")
    succeed("import", "results", "--file", "results.csv")
    assert figures(".") == {"ember": "67.50"}

"""The pages on `trace` and `update`, followed against a made-up evaluator's real repository."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.boards import run
from tests.manual.pages import blocks, calls_in, shell_lines, steady, text_of
from tests.repositories import commit, git
from tests.sources.forge import HOME, Repository, point_git_at

pytestmark = pytest.mark.slow

TRACING, UPDATING = "docs/tracing.md", "docs/updating.md"
RECIPE = "data/imports/north.yaml"
TABLE = "Model,Coding,Puzzles\nAtlas 2,81.0,74.5\nBeacon 1,62.5,58.0\n"
FILES = {
    "data/board.yaml": "format: 1\ntitle: Small Board\n",
    "data/methodology/1.0.yaml": f"""\
format: 1
version: "1.0"
score_name: Score
early_from: 2
evaluators:
  north: {{name: North, publishes_at: [{HOME}]}}
parts:
  skill: {{name: Skill, weight: 1}}
tests:
  coding: {{name: Coding, version: "1", evaluator: north, part: skill}}
  puzzles: {{name: Puzzles, version: "1", evaluator: north, part: skill}}
""",
    "evidence_releases/first.yaml": """\
format: 1
date: 2026-01-02
summary: Two models enter.
methodology: "1.0"
models:
  - {id: atlas-2, name: Atlas 2, provider: Example Labs, released: 2026-01-01}
  - {id: beacon-1, name: Beacon 1, provider: Example Labs, released: 2026-01-01}
""",
    RECIPE: f"""\
format: 1
fetch: [{HOME}/blob/HEAD/results.csv]
reads: csv
label: Model
tests:
  coding: {{version: "1", value: Coding}}
  puzzles: {{version: "1", value: Puzzles}}
""",
}


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """The reader is in the board's folder. This commits a new table to North's repository."""
    point_git_at(tmp_path / "forge", tmp_path / "cache", monkeypatch)
    for path, text in FILES.items():
        (tmp_path / "board" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "board" / path).write_text(text)
    monkeypatch.chdir(tmp_path / "board")
    north = Repository(tmp_path / "forge", "north/results")
    return lambda table: north.publish({"results.csv": table})


def succeed(*words):
    outcome = run(*words)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def follow(example):
    """Types the command of a `text` block, compares what it prints, and gives its exit code."""
    line, _, shown = example.partition("\n")
    outcome = run(*next(calls_in(line)))
    assert steady(outcome.output) == steady(shown)
    return outcome.exit_code


def assert_keys_as_shown(page, printed, rows):
    [shown] = map(json.loads, blocks(page, "json"))
    assert printed.keys() == shown.keys()
    assert printed[rows][0].keys() == shown[rows][0].keys()


def test_tracing(publish):
    honest, forged = blocks(TRACING, "text")
    publish(TABLE)
    succeed("update")
    succeed("release")
    assert follow(honest) == 0
    assert_keys_as_shown(TRACING, json.loads(succeed("trace", "--json")), "results")

    git(Path.cwd(), "init", "--template=", "--initial-branch=main")
    commit(Path.cwd())
    succeed("revise", "beacon-1", "coding", "92.5", "--reason", "Graded again.", "--release", "proposal")
    succeed("check")
    assert follow(forged) == 1


def test_updating(publish):
    [example] = blocks(UPDATING, "text")
    publish(TABLE.replace("74.5", ""))
    succeed("update")
    succeed("release")
    publish(f"{TABLE}Beacon 1 (ultra),70.0,61.5\n")
    assert follow(example) == 3
    assert_keys_as_shown(UPDATING, json.loads(run("update", "--json").stdout), "questions")


@pytest.mark.parametrize("answer", re.findall(r"\| `proofboard (model beacon-1 [^`]*)`", text_of(UPDATING)))
def test_an_answer_to_the_question_lets_the_row_in(publish, answer):
    publish(TABLE.replace("Beacon 1", "Beacon 1 (ultra)"))
    assert run("update").exit_code == 3
    succeed(*shlex.split(answer))
    assert json.loads(succeed("update", "--json"))["new"] == 2


def test_the_commands_on_updating_enter_a_model_under_its_alias(publish):
    publish(f"{TABLE}Comet 3 Preview,90,80\n")
    for line in shell_lines(UPDATING):
        if not line.startswith("proofboard import"):  # It answers a question that this table does not raise.
            succeed(*next(calls_in(line)))
    first = json.loads(succeed("board", "--json"))["views"]["overall"][0]
    assert (first["model"], first["figure"]) == ("comet-3", "85.00")


@pytest.mark.parametrize(
    ("label", "said"),
    re.findall(
        r"^\| `([^`]+)` \| (Atlas 2.*|A question|Another model) \|",
        text_of(UPDATING).partition("## Matching labels")[2],
        re.MULTILINE,
    ),
)
def test_a_label_is_what_the_table_says(publish, label, said):
    publish(f'Model,Coding,Puzzles\n"{label}",1,\n')
    update = json.loads(run("update", "--json").stdout)
    if update["questions"] or update["unknown_labels"]:
        assert said == ("A question" if update["questions"] else "Another model")
    else:
        setting = json.loads(succeed("board", "--json"))["results"][0]["setting"]
        assert said == "Atlas 2" + (f" at `{setting}`" if setting else "")

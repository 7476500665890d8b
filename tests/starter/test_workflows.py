"""The workflows of this repository and of a new board."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from proofboard.cli import main
from proofboard.starter.plan import requirement_from
from tests.boards import run

CHECKOUT = Path(__file__).parents[2]
INSTALL = ".github/actions/install/action.yml"
WORKFLOWS = sorted(CHECKOUT.glob(".github/workflows/*.yml"))
SCRIPTS = sorted(CHECKOUT.glob(".github/scripts/*.sh"))
ADDRESS = "https://code.example/proofboard.git"


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setattr("proofboard.starter.start.own_requirement", lambda: None)
    run("init", tmp_path / "board", "--owner", "@example/editors")
    return tmp_path / "board"


def steps(path):
    document = yaml.safe_load(path.read_text())
    return [
        step for job in document.get("jobs", {"": document.get("runs")}).values() for step in job["steps"]
    ]


def test_a_new_board_has_this_repositorys_workflows(board):
    shared = sorted(path.relative_to(board) for path in board.glob(".github/*/**/*.*"))
    names = ["action.yml", "table.sh", "update.sh", "check.yml", "publish.yml", "trace.yml", "update.yml"]
    assert [path.name for path in shared] == names
    for path in shared:
        assert (board / path).read_text() == (CHECKOUT / path).read_text()


def test_every_workflow_passes_actionlint():
    if not shutil.which("actionlint") and "GITHUB_ACTIONS" not in os.environ:
        pytest.skip("actionlint is not on the PATH. The Test workflow installs it.")
    done = subprocess.run(["actionlint", *WORKFLOWS], cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("path", [*WORKFLOWS, CHECKOUT / INSTALL], ids=lambda path: path.name)
def test_no_expression_reaches_a_shell_and_no_checkout_keeps_the_token(path):
    for step in steps(path):
        assert "${{" not in step.get("run", "")
        if step.get("uses", "").startswith("actions/checkout"):
            assert step["with"]["persist-credentials"] is False


def test_a_pull_request_meets_no_write_token_and_no_secret():
    texts = [text for text in map(Path.read_text, WORKFLOWS) if "pull_request" in text]
    assert len(texts) == 2
    for text in texts:
        assert yaml.safe_load(text)["permissions"] == {"contents": "read"}
        assert not re.search(r"pull_request_target|secrets\.|: write", text)


def test_the_weekly_trace_may_only_read():
    text = (CHECKOUT / ".github/workflows/trace.yml").read_text()
    assert re.search(r'cron: "\d+ \d+ \* \* \d"', text)
    assert yaml.safe_load(text)["permissions"] == {"contents": "read"}
    assert not re.search(r"secrets\.|github\.token|: write", text)


def test_the_workflows_use_only_commands_and_options_that_exist():
    scripts = "\n".join(step.get("run", "") for path in WORKFLOWS for step in steps(path))
    scripts = "\n".join(["", scripts, *map(Path.read_text, SCRIPTS)])
    calls = [call.split() for call in re.findall(r"\sproofboard (.*)", scripts)]
    used = {"check", "trace", "diff", "build", "sign", "update", "release", "coverage"}
    assert {name for name, *_ in calls} == used
    for name, *words in calls:
        known = {option for each in main.get_command(None, name).params for option in each.opts}
        assert {word for word in words if word.startswith("--")} <= known


def test_codeowners_guards_the_history_the_recipes_and_itself(board):
    rules = [line for line in (board / ".github/CODEOWNERS").read_text().splitlines() if line.startswith("/")]
    data = [f"/data/{name}" for name in ("allowed_signers", "imports/", "methodology/", "updates.yaml")]
    guarded = [*data, "/evidence_releases/ledger.lock", "/.github/"]
    assert rules == [f"{path} @example/editors" for path in guarded]
    assert all(path in (CHECKOUT / ".github/CODEOWNERS").read_text() for path in guarded)


@pytest.mark.parametrize(
    ("url", "requirement"),
    [
        (ADDRESS, f"proofboard @ git+{ADDRESS}@abc123"),
        ("https://token@code.example/proofboard.git", None),
        ("ssh://git@code.example/proofboard.git", None),
        ("https://localhost/proofboard.git", None),
        ("file:///home/proofboard", None),
    ],
)
def test_only_an_open_git_address_is_pinned(url, requirement):
    record = {"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
    assert requirement_from(json.dumps(record)) == requirement


def install(board, source):
    """Run the action's script, with a `python` that only says how it was called."""
    script = 'python() { echo "$@"; }\n' + steps(board / INSTALL)[-1]["run"]
    env = os.environ | {"SOURCE": source}
    return subprocess.run(["bash", "-ec", script], cwd=board, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("source", ["", "proofboard"])
def test_the_install_never_falls_back_on_the_bare_name(board, source):
    done = install(board, source)
    assert done.returncode == 1
    assert done.stdout.startswith("::error::Nothing says where")


def test_the_install_takes_the_pinned_commit_or_else_the_variable(board, tmp_path, monkeypatch):
    assert install(board, f"git+{ADDRESS}").stdout == f"-m pip install proofboard @ git+{ADDRESS}\n"
    pin = f"proofboard @ git+{ADDRESS}@abc123"
    monkeypatch.setattr("proofboard.starter.start.own_requirement", lambda: pin)
    run("init", tmp_path / "pinned")
    assert (tmp_path / "pinned/.github/requirements.txt").read_text().splitlines()[-1] == pin
    assert "--requirement .github/requirements.txt" in install(tmp_path / "pinned", "").stdout

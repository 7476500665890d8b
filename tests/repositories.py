"""Real git repositories that hold made-up boards."""

import os
import subprocess

from tests.boards import Board, model, results

# Nothing of the developer's own configuration, such as commit signing, may reach a test.
GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{role}_NAME": "Example" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "editors@board.example" for role in ("AUTHOR", "COMMITTER")},
}


def git(folder, *args):
    environment = os.environ | GIT_ENVIRONMENT
    done = subprocess.run(["git", *args], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit(folder):
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "Change the board")


def seal(board):
    outcome = board.run("release")
    assert outcome.exit_code == 0, outcome.stderr


def published(repository, folder="."):
    """A sealed and committed board, on which atlas-2 has 60 in every test and birch 61."""
    board = Board(repository / folder)
    board.release(model("atlas-2"), model("birch"), *results("atlas-2", 60), *results("birch", 61))
    seal(board)
    git(repository, "init", "--initial-branch", "main")
    (repository / ".gitignore").write_text(".proofboard.lock\n")
    commit(repository)
    return board

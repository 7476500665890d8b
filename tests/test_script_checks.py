"""`make lint` checks a new script unasked, and the list of those that it spares only shrinks."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.repositories import commit, git

PROJECT = Path(__file__).parents[1]
TOOLS = PROJECT / "lint/node_modules"
NODE = shutil.which("node", path=os.pathsep.join([str(PROJECT / ".venv/node/bin"), *os.get_exec_path()]))
UNTYPED = "lint/untyped.txt"
# An edit is a rewrite once it brings more lines than this, and more than half of the script.
SMALL_EDIT = 20

OLD = "site_src/assets/js/old.js"
NEW = "site_src/assets/js/new.js"
WORKER = "site_src/assets/js/worker/new.js"
NO_TYPES = "export const twice = (number) => 2 * number;\n"
SOUND = {
    OLD: NO_TYPES,
    UNTYPED: f"# Spared\n{OLD}\n",
    NEW: 'import { twice } from "./old.js";\ndocument.title = String(twice(2));\n',
    WORKER: 'importScripts("other.js");\n',
}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.fixture
def check(tmp_path):
    """Runs the checks on a small, sound project with the given files added."""
    if not (NODE and TOOLS.exists()):
        pytest.skip("`make lint-js` installs the linter and the type checker")
    shutil.copytree(PROJECT / "lint", tmp_path / "lint", ignore=shutil.ignore_patterns(TOOLS.name))
    (tmp_path / "lint" / TOOLS.name).symlink_to(TOOLS)
    shutil.copy(PROJECT / ".gitignore", tmp_path)
    git(tmp_path, "init")

    def run(files):
        write(tmp_path, SOUND | files)
        return subprocess.run([NODE, "lint/check.mjs"], cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.slow
def test_a_new_script_may_import_an_old_one_and_a_built_site_is_left_alone(check):
    done = check({"_site/js/old.js": "debugger;\n" + NO_TYPES, "_site/js/worker/old.js": NO_TYPES})
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "text", "fault"),
    [
        (NEW, NO_TYPES, "TS7006"),
        (NEW, 'import { twice } from "./old.js";\ndocument.title = twice(2);\n', "TS2322"),
        (NEW, "debugger;\n", "no-debugger"),
        (NEW, "// @ts-nocheck\n" + NO_TYPES, "no-warning-comments"),
        (WORKER, 'document.title = "";\n', "TS2584"),
        ("site_src/assets/new.mjs", NO_TYPES, "TS7006"),
        ("anywhere/new.mjs", NO_TYPES, "TS7006"),
        (OLD, NO_TYPES + "misspelt();\n", "no-undef"),
        (OLD, "export const twice = Math.abs;\n", f"Take it out of {UNTYPED}"),
    ],
)
def test_a_fault_fails_the_check(check, path, text, fault):
    done = check({path: text})
    assert done.returncode == 1
    assert any(line.startswith(path) and fault in line for line in done.stdout.splitlines()), done.stdout


def wrongly_spared(root):
    """The listed scripts that an earlier list lacks, or that were rewritten since the first."""
    commits = git(root, "log", "--format=%H", "--", UNTYPED).split()
    lists = [git(root, "show", f"{each}:{UNTYPED}").splitlines() for each in commits]
    listed = {line for line in (root / UNTYPED).read_text().splitlines() if line and line[0] != "#"}
    wrong = listed - listed.intersection(*lists)
    for change in git(root, "diff", "--numstat", "--ignore-all-space", commits[-1]).splitlines():
        added, _, path = change.split("\t")
        if path in listed and int(added) > max(SMALL_EDIT, (root / path).read_text().count("\n") / 2):
            wrong.add(path)
    return wrong


@pytest.mark.skipif(not (PROJECT / ".git").exists(), reason="needs the project's history")
def test_no_new_or_rewritten_script_is_spared():
    assert not wrongly_spared(PROJECT), f"Give these types, and take them out of {UNTYPED}."


@pytest.mark.parametrize(
    ("files", "wrong"),
    [
        ({OLD: NO_TYPES + "twice(1);\n"}, set()),
        ({OLD: "twice(1);\n" * 30}, {OLD}),
        ({UNTYPED: f"{OLD}\n{NEW}\n"}, {NEW}),
    ],
    ids=["edited", "rewritten", "added"],
)
def test_history_tells_which_scripts_may_be_spared(tmp_path, files, wrong):
    git(tmp_path, "init")
    for step in (SOUND, files):
        write(tmp_path, step)
        commit(tmp_path)
    assert wrongly_spared(tmp_path) == wrong

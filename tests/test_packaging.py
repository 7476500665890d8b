"""An installed Proofboard needs nothing from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from proofboard.site.build import build_site

CHECKOUT = Path(__file__).resolve().parents[1]


def call(*command, cwd):
    # Git's variables, which are set inside a hook, would point it at the real repository.
    env = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHON"))}
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_from_checkout(names, folder):
    folder.mkdir()
    for name in names:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, folder / name)
    return folder


def as_wheel(source):
    # In isolated mode, the project's build.py does not shadow the `build` package.
    call(sys.executable, "-I", "-m", "build", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_address(source):
    call("git", "init", cwd=source)
    call("git", "add", ".", cwd=source)
    call(
        "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All", cwd=source
    )
    return f"git+{source.as_uri()}"


def install(requirement, folder):
    """Install into a new environment that borrows its dependencies from this one. Returns its programs."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    # Python does not read the .pth files of a folder added this way, so the checkout stays out of reach.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir")
    call(Path(paths["scripts"], "python"), "-m", "pip", "install", *offline, requirement, cwd=folder)
    return Path(paths["scripts"])


@pytest.mark.parametrize("package", [as_wheel, as_git_address])
def test_installed_elsewhere_it_builds_the_same_site_from_data_alone(tmp_path, package):
    packaged = ["pyproject.toml", "README.md", ".gitignore", "build.py", "src", "site_src", "checks"]
    source = copy_from_checkout(packaged, tmp_path / "source")
    programs = install(package(source), tmp_path / "environment")
    shutil.rmtree(source)
    board = copy_from_checkout(["data", "evidence_releases"], tmp_path / "board")

    where = "from proofboard.presentation.bundled import CHECKS; print(CHECKS)"
    assert Path(call(programs / "python", "-c", where, cwd=board).strip()).is_relative_to(programs.parent)
    call(programs / "proofboard", "build", cwd=board)
    call(sys.executable, "-I", "_site/audit.pyz", "_site", cwd=board)

    from_checkout = build_site(board, tmp_path / "from-checkout").folder
    assert (board / "_site/manifest.json").read_text() == (from_checkout / "manifest.json").read_text()


def test_every_dependency_is_pinned_to_a_version_that_the_project_allows():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    pairs = [
        re.fullmatch(r"([\w.-]+)==([\w.]+)", line).groups() for line in lines if not line.startswith("#")
    ]
    pinned = {canonicalize_name(name): version for name, version in pairs}
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pinned[canonicalize_name(needed.name)] in needed.specifier, needed

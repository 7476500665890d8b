"""A board's repository as GitHub holds it, and a runner for the steps of its workflows."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.repositories import commit, git

CHECKOUT = Path(__file__).parents[2]
PROGRAMS = {
    "gh": [sys.executable, "-I", str(Path(__file__).with_name("fake_gh.py"))],
    "proofboard": [sys.executable, "-c", "from proofboard.cli import main; main()"],
}


@dataclass
class Job:
    passed: bool
    log: str
    summary: str
    checkout: Path


class Hub:
    """`clone` is the maintainer's own, and becomes the repository's first commit."""

    def __init__(self, folder, clone):
        self.folder, self.clone, self.remote, self.runs = folder, clone, folder / "hub.git", 0
        git(folder, "init", "--bare", "--initial-branch=main", self.remote)
        self.pulls = []
        (folder / "bin").mkdir()
        for name, command in PROGRAMS.items():
            (folder / "bin" / name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            (folder / "bin" / name).chmod(0o755)
        shutil.copytree(CHECKOUT / ".github", clone / ".github", dirs_exist_ok=True)
        (clone / ".gitignore").write_text("/.proofboard.*\n")
        git(clone, "init", "--initial-branch=main")
        git(clone, "remote", "add", "origin", self.remote)
        self.push()

    @property
    def pulls(self):
        return json.loads((self.remote / "pulls.json").read_text())

    @pulls.setter
    def pulls(self, pulls):
        (self.remote / "pulls.json").write_text(json.dumps(pulls))

    @property
    def pull(self):
        (only,) = (pull for pull in self.pulls if pull["state"] == "open" and not pull["isCrossRepository"])
        return only

    @property
    def branch(self):
        return self.pull["headRefName"]

    def tip(self, branch):
        return git(self.remote, "rev-parse", branch).strip()

    def history(self, branch):
        return git(self.remote, "rev-list", branch).split()

    def switch(self, branch):
        git(self.clone, "fetch", "origin")
        git(self.clone, "checkout", "-B", branch, f"origin/{branch}")

    def push(self):
        """Commit and push as a person, and return the commit."""
        commit(self.clone)
        git(self.clone, "push", "origin", "HEAD")
        return git(self.clone, "rev-parse", "HEAD").strip()

    def end(self, state):
        """Close or squash the open pull request, and leave its branch behind."""
        if state == "merged":
            self.switch("main")
            git(self.clone, "merge", "--squash", f"origin/{self.branch}")
            self.push()
        self.pulls = [pull | {"state": state} if pull == self.pull else pull for pull in self.pulls]

    def run(self, workflow, branch="main", before_last_step=lambda: None, job=None):
        """Run the job of that name, or the workflow's only one."""
        self.runs += 1
        temp = self.folder / f"run-{self.runs}"
        git(self.folder, "clone", "--branch", branch, self.remote, temp / "checkout")
        (temp / "summary").touch()
        runner = {
            "PATH": f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "HUB": str(self.remote),
            "GH_TOKEN": "",
            "RUNNER_TEMP": str(temp),
            "GITHUB_STEP_SUMMARY": str(temp / "summary"),
            "GITHUB_SERVER_URL": "https://hub.example",
            "GITHUB_REPOSITORY": "example/board",
            "GITHUB_REF_NAME": branch,
            "GITHUB_RUN_ID": str(self.runs),
            "GITHUB_RUN_NUMBER": str(self.runs),
            "GITHUB_RUN_ATTEMPT": "1",
        }
        values = {
            "${{ github.token }}": "made-up",
            "${{ secrets.PROOFBOARD_SIGNING_KEY }}": "",
            "${{ github.event.pull_request.base.sha }}": self.tip("main"),
        }
        jobs = yaml.safe_load((CHECKOUT / ".github/workflows" / workflow).read_text())["jobs"]
        (job,) = [jobs[job]] if job else jobs.values()
        steps, passed, log = [step for step in job["steps"] if "run" in step], True, ""
        for step in steps:
            if step is steps[-1]:
                before_last_step()
            if passed or "!cancelled()" in step.get("if", ""):
                given = {
                    name: values[text] for name, text in (job.get("env", {}) | step.get("env", {})).items()
                }
                done = subprocess.run(
                    ["bash", "-ec", step["run"]],
                    cwd=temp / "checkout",
                    env=os.environ | runner | given,
                    capture_output=True,
                    text=True,
                )
                passed, log = passed and done.returncode == 0, log + done.stdout + done.stderr
        return Job(passed, log, (temp / "summary").read_text(encoding="utf-8"), temp / "checkout")

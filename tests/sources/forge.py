"""A made-up evaluator that publishes in a real git repository, and a board that reads it."""

import hashlib
import os
import subprocess
from datetime import UTC, datetime, timedelta

from tests.boards import run
from tests.repositories import GIT_ENVIRONMENT, commit, git
from tests.sources.north import METHODOLOGY, RESULTS, North

HOME = "https://github.com/north/results"
RAW = "https://raw.githubusercontent.com/north/results"
FIRST_DAY = datetime(2026, 2, 1, 23, 30, tzinfo=UTC)


class Link(str):
    """The target of a symbolic link, to publish in place of a file's text."""


class Repository:
    """Git reaches it as `https://github.com/NAME`, and it serves any commit that it holds, as GitHub does."""

    def __init__(self, forge, name):
        self.folder, self.commits = forge / name, 0
        self.folder.mkdir(parents=True)
        git(self.folder, "init", "--bare", "--template=", "--initial-branch=main")
        with (self.folder / "config").open("a") as config:
            config.write("[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n")

    def publish(self, files, ref="refs/heads/main", *, afresh=False):
        """Commit `files` a day after the last commit, and return its id. None removes a file."""
        # Its zone is east of Greenwich, where it is already the next day.
        when = int((FIRST_DAY + timedelta(days=self.commits)).timestamp())
        script = [
            f"commit {ref}\nmark :1\ncommitter North <north@north.example> {when} +0200\ndata 0\n".encode()
        ]
        script += [b"from refs/heads/main^0\n"] if self.commits and not afresh else []
        for path, text in files.items():
            data = text.encode() if isinstance(text, str) else text
            mode = 120000 if isinstance(text, Link) else 100644
            added = b"M %d inline %s\ndata %d\n%s\n" % (mode, path.encode(), len(data or ""), data or b"")
            script.append(b"D %s\n" % path.encode() if text is None else added)
        self.commits += 1
        done = subprocess.run(
            ["git", "fast-import", "--quiet", "--force"],
            input=b"".join([*script, b"\nget-mark :1\n"]),
            cwd=self.folder,
            env=os.environ | GIT_ENVIRONMENT,
            capture_output=True,
            check=True,
        )
        return done.stdout.decode().strip()


def point_git_at(forge, cache, monkeypatch):
    """From now on, the forges' addresses lead to folders."""
    settings = {"GIT_CONFIG_COUNT": "2", "PROOFBOARD_CACHE": str(cache)}
    for number, host in enumerate(("github.com", "huggingface.co")):
        settings[f"GIT_CONFIG_KEY_{number}"] = f"url.{forge.as_uri()}/.insteadOf"
        settings[f"GIT_CONFIG_VALUE_{number}"] = f"https://{host}/"
    for name, value in (GIT_ENVIRONMENT | settings).items():
        monkeypatch.setenv(name, value)


class NorthInGit(North):
    """North's board, whose recipe reads `results.csv` from `upstream`."""

    @classmethod
    def beside(cls, folder):
        north = cls.at(folder / "board")
        north.forge = folder / "forge"
        north.upstream = Repository(north.forge, "north/results")
        north.first = north.upstream.publish({"results.csv": RESULTS})
        north.publishes_at("https://north.example", HOME, RAW)
        return north

    def publishes_at(self, *homes):
        self.write(
            "data/methodology/1.0.yaml", METHODOLOGY.replace("https://north.example", ", ".join(homes))
        )

    def recipe(self, *edits):
        super().recipe(("https://north.example/results.csv", f"{RAW}/HEAD/results.csv"), *edits)

    def command(self, *args, exit_code=0):
        outcome = run(*args, "--root", self.root)
        assert outcome.exit_code == exit_code, outcome.output
        return outcome

    def merge(self):
        """Make what is in the folder the state of the main branch, which a pull request is compared with."""
        git(self.root, "init", "--template=")
        commit(self.root)

    def propose(self, text):
        self.write(
            "evidence_releases/proposal.yaml", f"format: 1\ndate: 2999-01-01\nsummary: Proposed.\n{text}"
        )


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()

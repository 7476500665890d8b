"""A lab adds its row to the board's own table, and the Check and Publish workflows run step by step."""

import json

import pytest

from tests.boards import run
from tests.repositories import git
from tests.starter.hub import Hub

pytestmark = pytest.mark.slow

TABLE = "Model,Puzzles,Essays,self_reported\nAtlas 2,41.5,80.0,no\nComet 1,55.0,62.0,no\n"
LEADER = "Dune 1,90.0,70.0,no\n"


@pytest.fixture
def hub(tmp_path):
    (tmp_path / "results.csv").write_text(TABLE)
    assert run("init", tmp_path / "board", "--from", tmp_path / "results.csv").exit_code == 0
    return Hub(tmp_path, tmp_path / "board")


def submit(hub, row, branch="lab"):
    """Open a pull request that only adds `row`, and return its check."""
    hub.switch("main")
    git(hub.clone, "checkout", "-b", branch)
    with (hub.clone / "results.csv").open("a") as table:
        table.write(row)
    hub.push()
    return hub.run("check.yml", branch)


def merge(hub, branch="lab"):
    """Return the job that records the merge, and the site that is then published."""
    hub.switch("main")
    git(hub.clone, "merge", "--squash", branch)
    hub.push()
    jobs = [hub.run("publish.yml", job=name) for name in ("record", "build")]
    assert all(job.passed for job in jobs), jobs
    return jobs[0], jobs[1].checkout / "_site"


def ranks(site):
    rows = json.loads((site / "api/v1/board.json").read_text())["views"]["overall"]
    return {row["model"]: row["rank"] for row in rows}


def test_the_check_shows_where_a_row_would_stand_and_merging_publishes_it(hub):
    check = submit(hub, LEADER)
    assert check.passed, check
    moves = check.summary.partition("### Who moves")[2].splitlines()
    assert any("dune-1" in line.lower().replace(" ", "-") and "80.0" in line for line in moves), check.summary
    _, site = merge(hub)
    assert ranks(site) == {"dune-1": 1, "atlas-2": 2, "comet-1": 3}

    hub.switch("main")
    assert "2 sealed, 0 in draft" in run("check", "--root", hub.clone).stdout
    assert "traced: 6" in run("trace", "--root", hub.clone).stdout
    verified = run("verify", site, "--root", hub.clone)
    assert verified.exit_code == 0, verified.output
    tip = hub.tip("main")
    assert hub.run("publish.yml", job="record").passed
    assert hub.tip("main") == tip


def test_a_self_reported_row_is_published_with_no_rank(hub):
    assert submit(hub, LEADER.replace("no", "TRUE")).passed
    assert ranks(merge(hub)[1]) == {"atlas-2": 1, "comet-1": 2, "dune-1": None}


@pytest.mark.parametrize(
    "row", ["Dune 1,900,70.0,no\n", "Dune 1,::error::shout,70.0,no\n", "Atlas 2,1,1,no\n"]
)
def test_a_row_that_cannot_be_taken_fails_the_check_and_is_named(hub, row):
    check = submit(hub, row)
    assert not check.passed
    assert "results.csv:4" in check.summary
    assert "shout" not in check.log


def test_on_a_protected_branch_the_row_is_published_as_a_draft(hub):
    submit(hub, LEADER)
    hook = hub.remote / "hooks/pre-receive"
    hook.write_text('#!/bin/sh\ntest -z "$GITHUB_RUN_ID"\n')
    hook.chmod(0o755)
    record, site = merge(hub)
    assert "::warning::The branch is protected" in record.log
    assert ranks(site)["dune-1"] == 1
    assert "This site includes" in (site / "index.html").read_text()

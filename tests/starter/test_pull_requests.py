"""The Update, Check and Trace workflows, run step by step against real repositories."""

import re
import shutil

import pytest

from proofboard.files.writing import user_cache
from tests.boards import run
from tests.repositories import git
from tests.sources.forge import NorthInGit, point_git_at
from tests.sources.north import RESULTS
from tests.starter.hub import Hub

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("jq"), reason="The stand-in for gh needs jq."),
]

IMPORTED = "evidence_releases/imported.yaml"
REGRADED = RESULTS.replace("64.5", "75.5")
ULTRA = "Atlas 2 (ultra),80,1\n"
IGNORE_ULTRA = ("[Comet 1]", "[Comet 1, Atlas 2 (ultra)]")
HOLD = ("hold", "cedar-3", "--reason", "It is being rerun.", "--by", "Editors")
FAILING = "Update the board (failing: do not merge)"


@pytest.fixture
def imported_on():
    """The day of North's first results, which is before the first coverage checkpoint."""
    return "2026-02-02"


@pytest.fixture
def north(tmp_path, monkeypatch, imported_on):
    """A sealed board that says all that North does. Its cache is new, but for the Pyodide runtime."""
    (tmp_path / "cache").mkdir()
    for runtime in user_cache().glob("pyodide-*"):
        (tmp_path / "cache" / runtime.name).symlink_to(runtime)
    point_git_at(tmp_path / "forge", tmp_path / "cache", monkeypatch)
    north = NorthInGit.beside(tmp_path)
    north.command("update", "--release", "imported")
    north.write(IMPORTED, re.sub("(?m)^date: .*", f"date: {imported_on}", north.read(IMPORTED)))
    north.command("release")
    return north


@pytest.fixture
def hub(north, tmp_path):
    return Hub(tmp_path, north.root)


@pytest.fixture
def day(north, hub):
    """North publishes `results`, if any, and the workflow runs."""

    def day(results=None, *, passes=True, **options):
        if results:
            north.upstream.publish({"results.csv": results})
        job = hub.run("update.yml", **options)
        assert job.passed is passes, job.log + job.summary
        return job

    return day


@pytest.fixture
def proposed(north, hub):
    """The values on the open pull request's branch, which must be sealed and hold all of main."""

    def proposed():
        hub.switch(hub.branch)
        assert hub.tip("main") in hub.history(hub.branch)
        assert "0 in draft" in north.command("check", "--since", "origin/main").stdout
        return {model: float(value) for model, value in north.values().items()}

    return proposed


def headings(text):
    return [line.removeprefix("### ") for line in text.splitlines() if line.startswith("### ")]


def test_with_nothing_new_nothing_is_opened_and_a_forks_pull_request_is_left_alone(hub, day):
    fork = {"number": 1, "state": "open", "base": "main", "isCrossRepository": True}
    hub.pulls = forks = [fork | {"headRefName": "proofboard/update-1.1"}]
    day()
    assert hub.pulls == forks
    assert git(hub.remote, "branch").split() == ["*", "main"]


def test_one_pull_request_gathers_every_day_until_it_is_merged(hub, day, proposed):
    main = hub.tip("main")
    day(REGRADED)
    first = hub.tip(hub.branch)
    day()
    assert hub.tip(hub.branch) == first
    day(REGRADED.replace("40", "45.5") + ULTRA)
    assert proposed() == {"atlas-2": 71.2, "birch-1": 75.5, "cedar-3": 45.5}
    assert first in hub.history(hub.branch)
    assert (len(hub.pulls), hub.tip("main")) == (1, main)
    assert hub.pull["title"] == "Update the board (questions: 1)"
    kinds = list(dict.fromkeys(heading.split()[0] for heading in headings(hub.pull["body"])))
    assert kinds == ["Question", "Who", "Results", "What"]
    assert all(text in hub.pull["body"] for text in ("75.5", "45.5", "Atlas 2 (ultra)", "traced: 2"))


@pytest.mark.parametrize("state", ["merged", "closed"])
def test_the_branch_of_a_pull_request_that_has_ended_is_never_touched(hub, day, proposed, state):
    day(REGRADED)
    old = hub.branch
    hub.switch(old)
    persons = hub.push()
    hub.end(state)
    day(REGRADED.replace("40", "45.5"))
    assert (hub.pull["number"], hub.tip(old)) == (2, persons)
    assert proposed() == {"atlas-2": 71.2, "birch-1": 75.5, "cedar-3": 45.5}
    assert ("64.5" in hub.pull["body"]) is (state == "closed")


def test_a_question_alone_opens_a_pull_request_which_closes_once_main_answers_it(north, hub, day):
    day(RESULTS + ULTRA)
    assert "Atlas 2 (ultra)" in hub.pull["body"]
    assert git(hub.remote, "diff", "main", hub.branch) == ""
    north.recipe(IGNORE_ULTRA)
    hub.push()
    day()
    assert [pull["state"] for pull in hub.pulls] == ["closed"]


@pytest.mark.parametrize("imported_on", ["2026-06-01"])
def test_an_overdue_review_is_asked_for(hub, day):
    day()
    assert headings(hub.pull["body"])[0] == "A written review is overdue"


def test_when_main_moves_the_workflows_own_commits_are_made_afresh(north, hub, day, proposed):
    day(REGRADED)
    north.command(*HOLD)
    north.command("release")
    hub.push()
    day()
    assert proposed()["birch-1"] == 75.5
    assert (len(hub.pulls), len(hub.history(f"main..{hub.branch}"))) == (1, 1)


def test_a_persons_answer_is_built_on_even_after_main_has_sealed(north, hub, day, proposed):
    day(REGRADED + ULTRA)
    hub.switch(hub.branch)
    north.recipe(IGNORE_ULTRA)
    answer = hub.push()
    hub.switch("main")
    north.command(*HOLD)
    north.command("release")
    hub.push()
    day(REGRADED.replace("71.20", "72.5") + ULTRA)
    assert answer in hub.history(hub.branch)
    assert proposed() == {"atlas-2": 72.5, "birch-1": 75.5, "cedar-3": 40}
    assert hub.pull["title"] == "Update the board"


def test_a_conflict_with_a_persons_commit_is_left_to_them(north, hub, day):
    day(RESULTS + ULTRA)
    hub.switch(hub.branch)
    north.recipe(IGNORE_ULTRA)
    answer = hub.push()
    hub.switch("main")
    north.recipe(("[Comet 1]", "[Comet 1, Comet 2]"))
    hub.push()
    day(REGRADED, passes=False)
    assert (hub.tip(hub.branch), hub.pull["title"]) == (answer, FAILING)
    assert hub.pull["body"].startswith("### Merge main into this branch")
    assert "data/imports/north.yaml" in hub.pull["body"]


def test_a_persons_push_during_the_run_is_kept(hub, day):
    day(RESULTS + ULTRA)
    hub.switch(hub.branch)
    pushed = []
    job = day(REGRADED, passes=False, before_last_step=lambda: pushed.append(hub.push()))
    assert [hub.tip(hub.branch)] == pushed
    assert "::error::The push was refused" in job.log


def test_a_merge_during_the_run_stops_it(hub, day):
    day(RESULTS + ULTRA)
    branch, tip = hub.branch, hub.tip(hub.branch)
    day(REGRADED, passes=False, before_last_step=lambda: hub.end("merged"))
    assert hub.tip(branch) == tip


def test_what_fails_to_trace_is_said_first_by_both_workflows_and_is_not_sealed(north, hub, day):
    day(RESULTS + ULTRA)
    hub.switch(hub.branch)
    north.recipe(("setting: high", "setting: max"))
    hub.push()
    day(REGRADED, passes=False)
    assert hub.pull["title"] == FAILING
    assert hub.pull["body"].startswith("### The trace fails")
    assert "'Atlas 2 (high)'" in hub.pull["body"]
    changed = git(hub.remote, "diff", "--name-only", "main", hub.branch, "--", "evidence_releases").split()
    assert [name.rpartition(".")[2] for name in changed] == ["yaml"]
    check = hub.run("check.yml", hub.branch)
    assert not check.passed
    assert headings(check.summary)[0] == "These fail"
    assert "What changes" in headings(check.summary)


def test_the_weekly_trace_fails_on_a_sealed_value_that_no_pull_request_touches(north, hub):
    job = hub.run("trace.yml")
    assert job.passed, job.log + job.summary
    assert "traced" in job.summary
    assert not git(job.checkout, "status", "--porcelain")
    north.recipe(("setting: high", "setting: max"))
    hub.push()
    job = hub.run("trace.yml")
    assert not job.passed
    assert job.log.startswith("::error::The board does not trace")
    assert headings(job.summary)[0] == "These fail"


def test_a_site_that_does_not_build_fails_the_pull_request(north, hub, day):
    north.write("site_src/templates/base.html", "{% broken")
    hub.push()
    day(REGRADED, passes=False)
    assert hub.pull["title"] == FAILING
    assert "base.html" in hub.pull["body"]


def test_a_refused_board_fails_the_run_and_opens_nothing(north, hub, day):
    north.write(
        "evidence_releases/first.yaml", north.read("evidence_releases/first.yaml").replace("Birch", "Ash")
    )
    hub.push()
    assert "seal_broken" in day(REGRADED, passes=False).summary
    assert hub.pulls == []


def test_without_the_setting_the_run_names_it_and_leaves_no_branch(hub, day):
    (hub.remote / "forbidden").touch()
    assert "allow GitHub Actions to create" in day(REGRADED, passes=False).log
    assert git(hub.remote, "branch").split() == ["*", "main"]


def test_labels_stay_text_and_too_many_are_cut_between_lines(hub, day, tmp_path):
    label = "Atlas 2 $(touch made) `touch made` ::error::shout"
    many = "".join(f"Birch 1 variant{'x' * number},1,1\n" for number in range(1, 150))
    job = day(f"{RESULTS}{label},80,1\n{many}")
    *kept, _, last = hub.pull["body"].splitlines()
    assert label in job.summary
    assert "shout" not in job.log
    assert not list(tmp_path.rglob("made"))
    assert last.startswith("This is cut short.")
    assert job.summary.splitlines()[: len(kept)] == kept


def test_a_new_board_passes_each_workflow(north, tmp_path):
    (tmp_path / "new").mkdir()
    run("init", tmp_path / "new/board")
    hub = Hub(tmp_path / "new", tmp_path / "new/board")
    job = hub.run("update.yml")
    assert job.passed, job.log + job.summary
    assert git(hub.remote, "diff", "--name-only", "main", hub.branch) == "evidence_releases/ledger.lock\n"
    assert hub.run("check.yml", hub.branch).passed
    assert hub.run("trace.yml").passed

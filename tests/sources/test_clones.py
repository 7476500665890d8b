"""Damage in the cache, symbolic links and tags."""

import shutil

import pytest

from proofboard.files.problems import Refused
from proofboard.outside import git as outside_git
from proofboard.sources import published
from tests.repositories import git
from tests.sources.forge import HOME, RAW, Link
from tests.sources.north import RESULTS

pytestmark = pytest.mark.slow

REGRADED = RESULTS.replace("64.5", "66")


def birch(north, rest="HEAD/results.csv"):
    """Its value and its address once imported, by which time the whole board must trace."""
    north.recipe((f"{RAW}/HEAD/results.csv", f"{RAW}/{rest}"))
    north.command("import", "north")
    assert "traced: 3" in north.command("trace").stdout
    [result] = (each for each in north.live() if each.key.model == "birch-1")
    return result.value, result.source.url.removeprefix(f"{HOME}/blob/")


@pytest.mark.parametrize(
    ("pattern", "change"),
    [
        pytest.param("objects/pack/*.pack", lambda data: data[:-30], id="cut packs"),
        pytest.param("objects/pack/*.pack", lambda data: data[:20] + b"????" + data[24:], id="changed packs"),
        pytest.param("refs/heads/main", lambda _: b"", id="an empty ref"),
        pytest.param("config", lambda _: b"[", id="a cut config"),
        pytest.param("HEAD", None, id="no HEAD"),
    ],
)
def test_a_damaged_clone_is_fetched_again(in_git, tmp_path, pattern, change):
    before = birch(in_git)
    damaged = list(tmp_path.glob(f"cache/git/*/{pattern}"))
    assert damaged
    for path in damaged:
        data = path.read_bytes()
        path.unlink()
        if change:
            path.write_bytes(change(data))
    assert birch(in_git) == before


def test_a_sound_clone_is_kept_even_while_its_repository_is_out_of_reach(in_git, tmp_path):
    birch(in_git)
    packs = {path: path.stat().st_mtime_ns for path in tmp_path.glob("cache/git/*/objects/pack/*.idx")}
    shutil.move(in_git.forge, tmp_path / "away")
    in_git.command("trace", exit_code=1)
    shutil.move(tmp_path / "away", in_git.forge)
    birch(in_git)
    assert packs
    assert packs == {path: path.stat().st_mtime_ns for path in packs}


def test_a_link_is_cited_at_the_last_change_to_it_or_to_its_file(in_git):
    publish = in_git.upstream.publish
    publish({"runs/1.csv": RESULTS, "runs/2.csv": REGRADED, "results.csv": Link("runs/1.csv")})
    moved = publish({"results.csv": Link("./runs/../runs/2.csv")})
    publish({"runs/1.csv": None})
    assert birch(in_git) == ("66", f"{moved}/results.csv")
    edited = publish({"runs/2.csv": RESULTS.replace("64.5", "65")})
    assert birch(in_git) == ("65", f"{edited}/results.csv")


@pytest.mark.parametrize("path", ["site/latest/r.csv", "site/*/r.csv", "site/latest/*.csv"])
def test_a_file_is_read_through_linked_folders(in_git, path):
    links = {"site/latest": Link("../current/"), "current": Link("runs/2"), "runs/2/r.csv": Link("../r.txt")}
    commit = in_git.upstream.publish({"runs/r.txt": REGRADED, **links})
    assert birch(in_git, f"HEAD/{path}") == ("66", f"{commit}/site/latest/r.csv")


def test_a_pattern_that_matches_a_file_and_a_link_to_it_reads_it_once(in_git):
    commit = in_git.upstream.publish({"runs/z/r.csv": REGRADED, "runs/latest": Link("z")})
    assert birch(in_git, "HEAD/runs/*/r.csv") == ("66", f"{commit}/runs/z/r.csv")


def test_a_link_to_a_file_in_lfs_is_downloaded_from_where_it_leads(in_git, monkeypatch):
    pointer = "version https://git-lfs.github.com/spec/v1\nsize 9\n"
    commit = in_git.upstream.publish({"large.csv": pointer, "results.csv": Link("large.csv")})
    served = {f"{HOME}/raw/{commit}/large.csv": REGRADED.encode()}
    monkeypatch.setattr(published.Upstreams, "_download", lambda _, url: served[url])
    assert birch(in_git)[0] == "66"


@pytest.mark.parametrize(
    "target",
    ["/results.csv", "../../results.csv", "gone.csv", "link", ".", "../results.csv/x", "x" * 5000],
    ids=len,
)
def test_a_link_that_leads_outside_or_nowhere_or_round_is_no_file(in_git, target):
    commit = in_git.upstream.publish({"a/link": Link(target), "a/sound": Link("../results.csv")})
    assert list(outside_git.Clone(HOME).files(commit, "a")) == ["a/sound"]


def test_links_that_multiply_end_at_the_limit(in_git, monkeypatch):
    monkeypatch.setattr(outside_git, "MOST_LINKED", 1000)
    links = {f"{depth}/{name}": Link(f"../{depth + 1}") for depth in range(30) for name in "ab"}
    commit = in_git.upstream.publish(links)
    with pytest.raises(Refused, match="limit of 1,000 paths"):
        outside_git.Clone(HOME).files(commit, "0")


@pytest.mark.parametrize("how", [(), ("-a", "-m", "The paper's results")])
def test_a_commit_that_only_a_tag_holds_traces_until_the_tag_goes(in_git, how):
    commit = in_git.upstream.publish({"results.csv": REGRADED}, "refs/pull/1/head")
    git(in_git.upstream.folder, "tag", *how, "v1", commit)
    assert birch(in_git, "v1/results.csv") == ("66", f"{commit}/results.csv")
    git(in_git.upstream.folder, "tag", "-d", "v1")
    in_git.recipe()
    assert "No branch or tag of the evaluator's" in in_git.command("trace", exit_code=1).stderr

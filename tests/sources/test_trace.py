"""Each test is a pull request against a board that was imported from a real repository."""

import json
import shutil

import pytest

from proofboard.outside import git as outside_git
from proofboard.sources import published
from tests.sources.forge import HOME, RAW, Repository, sha256
from tests.sources.north import RESULTS

pytestmark = pytest.mark.slow

OLD_VERSION = RESULTS.replace("64.5", "88.8")
REGRADED = RESULTS.replace("64.5", "66.0")
BIRCH = 'model: birch-1, test: puzzles, version: "2"'
CEDAR_MAPPED = "  Cedar 3: {model: cedar-3}\n"


@pytest.fixture
def north(in_git):
    in_git.second = in_git.upstream.publish({"version-1.csv": OLD_VERSION})
    in_git.command("import", "north", "--release", "imported")
    in_git.merge()
    return in_git


def claim(north, row, url=None, file=RESULTS):
    """Propose one result. `file` is the text whose hash it cites, if it cites one."""
    url = url or f"{HOME}/blob/{north.first}/results.csv"
    digest = f'    sha256: "{sha256(file)}"\n' if file else ""
    source = f"sources:\n  - url: {url}\n    as_of: 2026-02-01\n{digest}"
    north.propose(f"{source}    results:\n      - {{{row}, revision: Changed.}}\n")


def withdraw(north, model, more=""):
    north.propose(f'withdrawals:\n  - {{model: {model}, test: puzzles, version: "2", {more}reason: Gone.}}\n')


def traced(north, *options, exit_code):
    """Each result's state by its model, and each problem's kind and label."""
    before = north.files()
    report = json.loads(north.command("trace", "--json", *options, exit_code=exit_code).stdout)
    assert north.files() == before
    states = {each["model"]: each["state"] for each in report["results"]}
    return states, [(each["kind"], each["label"]) for each in report["problems"]]


def passes(north):
    states, problems = traced(north, "--since", "HEAD", exit_code=0)
    assert problems == []
    return states


def fails(north):
    return traced(north, "--since", "HEAD", exit_code=1)


def test_an_imported_board_is_traced_and_stays_so_after_the_file_moves_on(north):
    everything = dict.fromkeys(("atlas-2", "birch-1", "cedar-3"), "traced")
    assert traced(north, exit_code=0) == (everything, [])
    north.upstream.publish({"results.csv": None, "moved.csv": REGRADED})
    assert traced(north, exit_code=0) == (everything, [])


def test_with_no_change_nothing_is_looked_at_and_nothing_is_fetched(north):
    shutil.rmtree(north.forge)
    assert passes(north) == {}


def test_a_changed_digit_is_shown_with_both_lines_and_both_numbers(north):
    claim(north, f"{BIRCH}, value: 84.5, cost_usd: 0.5")
    assert fails(north) == ({"birch-1": "contradicted"}, [])
    said = north.command("trace", exit_code=1).stderr
    assert said.startswith("evidence_releases/proposal.yaml:9: differs: birch-1 on puzzles")
    assert f"{north.first}/results.csv:3: value is 84.5 here and 64.5 there" in said


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(
            'model: atlas-2, test: puzzles, version: "2", setting: max, value: 71.20', id="invented"
        ),
        pytest.param(f"{BIRCH}, value: 71.20, cost_usd: 1.250", id="another model's row"),
        pytest.param(f"{BIRCH}, value: 0.5, cost_usd: 0.5", id="another column"),
        pytest.param(f"{BIRCH}, cost_usd: 0.5", id="its value left out"),
        pytest.param(f"{BIRCH}, value: 64.5, cost_usd: 0.1", id="a false cost"),
        pytest.param(f"{BIRCH}, value: 64.5, cost_usd: 0.5, served: fallback_off", id="served otherwise"),
    ],
)
def test_a_row_that_the_cited_file_does_not_hold_is_contradicted(north, row):
    claim(north, row)
    assert list(fails(north)[0].values()) == ["contradicted"]


def test_another_versions_file_proves_nothing(north):
    claim(north, f"{BIRCH}, value: 88.8", f"{HOME}/blob/{north.second}/version-1.csv", OLD_VERSION)
    assert fails(north) == ({"birch-1": "contradicted"}, [])


@pytest.mark.parametrize("digits", [40, 8])
def test_a_commit_that_only_a_fork_has_proves_nothing(north, digits):
    forged = north.upstream.publish({"results.csv": OLD_VERSION}, "refs/pull/1/head")
    claim(north, f"{BIRCH}, value: 88.8", f"{HOME}/blob/{forged[:digits]}/results.csv", OLD_VERSION)
    assert fails(north) == ({"birch-1": "contradicted"}, [])


def test_without_git_no_commit_is_taken_for_the_evaluators(north, monkeypatch):
    monkeypatch.setattr(outside_git, "is_installed", lambda: False)
    served = {f"{RAW}/HEAD/results.csv": RESULTS, f"{RAW}/{'f' * 40}/results.csv": OLD_VERSION}
    monkeypatch.setattr(published.Upstreams, "_download", lambda _, url: served[url].encode())
    claim(north, f"{BIRCH}, value: 88.8", f"{HOME}/blob/{'f' * 40}/results.csv", OLD_VERSION)
    states = {"atlas-2": "still_shown", "birch-1": "contradicted", "cedar-3": "still_shown"}
    assert traced(north, exit_code=1) == (states, [])
    north.recipe(("HEAD", "f" * 40))
    assert set(traced(north, exit_code=1)[0].values()) == {"unreachable"}


def test_a_false_number_does_not_pass_by_leaving_off_its_hash(north):
    claim(north, f"{BIRCH}, value: 84.5", file=None)
    assert fails(north) == ({"birch-1": "contradicted"}, [])


def test_a_true_number_with_a_false_hash_is_contradicted_by_the_commit(north):
    claim(north, f"{BIRCH}, value: 64.5", file=REGRADED)
    assert fails(north) == ({"birch-1": "contradicted"}, [])


def test_a_recipe_edited_to_fit_one_result_no_longer_explains_the_others(north):
    north.recipe(("value: score", "value: cost"))
    claim(north, f"{BIRCH}, value: 0.5")
    assert fails(north)[0] == {"atlas-2": "contradicted", "birch-1": "traced", "cedar-3": "contradicted"}


def test_a_recipe_pointed_at_somebody_elses_file_bears_nothing_out(north):
    Repository(north.forge, "stranger/results").publish({"results.csv": OLD_VERSION})
    north.recipe(("north/results", "stranger/results"))
    claim(north, f"{BIRCH}, value: 88.8", file=None)
    assert fails(north)[0]["birch-1"] == "contradicted"


def test_a_recipe_that_names_a_new_file_is_put_before_a_person(north):
    north.recipe(("reads:", f"formerly: [{RAW}/HEAD/version-1.csv]\nreads:"))
    claim(north, f"{BIRCH}, value: 88.8", f"{HOME}/blob/{north.second}/version-1.csv", OLD_VERSION)
    report = north.command("trace", "--since", "HEAD", "--format", "markdown").stdout
    assert report.startswith("### A person must look at these\n")
    assert "data/imports/north.yaml:3: `formerly` has changed." in report
    assert "The evaluator has moved on." in report


def test_an_ignored_label_is_hidden_until_the_recipe_says_why(north):
    withdraw(north, "cedar-3")
    north.recipe((CEDAR_MAPPED, ""), ("[Comet 1]", "[Comet 1, CEDAR-3, Cedar 3]"))
    assert fails(north)[1] == [("hidden", "CEDAR-3"), ("hidden", "Cedar 3"), ("withdrawn", "Cedar 3")]
    north.recipe((CEDAR_MAPPED, ""), ("[Comet 1]", "[Comet 1, {label: Cedar 3, reason: Another model.}]"))
    passes(north)
    assert "The reason: 'Another model.'" in north.command("trace", "--since", "HEAD").stdout


def test_a_model_that_enters_while_its_label_is_ignored_is_hidden(north):
    north.propose("models: [{id: comet-1, name: Comet 1, provider: Example Labs, released: 2026-01-01}]\n")
    assert fails(north) == ({}, [("hidden", "Comet 1")])


def test_a_label_mapped_to_another_setting_is_mislabelled_until_a_note_says_why(north):
    north.recipe(("setting: high}", "setting: max}"))
    north.command("import", "north", "--release", "later")
    assert fails(north)[1] == [("mislabelled", "Atlas 2 (high)"), ("withdrawn", "Atlas 2 (high)")]
    north.recipe(("setting: high}", "setting: max, note: North's high is the maker's max.}"))
    assert set(passes(north).values()) == {"traced"}


@pytest.mark.parametrize(
    "edits",
    [
        pytest.param([], id="the recipe as it was"),
        pytest.param([(CEDAR_MAPPED, "")], id="its label dropped"),
        pytest.param([("label: model", "label: model\nwhere: {cost: 0.5}")], id="filtered out"),
        pytest.param([("{model: cedar-3}", "{model: cedar-3, origin: lab}")], id="put down to the lab"),
    ],
)
def test_a_row_that_is_still_shown_cannot_be_withdrawn(north, edits):
    north.recipe(*edits)
    withdraw(north, "cedar-3")
    assert fails(north)[1] == [("withdrawn", "Cedar 3")]


def test_citing_somebody_elses_page_withdraws_a_result_too(north):
    claim(north, f"{BIRCH}, value: 64.5", "https://blog.example/north")
    assert fails(north) == ({}, [("withdrawn", "Birch 1")])


def test_a_withdrawal_does_not_pass_while_the_file_cannot_be_read(north):
    withdraw(north, "cedar-3")
    shutil.rmtree(north.forge)
    assert fails(north) == ({"cedar-3": "unreachable"}, [])


def test_an_honest_import_passes_with_its_revision_and_its_withdrawal(north):
    north.upstream.publish({"results.csv": REGRADED.replace("Cedar 3,40,3\n", "")})
    north.command("import", "north", "--release", "later")
    assert passes(north) == {"birch-1": "traced"}
    assert "A person" not in north.command("trace", "--since", "HEAD").stdout


def test_an_honest_typed_revision_passes(north):
    north.upstream.publish({"results.csv": REGRADED})
    north.command("revise", "birch-1", "puzzles", "66", "--reason", "Graded again.")
    assert passes(north) == {"birch-1": "still_shown"}


@pytest.mark.parametrize(("kept", "state"), [(CEDAR_MAPPED, "traced"), ("", "still_shown")])
def test_a_renamed_label_passes(north, kept, state):
    north.upstream.publish({"results.csv": RESULTS.replace("Cedar 3", "cedar-3 🔥")})
    north.recipe((CEDAR_MAPPED, f"{kept}  cedar-3 🔥: {{model: cedar-3}}\n"))
    assert passes(north)["cedar-3"] == state


def test_a_rewritten_history_passes_though_the_cache_still_holds_the_old_one(north):
    north.upstream.publish({"results.csv": RESULTS + "Dune 1,5,5\n"}, afresh=True)
    assert set(traced(north, exit_code=0)[0].values()) == {"still_shown"}


def test_a_dead_repository_is_unreachable_and_contradicts_nothing(north):
    shutil.rmtree(north.forge)
    assert set(traced(north, exit_code=1)[0].values()) == {"unreachable"}


def test_a_figure_from_a_listed_blog_post_or_a_test_with_no_recipe_is_left_to_a_person(north):
    claim(north, f"{BIRCH}, value: 90", "https://north.example/blog#birch", file=None)
    assert fails(north)[0] == {"birch-1": "contradicted"}
    north.recipe(("reads:", "typed: [https://north.example/blog]\nreads:"))
    assert passes(north)["birch-1"] == "typed"
    (north.root / "data/imports/north.yaml").unlink()
    assert set(passes(north).values()) == {"typed"}


def test_listing_the_recipes_own_file_as_typed_excuses_nothing(north):
    north.recipe(("reads:", f"typed: [{HOME}/blob/main/results.csv]\nreads:"))
    claim(north, f"{BIRCH}, value: 90", f"{HOME}/blob/main/results.csv", file=None)
    assert fails(north)[0]["birch-1"] == "contradicted"


def test_a_line_that_points_at_another_row_is_put_before_a_person(north):
    claim(north, f"{BIRCH}, value: 64.5, line: 2")
    assert "It gives line 2" in north.command("trace", "--since", "HEAD").stdout


def test_the_summary_puts_failures_first_and_keeps_a_label_as_text(north):
    north.recipe(("[Comet 1]", '[Comet 1, "@Cedar [3]"]'))
    report = north.command("trace", "--since", "HEAD", "--format", "markdown", exit_code=1).stdout
    assert report.startswith(
        "### These fail\n\n- `` data/imports/north.yaml:11: The label '@Cedar [3]' is hidden"
    )


def test_each_repository_is_fetched_once_and_each_file_parsed_once(north, monkeypatch):
    north.upstream.publish({"results.csv": REGRADED})
    north.command("import", "north", "--release", "later")
    clones, parses = [], []
    clone, parse = outside_git.Clone, published.read_table
    monkeypatch.setattr(outside_git, "Clone", lambda url: clones.append(url) or clone(url))
    monkeypatch.setattr(published, "read_table", lambda data, *etc: parses.append(data) or parse(data, *etc))
    north.command("trace", "--since", "HEAD~0")
    assert (clones, parses) == ([HOME], [REGRADED.encode()])

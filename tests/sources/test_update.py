"""A board with two evaluators and a catalogue, each in a real repository."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

from proofboard.files.writing import PENDING
from tests.sources.forge import HOME, RAW, Repository
from tests.sources.north import METHODOLOGY, RESULTS

pytestmark = pytest.mark.slow

SOUTH = "https://github.com/south/essays"
ESSAYS = "name,score\nBirch 1,50\n"
POLICY = (
    "format: 1\ncatalogue: https://github.com/all/models\nadmit: {tests: 2, released_since: 2025-11-01}\n"
)


def entry(name, released="2026-02-01", more=""):
    facts = f"open_weights = true\n{more}[limit]\ncontext = 200_000\n"
    return f'name = "{name}"\nrelease_date = "{released}"\n{facts}'


CATALOGUE = {
    "models/labs/dune-2.toml": entry("Dune 2", more='license = "Example 1.0"\n'),
    "models/labs/dune-1.toml": entry("Dune 1", "2025-01-01"),
    "models/labs/elm-1.toml": entry("Elm 1", "2026-01"),
    "models/labs/birch-1.toml": entry("Birch 1 (latest)"),
    "models/labs/birch-1-pro.toml": entry("Birch 1 Pro"),
    "models/labs/birch-1-preview.toml": entry("Birch 1 Preview"),
    "models/labs/broken.toml": "name = ",
    "providers/examplelabs/models/dune-2.toml": (
        'base_model = "labs/dune-2"\nreasoning_options = [{type = "effort", values = ["high", "low"]}]\n'
        "[cost]\ninput = 1.50\noutput = 6\n"
    ),
    "providers/reseller/models/birch-1.toml": 'base_model = "labs/birch-1"\n[cost]\ninput = 9\noutput = 9\n',
}


@pytest.fixture
def north(in_git):
    """Up to date with both evaluators."""
    south = f"  south: {{name: South, publishes_at: [{SOUTH}]}}\nparts:"
    essays = '  essays: {name: Essays, version: "1", evaluator: south, part: skill}\nside_boards:'
    text = METHODOLOGY.replace("https://north.example", HOME).replace("parts:", south)
    in_git.write("data/methodology/1.0.yaml", text.replace("side_boards:", essays))
    recipe = f"fetch: [{SOUTH}/blob/main/e.csv]\nreads: csv\nlabel: name\n"
    in_git.write(
        "data/imports/south.yaml", f'format: 1\n{recipe}tests: {{essays: {{version: "1", value: score}}}}\n'
    )
    in_git.south = Repository(in_git.forge, "south/essays")
    in_git.south.publish({"e.csv": ESSAYS})
    assert counts(update(in_git)) == (4, 0, 0)
    return in_git


@pytest.fixture
def catalogued(north):
    north.catalogue = Repository(north.forge, "all/models")
    north.catalogue.publish(CATALOGUE)
    north.write("data/updates.yaml", POLICY)
    return north


def update(north, *asked):
    """Update, and check that exactly these kinds of question are asked."""
    report = json.loads(north.command("update", "--json", exit_code=3 if asked else 0).stdout)
    assert [question["kind"] for question in report["questions"]] == list(asked)
    return report


def counts(report):
    return report["new"], report["revised"], report["withdrawn"]


def publish(north, puzzles="", essays=""):
    north.upstream.publish({"results.csv": RESULTS + puzzles})
    north.south.publish({"e.csv": ESSAYS + essays})


def answer(north, report, case):
    """Do as the first question says for this case."""
    question = report["questions"][0]
    [typed] = [each["type"] for each in question["answers"] if case in each["case"]]
    north.command(*shlex.split(typed)[1:])


def model(north, name):
    return north.board().assessments[name].model


def test_one_draft_says_what_came_from_whom_and_who_moved_and_a_second_run_changes_nothing(north):
    north.upstream.publish({"results.csv": RESULTS.replace("64.5", "66").replace("Cedar 3,40,3\n", "")})
    north.south.publish({"e.csv": ESSAYS + "atlas-2-max-effort,70\nUnheard Of,1\n"})
    report = update(north)
    assert (counts(report), report["unknown_labels"]) == ((1, 1, 1), 1)
    assert [release.id for release in north.releases()[2:]] == [report["release"]]
    assert north.releases()[-1].summary == (
        "From North, as of 2026-02-02: 1 revised, 1 withdrawn. From South, as of 2026-02-02: 1 new. "
        "Up in Score: Birch 1. Changed standing in Score: Atlas 2."
    )
    assert "atlas-2-max-effort: {model: atlas-2, setting: max}" in north.read("data/imports/south.yaml")
    before = north.files()
    assert update(north)["release"] is None
    assert north.files() == before
    assert "traced: 4" in north.command("trace").stdout


def test_a_renamed_label_edits_the_recipe_and_writes_no_release(north):
    north.upstream.publish(
        {"results.csv": RESULTS.replace(" (high)", "-high 🔥").replace("Birch 1", "birch_1")}
    )
    assert update(north)["release"] is None
    assert "birch_1: {model: birch-1}" in north.read("data/imports/north.yaml")
    assert "# checked against North's page" in north.read("data/imports/north.yaml")


def test_a_mapping_in_the_recipe_wins(north):
    north.recipe(
        ("  Birch 1:", "  Atlas 2 (low): {model: atlas-2, setting: max, note: North says so.}\n  Birch 1:")
    )
    publish(north, "Atlas 2 (low),90,1\n")
    update(north)
    assert north.board().assessments["atlas-2"].counted["puzzles"].result.key.setting == "max"


@pytest.mark.parametrize(("case", "new"), [("by another name", 2), ("leave it out", 0)])
def test_one_question_covers_a_name_at_every_setting_and_evaluator_and_is_not_asked_again(north, case, new):
    publish(
        north,
        "Atlas 2 Ultra (low),90,1\nAtlas 2.5,1,1\n",
        "example-labs/atlas-2-ultra@reasoning=max,90\nCedar 3,9\n",
    )
    report = update(north, "label")
    assert (report["questions"][0]["label"], counts(report)) == ("Atlas 2 Ultra (low)", (1, 0, 0))
    answer(north, report, case)
    assert counts(update(north)) == (new, 0, 0)


def test_a_new_setting_is_listed_where_its_place_is_certain_and_else_asked_about(north):
    publish(north, "Atlas 2 (xhigh),80,1\nAtlas 2 Thinking 16K,75,1\n")
    report = update(north, "label")
    assert model(north, "atlas-2").settings == ("low", "high", "xhigh", "max")
    assert "xhigh" in model(north, "atlas-2").revision
    answer(north, report, "in order")
    assert counts(update(north)) == (1, 0, 0)


def test_a_first_setting_is_asked_about_since_it_would_set_the_other_rows_aside(north):
    publish(north, "Birch 1 (high),70,1\n")
    report = update(north, "label")
    assert (counts(report), model(north, "birch-1").settings) == ((0, 0, 0), ())
    answer(north, report, "To list the setting")
    assert counts(update(north)) == (1, 0, 0)


def test_a_word_that_is_left_over_may_be_a_setting(north):
    publish(north, "Atlas 2 (ultra),70,1\n")
    answer(north, update(north, "label"), "If that is a setting")
    assert counts(update(north)) == (1, 0, 0)
    assert model(north, "atlas-2").settings[-1] == "ultra"


def test_a_setting_that_a_row_states_is_listed_too(north):
    north.recipe(
        ("label: model", "label: model\nsetting: effort"),
        ("Atlas 2 (high): {model: atlas-2, setting: high}", "Atlas 2: {model: atlas-2}"),
    )
    rows = "Atlas 2,71.20,1.250,high\nAtlas 2,9,1,medium\nAtlas 2,9,1,enabled\n"
    rows += "Birch 1,64.5,0.5,\nCedar 3,40,3,\n"
    north.upstream.publish({"results.csv": "model,score,cost,effort\n" + rows})
    assert counts(update(north, "label")) == (1, 0, 0)
    assert model(north, "atlas-2").settings == ("low", "medium", "high", "max")


def test_a_new_label_whose_row_is_faulty_or_a_rival_holds_up_nothing_else(north):
    publish(north, "Atlas 2 (max),soon,1\nbirch-1,99,1\nAtlas 2 (low),60,1\n")
    assert counts(update(north, "label", "label")) == (1, 0, 0)
    assert north.command("trace").exit_code == 0


def cut_off(north):
    north.upstream.publish({"results.csv": RESULTS[: RESULTS.index("Birch")].replace("71.20", "7")})


def cut_in_a_row(north):
    north.upstream.publish({"results.csv": RESULTS[: RESULTS.index("dar 3")]})


def version_inside(north):
    north.recipe(("label: model", "label: model\nexpect: {edition: '2'}"))
    rows = "model,score,cost,edition\nAtlas 2 (high),1,1,3\nBirch 1,1,1,3\n"
    north.upstream.publish({"results.csv": rows})


def version_beside(north):
    north.recipe(("label: model", "label: model\nwatch: results*.csv"))
    north.upstream.publish({"results-3.csv": RESULTS.replace("64.5", "1")})


@pytest.mark.parametrize(
    ("trouble", "kind"),
    [
        (cut_off, "mass_withdrawal"),
        (cut_in_a_row, "mass_withdrawal"),
        (version_inside, "new_version"),
        (version_beside, "new_version"),
        (lambda north: shutil.rmtree(north.upstream.folder), "unreadable"),
        (lambda north: north.upstream.publish({"results.csv": "<h1>Moved</h1>\n"}), "unreadable"),
        (lambda north: north.upstream.publish({"results.csv": RESULTS.replace("64.5", "6x")}), "unreadable"),
    ],
)
def test_one_evaluators_trouble_leaves_its_results_alone_and_holds_up_no_other(north, trouble, kind):
    standing = {result.key: result for result in north.live() if result.key.test == "puzzles"}
    trouble(north)
    north.south.publish({"e.csv": ESSAYS.replace("50", "55")})
    report = update(north, kind)
    assert counts(report) == (0, 1, 0)
    assert {result.key: result for result in north.live() if result.key.test == "puzzles"} == standing
    answer(north, report, "To stay" if kind == "new_version" else "To wait")
    assert update(north)["release"] is None


def test_a_broken_recipe_holds_up_no_other(north):
    north.write("data/imports/north.yaml", "format: 1\nreads: [")
    north.south.publish({"e.csv": ESSAYS.replace("50", "55")})
    assert counts(update(north, "unreadable")) == (0, 1, 0)


def test_an_older_version_that_is_added_late_is_no_new_one(north):
    north.recipe((f"{RAW}/HEAD/results.csv]", f"{RAW}/HEAD/t_2026_06.csv]\nwatch: t_*.csv"))
    north.upstream.publish({"t_2026_06.csv": RESULTS})
    north.upstream.publish({"t_2026_01.csv": RESULTS})
    update(north)


def test_trouble_that_has_passed_is_asked_about_when_it_comes_again(north):
    north.upstream.publish({"results.csv": None})
    answer(north, update(north, "unreadable"), "To wait")
    north.upstream.publish({"results.csv": RESULTS})
    update(north)
    north.upstream.publish({"results.csv": None})
    update(north, "unreadable")


def test_a_mass_withdrawal_that_is_real_takes_one_command(north):
    cut_off(north)
    answer(north, update(north, "mass_withdrawal"), "really gone")
    assert update(north)["release"] is None


def test_a_refused_board_is_not_written_to(north):
    publish(north, "Atlas 2 (max),90,1\n")
    north.write("data/updates.yaml", "format: 1\nadmit: {tests: 0}\n")
    before = north.files()
    assert "data/updates.yaml:2: invalid" in north.command("update", exit_code=1).stderr
    assert north.files() == before


def test_a_named_draft_is_extended_and_keeps_what_was_typed(north):
    north.propose("")
    for puzzles in ("Atlas 2 (xhigh),80,1\n", "Atlas 2 (xhigh),81,1\nAtlas 2 (none),9,1\n"):
        publish(north, puzzles)
        north.command("update", "--release", "proposal")
    release = north.releases()[-1]
    assert (release.summary, sorted(each.value for each in release.results)) == ("Proposed.", ["81", "9"])


class TestNewModels:
    def test_none_enters_without_a_rule(self, north):
        publish(north, "Dune 2 (high),1,1\n", "dune-2-high,1\n")
        assert update(north)["release"] is None

    def test_the_rule_looks_at_coverage_and_date_and_facts_come_along(self, catalogued):
        publish(catalogued, "Dune 2 (max),0,1\nDune 1,99,1\nBirch 1 Pro,99,1\n", "dune-2-high,0\nDune 1,99\n")
        assert update(catalogued)["models"] == ["dune-2"]
        dune = model(catalogued, "dune-2")
        assert (dune.name, dune.provider, dune.settings) == ("Dune 2", "Example Labs", ("low", "high", "max"))
        assert list(dune.facts.values()) == [True, "Example 1.0", "200000", "1.50", "6"]
        assert dune.facts_url.endswith("/providers/examplelabs/models/dune-2.toml")
        assert update(catalogued)["release"] is None

    def test_a_row_with_no_value_is_no_coverage(self, catalogued):
        publish(catalogued, "Dune 2 (max),1,1\n", "dune-2-high,-\n")
        assert update(catalogued)["models"] == []

    def test_a_board_model_gets_its_facts_but_no_resellers_price_and_no_revision_for_a_new_commit(
        self, catalogued
    ):
        update(catalogued)
        assert model(catalogued, "birch-1").facts == {"open_weights": True, "context_tokens": "200000"}
        catalogued.catalogue.publish({"README.md": "Hello"})
        assert update(catalogued)["release"] is None

    def test_facts_from_elsewhere_are_kept(self, catalogued):
        first = catalogued.read("evidence_releases/first.yaml")
        catalogued.write(
            "evidence_releases/first.yaml",
            first.replace("name: Birch 1,", "name: Birch 1, open_weights: false,"),
        )
        assert update(catalogued)["release"] is None

    def test_a_preview_of_a_board_model_is_asked_about_and_never_entered_as_another(self, catalogued):
        publish(catalogued, "Birch 1 Preview,1,1\n", "birch-1-preview,1\n")
        assert update(catalogued, "label")["models"] == []

    def test_a_name_that_the_catalogue_lacks_is_asked_about_and_one_command_enters_it(self, catalogued):
        publish(catalogued, "Fir 9 (high),1,1\n", "labs/fir-9@reasoning=low,1\n")
        assert "--settings low,high" in update(catalogued, "new_model")["questions"][0]["answers"][0]["type"]
        catalogued.command(
            "model", "fir-9", "--name", "Fir 9", "--provider", "Labs", "--released", "2026-01-01"
        )
        assert counts(update(catalogued)) == (2, 0, 0)

    def test_a_day_that_the_catalogue_lacks_is_not_made_up(self, catalogued):
        publish(catalogued, "Elm 1,1,1\n", "Elm 1,1\n")
        assert "only the month" in update(catalogued, "new_model")["questions"][0]["text"]

    def test_whether_it_has_a_fallback_is_asked_where_its_provider_has_one_elsewhere(self, catalogued):
        catalogued.command("model", "cedar-3", "--refusal-fallback")
        publish(catalogued, "Dune 2 (high),1,1\n", "dune-2-high,1\n")
        answer(catalogued, update(catalogued, "new_model"), "has a refusal fallback")
        assert counts(update(catalogued)) == (2, 0, 0)
        assert model(catalogued, "dune-2").refusal_fallback

    def test_a_label_that_was_ignored_with_no_reason_is_mapped_once_its_model_is_entered(self, north):
        north.command(
            "model", "comet-1", "--name", "Comet 1", "--provider", "Labs", "--released", "2026-01-01"
        )
        assert counts(update(north)) == (1, 0, 0)
        assert north.command("trace").exit_code == 0

    def test_a_model_that_was_withdrawn_does_not_come_back(self, catalogued):
        catalogued.command(
            "model", "dune-2", "--name", "Dune 2", "--provider", "Labs", "--released", "2026-01-01"
        )
        catalogued.propose("withdrawals: [{model: dune-2, reason: Retracted.}]\n")
        publish(catalogued, "Dune 2,1,1\n", "Dune 2,1\n")
        assert update(catalogued, "new_model")["models"] == []

    def test_a_dead_catalogue_holds_up_no_result(self, catalogued):
        shutil.rmtree(catalogued.catalogue.folder)
        publish(catalogued, "Atlas 2 (max),90,1\nDune 2,1,1\n", "Dune 2,1\n")
        assert counts(update(catalogued, "unreadable")) == (1, 0, 0)

    def test_a_new_model_needs_its_name(self, north):
        assert "give --name" in north.command("model", "x", "--provider", "X", exit_code=1).stderr


KILLED_AT_A_RENAME = """
import os, sys
from proofboard.cli import main
left = int(sys.argv.pop(1))
def hook(event, _):
    global left
    left -= event == "os.rename"
    if left < 0:
        os._exit(9)
sys.addaudithook(hook)
main()
"""


def test_a_kill_at_any_step_leaves_the_recipes_and_the_draft_both_as_they_were_or_both_changed(
    north, tmp_path
):
    publish(north, "Atlas 2 (max),90,1\n", "Cedar 3,1\n")
    before, kept = north.files(), shutil.copytree(north.root, tmp_path / "kept")
    update(north)
    after, seen = north.files(), []
    for step in range(20):
        shutil.rmtree(north.root)
        shutil.copytree(kept, north.root)
        command = [sys.executable, "-c", KILLED_AT_A_RENAME, str(step), "update", "--root", north.root]
        if subprocess.run(command, capture_output=True).returncode == 0:
            break
        north.command("board")  # Whichever command comes next finishes what was begun.
        seen.append([before, after].index(north.files()))
    assert seen == [0, 0, 0, 0, 1, 1, 1]


def test_a_list_of_pending_files_that_came_in_a_pull_request_moves_nothing(north):
    north.write("data/.board.yaml.00.partial", "format: 1\ntitle: Forged\n")
    north.write(PENDING, json.dumps([["data/board.yaml", ".board.yaml.00.partial", 0]]))
    assert north.command("board").stdout.startswith("North's board")

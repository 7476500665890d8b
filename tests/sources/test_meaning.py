"""When a file, a test or a label changes its meaning, and the commands that end each question."""

import shlex
import shutil

import pytest

from proofboard.sources.versions import pattern_for
from tests.boards import run
from tests.sources.forge import RAW
from tests.sources.north import RESULTS
from tests.sources.test_update import ESSAYS, catalogued, counts, model, north, publish, update

pytestmark = pytest.mark.slow
__all__ = ["catalogued", "north"]

RESCORED = "model,score,cost\nAtlas 2 (high),51,1\nBirch 1,42,1\nCedar 3,16,3\nAtlas 2 (max),60,1\n"


def rescored(north):
    north.upstream.publish({"results.csv": RESCORED})


def put_back(north):
    publish(north, "Atlas 2 (max),90,1\n")
    update(north)
    publish(north)


def rewritten(north):
    publish(north, "Atlas 2 (max),90,1\n")
    update(north)
    north.upstream.commits = 0
    north.upstream.publish({"results.csv": RESULTS.replace("40", "41")})


def later_build(north, released="2026-01-31"):
    north.command("model", "birch-1-0131", "--name", "Birch 1 0131", "--released", released)
    north.upstream.publish({"results.csv": RESULTS.replace("64.5", "90").replace("40", "41")})


def label_without_preview(north):
    north.command("model", "fir-2-preview", "--name", "Fir 2 Preview")
    publish(north, "Fir 2,50,1\n")


def budget_only(label):
    def trouble(north):
        north.command("model", "dune-2", "--name", "Dune 2", "--settings", "32k")
        publish(north, f"{label},50,1\n")

    return trouble


def rows(puzzles="", essays=""):
    return lambda north: publish(north, puzzles, essays)


def beside(north):
    north.recipe(("label: model", "label: model\nwatch: results*.csv"))
    north.upstream.publish({"next/results-3.csv": RESULTS}, "refs/heads/pages")


TROUBLES = {
    "rescored": (rescored, "mass_revision"),
    "put back": (put_back, "rollback"),
    "rewritten": (rewritten, "rollback"),
    "later build": (later_build, "label"),
    "preview": (rows("Atlas 2 Preview (low),9,1\n", "example-labs/atlas-2-preview-max,9\n"), "label"),
    "no preview": (label_without_preview, "label"),
    "short date": (rows("Atlas 2 05-06 (low),9,1\n"), "label"),
    "dated beside its own row": (rows("Birch 1 (2026-01-23),9,1\n"), "label"),
    "word": (rows("Atlas 2 (ultra),9,1\n"), "label"),
    "thinking off": (budget_only("Dune 2 (no)"), "label"),
    "low beside a budget": (budget_only("Dune 2 (low)"), "label"),
    "two settings": (rows('"Atlas 2 (low, max)",9,1\n'), "label"),
    "first setting": (rows("Birch 1 (high),9,1\n"), "label"),
    "faulty row": (rows("Atlas 2 (max),soon,1\n"), "label"),
    "unknown name": (rows("Fir 9 (high),1,1\n", "labs/fir-9@reasoning=low,1\n"), "new_model"),
    "no day": (rows("Elm 1,1,1\n", "Elm 1,1\n"), "new_model"),
    "no settings": (rows(essays="Atlas 2,9\n"), "setting_not_stated"),
    "other branch": (beside, "new_version"),
    "no catalogue": (lambda north: shutil.rmtree(north.catalogue.folder), "unreadable"),
}


@pytest.mark.parametrize(("trouble", "kind"), TROUBLES.values(), ids=TROUBLES)
def test_every_answer_is_one_command_that_ends_its_question(catalogued, tmp_path, trouble, kind):
    north = catalogued
    trouble(north)
    [question] = update(north, kind)["questions"]
    kept = shutil.copytree(north.root, tmp_path / "kept")
    assert question["answers"]
    for answer in question["answers"]:
        program, *arguments = shlex.split(answer["type"])
        assert program == "proofboard"
        north.command(*arguments)
        update(north)
        shutil.rmtree(north.root)
        shutil.copytree(kept, north.root)


def test_a_rescored_test_stands_and_gains_nothing_until_it_is_accepted_with_a_reason(north):
    rescored(north)
    north.south.publish({"e.csv": ESSAYS.replace("50", "55")})
    assert counts(update(north, "mass_revision")) == (0, 1, 0)
    north.command("update", "--accept", "north", exit_code=2)
    north.command("update", "--accept", "north", "--reason", "Graded again.")
    revised = [each.revision for each in north.live() if each.key.test == "puzzles" and each.revision]
    assert len(revised) == 3
    assert all(each.endswith("Graded again.") for each in revised)


@pytest.mark.parametrize(("birch", "asked"), [("66.5", []), ("66.6", ["mass_revision"])])
def test_three_results_must_move_by_over_two_points(north, birch, asked):
    north.upstream.publish({"results.csv": RESCORED.replace("42", birch)})
    update(north, *asked)


@pytest.mark.parametrize(("by", "asked"), [(0.6, []), (0.7, ["mass_revision"])])
def test_with_no_scale_it_is_a_fiftieth_of_the_spread(north, by, asked):
    path = "data/methodology/1.0.yaml"
    text = north.read(path).replace("part: skill}", "part: skill, better: higher}")
    north.write(path, text.replace("score_name:", "own_unit: true\nscore_name:"))
    moved = f"Atlas 2 (high),{71.2 + by:.1f},1\nBirch 1,{64.5 + by:.1f},1\nCedar 3,{40 + by:.1f},1\n"
    north.upstream.publish({"results.csv": "model,score,cost\n" + moved})
    update(north, *asked)


@pytest.mark.parametrize("trouble", [rescored, put_back, rewritten])
def test_import_refuses_such_a_file_until_it_is_accepted(north, trouble):
    trouble(north)
    before = north.files()
    assert "--accept" in north.command("import", "north", "--ignore-new", exit_code=1).stderr
    assert north.files() == before
    north.command("import", "north", "--ignore-new", "--accept", "--reason", "North says so.")
    assert update(north)["release"] is None


def test_an_older_copy_with_no_day_is_known_by_its_hash(north):
    north.imports(RESULTS.replace("40", "45"), "--as-of", "2026-03-01")
    assert "older" in north.refusal(RESULTS)
    assert "older" in north.imports(RESULTS, "--as-of", "2026-02-01").stderr


def test_a_later_build_holds_up_only_its_row_and_only_once_it_is_out_and_has_no_row(north):
    later_build(north)
    assert counts(update(north, "label")) == (0, 1, 0)
    assert "64.5" in [each.value for each in north.live()]
    north.upstream.publish({"results.csv": RESULTS.replace("64.5", "90") + "Birch 1 0131,95,1\n"})
    assert counts(update(north)) == (1, 2, 0)


def test_a_build_that_came_out_after_the_file_is_not_in_it(north):
    later_build(north, released="2026-06-01")
    assert counts(update(north)) == (0, 2, 0)


@pytest.mark.parametrize(("label", "settings"), [("(no)", ("none", "32k")), ("(low)", ("low", "32k"))])
def test_little_effort_is_never_offered_as_the_highest(north, label, settings):
    budget_only(f"Dune 2 {label}")(north)
    north.command(*shlex.split(update(north, "label")["questions"][0]["answers"][0]["type"])[1:])
    assert model(north, "dune-2").settings == settings


def test_an_answer_that_could_move_a_rank_needs_a_reason(north):
    before = north.files()
    for answer in (("--ignore", "Birch 1"), ("--map", "Birch 1", "--model", "cedar-3")):
        assert "--reason" in north.command("answer", "north", *answer, exit_code=1).stderr
    assert "no model" in north.command("answer", "north", "--map", "X", "--model", "x", exit_code=1).stderr
    assert north.files() == before


def test_a_copy_in_another_folder_or_branch_is_no_new_version(north):
    north.recipe((f"{RAW}/HEAD/results.csv]", f"{RAW}/HEAD/public/t_2026_06.csv]\nwatch: public/t_*.csv"))
    north.upstream.publish({"public/t_2026_06.csv": RESULTS})
    north.upstream.publish({"t_2026_06.csv": RESULTS, "old/2027/t_2025_01.csv": RESULTS}, "refs/heads/pages")
    update(north)


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        ("public/table_2026_06_25.csv", "public/table_*.csv"),
        ("results-v2.1.json", "results-v*.json"),
        ("gsm8k_top10.csv", None),
    ],
)
def test_a_name_with_a_version_or_a_date_is_watched(path, pattern):
    assert pattern_for(f"{RAW}/HEAD/{path}") == pattern


def test_init_writes_the_watch(in_git, tmp_path):
    in_git.upstream.publish({"table_v2.csv": RESULTS})
    assert run("init", tmp_path / "new", "--from", f"{RAW}/HEAD/table_v2.csv").exit_code == 0
    in_git.upstream.publish({"table_v3.csv": RESULTS})
    in_git.root = tmp_path / "new"
    update(in_git, "new_version")

"""When a file, a test or a label changes its meaning, and the commands that end each question."""

import shlex
import shutil

import pytest

from proofboard.sources.versions import pattern_for
from tests.boards import run
from tests.sources.forge import HOME, RAW
from tests.sources.north import RESULTS
from tests.sources.test_update import ESSAYS, answer, catalogued, counts, model, north, publish, update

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


def typed(north, *more, model="birch-1", url=f"{HOME}/blob/main/NEWS.md"):
    north.command("revise", model, "puzzles", "66", "--reason", "Run again.", "--url", url, *more)


def typed_with_no_row(north):
    typed(north, "--setting", "max", model="atlas-2")


TROUBLES = {
    "typed over": (typed, "typed"),
    "typed with no row": (typed_with_no_row, "typed"),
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
    for each in question["answers"]:
        program, *arguments = shlex.split(each["type"])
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
    for each in (("--ignore", "Birch 1"), ("--map", "Birch 1", "--model", "cedar-3")):
        assert "--reason" in north.command("answer", "north", *each, exit_code=1).stderr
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


def puzzles(north):
    return [each.value for each in north.live() if (each.key.model, each.key.test) == ("birch-1", "puzzles")]


@pytest.mark.parametrize(
    "typing",
    [
        typed,
        typed_with_no_row,
        lambda north: typed(north, "--as-of", "2026-06-01"),
        lambda north: typed(north, url="https://blog.example/post"),
        lambda north: typed(north, "--release", north.releases()[-1].id),
        lambda north: north.command(
            "revise", "birch-1", "puzzles", "66", "--reason", "A slip.", "--correction"
        ),
    ],
    ids=["revised", "added", "dated later", "another's page", "in the same draft", "corrected"],
)
def test_an_unchanged_file_does_not_undo_what_was_typed(north, typing):
    typing(north)
    before = north.files()
    update(north, "typed")
    assert "The typed result stands." in north.command("import", "north").stderr
    assert north.files() == before


def test_a_kept_typed_value_stands_until_its_row_has_a_new_value(north):
    typed(north, "--as-of", "2026-02-01")
    north.upstream.publish({"results.csv": RESULTS.replace("64.5,0.5", "64.5,0.7").replace("40", "41")})
    report = update(north, "typed")
    assert counts(report) == (0, 1, 0)
    assert "value 66 -> 64.5" in report["questions"][0]["text"]
    answer(north, report, "To keep it")
    assert "typed" not in north.command("import", "north", "--accept", "--reason", "Of another row.").stderr
    assert puzzles(north) == ["66"]
    north.upstream.publish({"results.csv": RESULTS.replace("64.5", "67").replace("40", "41")})
    assert counts(update(north)) == (0, 1, 0)
    assert puzzles(north) == ["67"]


def test_accepting_the_file_gives_up_the_typed_value(north):
    typed(north)
    answer(north, update(north, "typed"), "If the file is right")
    assert puzzles(north) == ["64.5"]

"""A board that `init` made follows its table: rows enter, columns are asked about, and the rest is named."""

import json
import shlex
from pathlib import Path

import pytest

from tests.boards import run
from tests.starter.started import recipe, save, served

TABLE = """\
Model,Provider,Released,Puzzles,Essays,Average
Atlas 2,Example Labs,2026-01-05,81.4,60.2,70.8
Beacon 1,,,42.6,80.0,61.3
Comet 3 (low),,,30.2,71.0,50.6
Dune 1,,,61.0,20.4,40.7
"""
WITH_MATHS = """\
Model,Provider,Released,Puzzles,Essays,Maths,Average
Beacon 1,,,42.6,80.0,96.4,73.0
Atlas 2,Example Labs,2026-01-05,81.4,60.2,11.4,51.0
Comet 3 (low),,,30.2,71.0,24.8,42.0
Dune 1,,,61.0,20.4,8.6,30.0
"""
TURNED = "Task,Atlas 2,Beacon 1\nPuzzles,81.4,42.6\nEssays,60.2,80.0\n"
LONG = """\
model,task,score
Atlas 2,Puzzles,81.4
Atlas 2,Essays,60.2
Atlas 2,Average,70.8
Beacon 1,Puzzles,42.6
Beacon 1,Essays,80.0
Beacon 1,Average,61.3
"""


@pytest.fixture
def address(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield from served(tmp_path, monkeypatch)


@pytest.fixture
def start(address):
    def start(table, options=""):
        save("in.csv", table)
        outcome = run("init", "board", "--from", f"{address}/in.csv", *shlex.split(options))
        assert outcome.exit_code == 0, outcome.output
        report = update(table)
        assert (report["release"], report["questions"]) == (None, [])

    return start


def on_board(*words, exit_code=0):
    outcome = run(*words, "--root", "board")
    assert outcome.exit_code == exit_code, outcome.output
    return outcome


def update(table, exit_code=0):
    """Also shows that the result traces, and that a second run has nothing to do."""
    save("in.csv", table)
    outcome = on_board("update", "--json", exit_code=exit_code)
    assert json.loads(on_board("update", "--json", exit_code=exit_code).stdout)["release"] is None
    on_board("trace")
    return json.loads(outcome.stdout) | {"warnings": outcome.stderr}


def board():
    return json.loads(on_board("board", "--json").stdout)


def order():
    return [row["model"] for row in board()["views"]["overall"]]


def model(name):
    return next(each for each in board()["models"] if each["id"] == name)


def left_out(report):
    return [each["label"] for each in report["left_out"]]


def answer(question, case):
    [typed] = [each["type"] for each in question["answers"] if case in each["case"]]
    return typed


def test_a_new_leader_enters_with_what_its_row_says(start):
    start(TABLE)
    report = update(TABLE + "Ember 1,South,2026-03-01,90.0,92.0,91.0\nAtlas 2 Mini,,soon,10.0,12.0,11.0\n")
    assert (report["models"], report["left_out"]) == (["atlas-2-mini", "ember-1"], [])
    assert order()[0] == "ember-1"
    assert (model("ember-1")["provider"], model("ember-1")["released"]) == ("South", "2026-03-01")
    assert (model("atlas-2-mini")["provider"], model("atlas-2-mini")["released"]) == (None, None)
    assert "It stays unknown" in report["warnings"]


def test_an_import_enters_new_rows_too(start):
    start(TABLE)
    save("in.csv", TABLE + "Ember 1,,,90.0,92.0,91.0\n")
    assert "'Ember 1' is not recorded" in on_board("import", "--check", exit_code=1).stderr
    on_board("import", "results", "--file", "in.csv")
    assert order()[0] == "ember-1"
    on_board("import", "--check")


def test_a_link_comes_with_the_row(start):
    table = "Model,URL,Score\nAtlas 2,https://a.example/2,61.0\n"
    start(table)
    update(table + "Ember 1,https://e.example/1,72.0\n")
    assert model("ember-1")["url"] == "https://e.example/1"


def test_a_new_setting_is_its_models(start):
    start(TABLE)
    report = update(TABLE + "comet-3-high,,,90.0,92.0,91.0\nDune 1 (high),,,80.0,82.0,81.0\n")
    assert (report["models"], order()[:2]) == ([], ["comet-3", "dune-1"])
    assert "'Dune 1' states no setting" in report["warnings"]


def test_a_name_that_only_ends_like_a_setting_is_a_model(start):
    start(TABLE)
    assert update(TABLE + "Dune 1 Max,,,90.0,92.0,91.0\n")["models"] == ["dune-1-max"]


def test_no_settings_still_keeps_names_whole(start):
    start(TABLE, "--no-settings")
    assert update(TABLE + "Dune 1 (high),,,90.0,92.0,91.0\n")["models"] == ["dune-1-high"]


def test_a_column_may_give_a_new_setting(start):
    table = "Model,Effort,Score\nAtlas 2,low,61.0\nDune 1,low,65.0\n"
    start(table)
    report = update(table + "Atlas 2,high,70.0\nEmber 1,max,68.0\n")
    assert (report["models"], order()) == (["ember-1"], ["atlas-2", "ember-1", "dune-1"])


@pytest.mark.parametrize("spelling", ["atlas_2", "ATLAS 2", "At-las 2", "example-labs/Atlas-2"])
def test_a_respelling_is_no_new_model(start, spelling):
    start(TABLE)
    report = update(TABLE.replace("Atlas 2", spelling))
    assert (report["release"], report["left_out"]) == (None, [])


def test_two_spellings_with_different_numbers_are_two_models(start):
    start(TABLE)
    [entered] = update(TABLE + "Atlas-2,,,90.0,92.0,91.0\n")["models"]
    assert entered.startswith("atlas-2-")
    assert order()[:2] == [entered, "atlas-2"]


def test_what_is_no_model_is_left_out_and_named(start):
    start(TABLE)
    Path("board/data/imports/results.yaml").write_text(recipe() + "ignored: [Fern 1]\n")
    rows = "Average,,,50.0,50.0,50.0\nOpen models,,,,,\nFern 1,,,9.0,9.0,9.0\nFern 1 (high),,,9.5,9.5,9.5\n"
    report = update(TABLE + rows)
    assert report["release"] is None
    assert left_out(report) == ["Average", "Fern 1", "Fern 1 (high)", "Open models"]
    assert "Left out: 'Average', " in on_board("import", "results").stdout
    said = on_board("update").stdout
    assert "Left out of results: 'Average', 'Fern 1 (high)', 'Open models'." in said
    assert "Ignored in results: 'Fern 1'." in said


def test_the_terminal_names_only_the_first_labels(start):
    start(TABLE)
    assert len(update(TABLE + "".join(f"Soon {n},,,,,\n" for n in range(20)))["left_out"]) == 20
    assert "and 8 more" in on_board("update").stdout


def test_a_withdrawn_model_stays_out_and_keeps_its_id(start):
    start(TABLE)
    gone = "".join(
        f'  - {{model: dune-1, test: {test}, version: "1", reason: Recalled.}}\n'
        for test in ("puzzles", "essays")
    )
    release = f"format: 1\ndate: {board()['release']}\nsummary: Recalled.\nwithdrawals:\n{gone}"
    save("board/evidence_releases/a.yaml", release + "  - {model: dune-1, reason: Recalled.}\n")
    report = update(TABLE + "dune_1 (high),,,9.0,9.0,9.0\nDune 1 ²,,,90.0,92.0,91.0\n")
    assert left_out(report) == ["Dune 1", "dune_1 (high)"]
    assert len(report["models"]) == 1
    assert "dune-1" not in order()


def test_a_faulty_row_enters_no_model_and_holds_up_no_other(start):
    start(TABLE)
    report = update(TABLE + "Ember 1,,,90.0,92.0,91.0\nFern 1,,,900,9.0,9.0\n", exit_code=3)
    assert (report["models"], left_out(report)) == (["ember-1"], ["Fern 1"])
    assert [(each["kind"], each["label"]) for each in report["questions"]] == [("label", "Fern 1")]
    assert "in.csv:7" in on_board("import", "results", "--file", "in.csv", exit_code=1).stderr


def test_no_model_enters_from_a_file_that_is_in_doubt(start):
    start(TABLE)
    save("in.csv", TABLE.splitlines()[0] + "\nEmber 1,,,90.0,92.0,91.0\n")
    report = json.loads(on_board("update", "--json", exit_code=3).stdout)
    assert (report["release"], report["questions"][0]["kind"]) == (None, "mass_withdrawal")


def test_a_new_column_of_a_turned_table_is_a_model_and_a_new_row_a_question(start):
    start(TURNED, "--models-as-columns")
    table = (
        "Task,Atlas 2,Beacon 1,Ember 1,Mean\nPuzzles,81.4,42.6,90,71\nEssays,60.2,80.0,91,77\nMaths,1,2,3,2\n"
    )
    report = update(table, exit_code=3)
    assert (report["models"], left_out(report), order()[0]) == (["ember-1"], ["Mean"], "ember-1")
    assert [(each["kind"], each["label"]) for each in report["questions"]] == [("new_column", "Maths")]
    on_board(*shlex.split(answer(report["questions"][0], "show"))[1:])


def test_a_long_table_gains_a_model_and_asks_of_a_new_test(start):
    start(LONG)
    rows = "Ember 1,Puzzles,90.0\nEmber 1,Essays,92.0\nEmber 1,Maths,50.0\n"
    report = update(LONG + rows, exit_code=3)
    [question] = report["questions"]
    assert (report["models"], question["label"], order()[0]) == (["ember-1"], "Maths", "ember-1")
    assert answer(question, "To score") == 'maths: {version: "1", value: score, where: {task: Maths}}'
    on_board(*shlex.split(answer(question, "unread"))[1:])
    assert update(LONG + rows)["questions"] == []


@pytest.mark.parametrize(("case", "revised"), [("show", True), ("unread", False)])
def test_one_command_ends_the_question_of_a_new_column(start, case, revised):
    start(TABLE)
    table = TABLE.replace("\n", ",MIT\n").replace("Average,MIT", "Average,Lab's licence")
    [question] = update(table, exit_code=3)["questions"]
    assert (question["kind"], "mean" in question["text"]) == ("new_column", False)
    assert ("MIT" in on_board(*shlex.split(answer(question, case))[1:]).stdout) is revised
    assert update(table)["questions"] == []


def test_an_answer_to_no_question_is_refused(start):
    start(TABLE)
    assert "No table has a new column 'Sise'" in on_board("update", "--show", "Sise", exit_code=1).stderr


def test_a_column_that_goes_into_the_mean_is_never_passed_over_in_silence(start):
    start(TABLE)
    [question] = update(WITH_MATHS, exit_code=3)["questions"]
    assert "'Average' is now a mean that includes it" in question["text"]
    assert "order differs from that of 'Average'" in on_board("update", "--unread", "Maths").stderr


def test_so_is_a_test_that_goes_into_the_mean_of_a_long_table(start):
    start(LONG)
    rows = "Atlas 2,Maths,11.4\nBeacon 1,Maths,96.4\n"
    report = update(LONG.replace("70.8", "51.0").replace("61.3", "73.0") + rows, exit_code=3)
    assert "'Average' is now a mean that includes it" in report["questions"][0]["text"]
    assert "order differs from that of 'Average'" in report["warnings"]


def test_the_line_that_scores_a_column_ends_its_question(start):
    start(TABLE)
    [question] = update(WITH_MATHS, exit_code=3)["questions"]
    [methodology] = Path("board").rglob("1.0.yaml")
    test = '  maths: {name: Maths, version: "1", evaluator: evaluator, part: maths, unit: percent}\n'
    methodology.write_text(
        methodology.read_text().replace("\nparts:\n", "\nparts:\n  maths: {name: Maths, weight: 1}\n") + test
    )
    Path("board/data/imports/results.yaml").write_text(
        recipe().replace("\ntests:\n", f"\ntests:\n  {answer(question, 'To score')}\n")
    )
    assert "order differs" not in update(WITH_MATHS)["warnings"]
    assert order()[0] == "beacon-1"


def test_ranks_that_the_board_no_longer_follows_are_warned_of(start):
    table = "Rank,Model,Elo\n1,Atlas 2,1310\n2,Beacon 1,1250\n3,Dune 1,1190\n"
    start(table)
    assert "order differs" not in update(table.replace("1250", "1260"))["warnings"]
    assert "order differs from that of 'Rank'" in update(table.replace("1190", "1400"))["warnings"]


@pytest.mark.parametrize("scale", [1, 100])
def test_where_lower_is_better_a_fall_is_a_move_up(start, scale):
    def table(*values):
        return f"Model,Loss\nAtlas 2,{values[0] * scale}.5\nDune 1,{values[1] * scale}.5\n"

    start(table(5, 8), "--lower-is-better Loss")
    save("in.csv", table(4, 9))
    assert "Up in Loss: Atlas 2. Down in Loss: Dune 1." in on_board("update").stdout


def test_a_model_needs_only_a_name(start):
    start(TABLE)
    assert "--name" in on_board("model", "ember-1", exit_code=1).stderr
    assert "None" not in on_board("model", "ember-1", "--name", "Ember 1").stdout
    assert (model("ember-1")["provider"], model("ember-1")["released"]) == (None, None)


@pytest.mark.parametrize(
    ("old", "new", "exit_code"),
    [
        ("low: 58.0", "low: 59.0", 1),
        ("MIT", "GPL", 1),
        (", interval: {low: 58.0, high: 63.0}", "", 0),
        (", shown: {Licence: MIT}", "", 0),
    ],
)
def test_an_interval_and_a_shown_cell_trace_unless_left_out(start, old, new, exit_code):
    start("Model,Score,Lower,Upper,Licence\nAtlas 2,61.0,58.0,63.0,MIT\n")
    [release] = Path("board/evidence_releases").glob("*.yaml")
    assert old in release.read_text()
    release.write_text(release.read_text().replace(old, new))
    on_board("trace", exit_code=exit_code)

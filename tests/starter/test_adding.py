"""`add` and `adopt`: a board's methodology changes whole, or not at all."""

import json
from pathlib import Path

import pytest

import proofboard
from proofboard.cli import tables
from proofboard.engine.replay import replay
from proofboard.evidence import load_board
from proofboard.files import writing
from tests.boards import new_key, run
from tests.sources.stand_ins import traced

NORTH = "Model,Score\nAtlas 2,80\nBirch 1,60\nCedar 3,40\n"
AT_SETTINGS = "Model,Score\nAtlas 2 (high),80\nAtlas 2 (low),70\nBirch 1,60\nCedar 3,40\n"
SOUTH = "|Model|Score|\n|---|---|\n|cedar-3|90%|\n|Dune 9|70%|\n|ATLAS 2|50%|\n|Birch 1|20%|\n"
WEST = json.dumps(
    [{"model": m, "pass": v} for m, v in [("Birch 1", 0.7), ("Atlas 2", 0.5), ("Cedar 3", 0.2)]]
)
RATINGS = "Model,Score\nAtlas 2,1400\nBirch 1,1200\nCedar 3,1000\n"
SAID = "https://south.example/method"


@pytest.fixture(autouse=True)
def _in_a_home_with_no_key(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def command(*words, exit_code=0, **options):
    """A refusal must leave the board as it was."""
    before = files()
    outcome = run(*words, "--root", "board", **options)
    assert outcome.exit_code == exit_code, outcome.output
    assert exit_code in (0, 3) or files() == before
    return outcome.output


def saved(name, text):
    Path(name).write_bytes(text.encode())
    return name


def start(table=NORTH, *, sealed=False):
    outcome = run("init", "board", "--from", saved("results.csv", table), "--evaluator", "North")
    assert outcome.exit_code == 0, outcome.output
    if sealed:
        command("release")


def add(table=SOUTH, *words, name="south.md", **options):
    return command("add", "--from", saved(name, table), *words, **options)


def files():
    paths = (path for path in Path("board").rglob("*") if path.name != writing.LOCK_FILE)
    return {path: path.is_file() and path.read_bytes() for path in paths}


def figures():
    rows = proofboard.board("board")["views"]["overall"]
    return {row["model"]: row["figure"] for row in rows if row["rank"]}


def last_board():
    return replay(load_board(Path("board")).evidence)[-1]


def index():
    start()
    return add(), add(WEST, "--weight", "2", name="west.json")


def test_an_index_of_three_formats_takes_init_and_two_adds():
    south, _ = index()
    assert figures() == {"atlas-2": "57.50", "birch-1": "55.00", "cedar-3": "42.50"}
    assert "'Dune 9'" in south
    assert "Same order as 'Score' for 3 of 3 rows." in south
    assert [test.name for test in last_board().methodology.tests.values()] == ["Score", "south Score", "pass"]
    assert "# A result counts only if" in Path("board/data/methodology/1.0.yaml").read_text()
    assert traced("board") == {"traced"}
    assert "No result has changed" in command("update")


@pytest.mark.slow
def test_that_index_is_sealed_and_builds():
    index()
    command("release")
    assert "Models: 3." in command("build")


def test_on_a_sealed_board_each_change_is_a_signed_calibration():
    start(sealed=True)
    new_key("key")
    first = Path("board/data/methodology/1.0.yaml").read_bytes()
    assert "The board had no data/allowed_signers" in add(SOUTH, "--key", "key")
    add(WEST, "--key", "key", name="west.json")
    assert "adopts methodology 1.2, signed by maintainer" in command("release")
    assert Path("board/data/methodology/1.0.yaml").read_bytes() == first
    assert figures()["atlas-2"] == "60.00"


def test_with_no_key_it_says_how_to_sign_and_that_works():
    start(sealed=True)
    assert "proofboard sign 1.1" in add(exit_code=3)
    assert "unsigned" in command("check", exit_code=1)
    Path("board/data/allowed_signers").write_text(new_key("key"))
    command("sign", "1.1", "--key", "key")
    command("release")


def test_a_key_that_the_board_does_not_allow_is_never_added_to_its_list():
    start(sealed=True)
    Path("board/data/allowed_signers").write_text(allowed := new_key("theirs"))
    assert new_key("key").split()[-1] in add(SOUTH, "--key", "key", exit_code=3)
    assert Path("board/data/allowed_signers").read_text() == allowed


def test_a_second_evaluator_may_have_the_same_name_file_name_and_column():
    start()
    add(
        "Model,Score\r\nAtlas 2,20\r\nBirch 1,30\r\nCedar 3,90\r\n",
        "--evaluator",
        "North",
        name="results.csv",
    )
    add("Model,Score\nAtlas 2,20\nBirch 1,30\nCedar 3,50\n", "--evaluator", "North", name="results.csv")
    assert figures() == {"cedar-3": "60.00", "atlas-2": "40.00", "birch-1": "40.00"}
    assert traced("board") == {"traced"}


@pytest.mark.parametrize("words", [["--url", "https://south.example/results.md"], []])
def test_the_same_results_are_not_added_twice(words):
    start()
    add(SOUTH, *words)
    assert "reads these results already" in add(SOUTH, *words, exit_code=1)


def test_a_table_with_none_of_the_boards_models_is_refused():
    start()
    assert "No label names a model" in add("Model,Score\nElm 1,50\nFir 2,40\n", name="b.csv", exit_code=1)


def test_rows_with_no_setting_are_asked_about_and_count_by_the_evaluators_statement():
    start(AT_SETTINGS)
    assert "--runs-at highest ADDRESS" in add(exit_code=1)
    add(SOUTH, "--runs-at", "highest", SAID)
    assert figures()["atlas-2"] == "65.00"
    assert last_board().methodology.evaluators["south"].runs_at.url == SAID


def test_or_they_are_entered_anyway_and_set_aside():
    start(AT_SETTINGS)
    assert "'ATLAS 2' does not count" in add(SOUTH, "--anyway")
    assert "setting_not_stated" in last_board().assessments["atlas-2"].set_aside.values()
    command("update")


@pytest.mark.parametrize(
    ("answer", "atlas"), [(["--runs-at", "evaluator=default", SAID], "80.00"), (["--anyway"], None)]
)
def test_first_settings_never_set_the_boards_own_results_aside(answer, atlas):
    start()
    assert "--runs-at evaluator=highest" in add(AT_SETTINGS, name="south.csv", exit_code=1)
    add(AT_SETTINGS, *answer, name="south.csv")
    assert "score" in last_board().assessments["atlas-2"].counted
    assert figures().get("atlas-2") == atlas


def test_tests_with_no_bounds_need_a_scale_on_both_sides():
    start(RATINGS.replace("1200", "1100"))
    asked = add(RATINGS, name="south.csv", exit_code=1)
    assert "--scale Score=WORST:BEST" in asked
    assert "--scale board:score=WORST:BEST" in asked
    theirs = ("--scale", "Score=0:2000")
    for unfit in ("1100:1500", "1500:500"):
        assert "does not fit" in add(
            RATINGS, *theirs, "--scale", f"board:score={unfit}", name="south.csv", exit_code=1
        )
    add(RATINGS, *theirs, "--scale", "board:score=1000:1500", name="south.csv")
    assert figures()["atlas-2"] == "75.00"


def test_on_a_terminal_each_question_is_a_prompt(monkeypatch):
    start(AT_SETTINGS)
    monkeypatch.setattr(tables, "can_prompt", lambda: True)
    add(RATINGS, name="south.csv", input=f"1\n0:2000\n1\n{SAID}\n")
    assert figures()["atlas-2"] == "75.00"


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), RuntimeError("A crash.")])
@pytest.mark.parametrize("name", ["south.md", "1.1.yaml", "1.1.yaml.sig", "south.yaml", writing.PENDING])
def test_a_failure_in_mid_write_leaves_the_board_as_it_was(name, fault, monkeypatch):
    start(sealed=True)
    new_key("key")
    before, save = files(), writing.atomic_save

    def failing(path, **options):
        if path.resolve().is_relative_to(Path("board").resolve()) and name in path.name:
            raise fault
        return save(path, **options)

    monkeypatch.setattr(writing, "atomic_save", failing)
    if isinstance(fault, OSError):
        add(SOUTH, "--key", "key", exit_code=1)
    else:
        with pytest.raises(RuntimeError):
            add(SOUTH, "--key", "key")
    assert files() == before


def test_a_crash_between_two_renames_is_finished_by_the_next_command(monkeypatch):
    start()
    replace = Path.replace

    def failing(path, target):
        if target == Path("board/data/imports/south.yaml"):
            raise RuntimeError
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(RuntimeError):  # noqa: PT012
        patch.setattr(Path, "replace", failing)
        add()
    assert traced("board") == {"traced"}
    assert figures()["atlas-2"] == "65.00"


@pytest.mark.parametrize("sealed", [False, True])
def test_adopt_moves_a_test_to_a_new_file(sealed):
    start(sealed=sealed)
    new_key("key")
    saved("board/second.csv", "Model,Score\nBirch 1,30\nAtlas 2,20\nDune 9,10\n")
    printed = command("adopt", "results", "--version", "2", "--fetch", "board:second.csv", "--key", "key")
    assert ["Birch", "1", "2", "60", "1", "30"] in [line.split() for line in printed.splitlines()]
    assert figures() == {"birch-1": "30.00", "atlas-2": "20.00", "dune-9": "10.00"}
    assert last_board().methodology.version == ("1.1" if sealed else "1.0")
    assert traced("board") == {"traced"}
    command("release")
    assert "No result has changed" in command("update")


def test_results_on_the_old_version_are_still_checked():
    start()
    saved("board/second.csv", NORTH.replace("80", "70"))
    command("adopt", "results", "--version", "2", "--fetch", "board:second.csv")
    first = min(Path("board/evidence_releases").glob("*.yaml"), key=lambda path: len(path.name))
    first.write_text(first.read_text().replace("value: 80", "value: 81"))
    assert "81 here and 80 there" in command("trace", exit_code=1)
    Path("board/results.csv").unlink()
    assert traced("board") == {"traced", "typed"}


def test_adopt_moves_only_the_named_test_and_follows_what_the_rows_now_state():
    start("Model,Code,Maths\nAtlas 2,80,70\nBirch 1,60,50\n")
    recipe = Path("board/data/imports/results.yaml")
    recipe.write_text(recipe.read_text().replace("value: Code", 'value: Code, expect: {Set: "a"}'))
    saved("board/results.csv", "Model,Code,Maths,Set\nAtlas 2,20,70,b\nBirch 1,40,50,b\n")
    assert "now expects 'b' under 'Set'" in command("adopt", "results", "--version", "2", "--test", "code")
    assert {name: test.version for name, test in last_board().methodology.tests.items()} == {
        "code": "2",
        "maths": "1",
    }
    assert figures() == {"atlas-2": "45.00", "birch-1": "45.00"}


@pytest.mark.parametrize(
    ("words", "table", "cause"),
    [
        (["--version", "1"], NORTH, "at version '1' already"),
        (["--version", "2", "--test", "scor"], NORTH, "Did you mean"),
        (["--version", "2", "--fetch", "board:none.csv"], NORTH, "no such file"),
        (["--version", "2"], NORTH.replace("Score", "Points"), "mend the recipe and adopt again"),
        (["--version", "2"], NORTH.replace("80", "800"), "800"),
    ],
)
def test_adopt_refuses_and_writes_nothing(words, table, cause):
    start(sealed=True)
    saved("board/results.csv", table)
    assert cause in command("adopt", "results", *words, exit_code=1)

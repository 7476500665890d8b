import pytest

from proofboard.engine.replay import replay
from tests.boards import NORTH, SOUTH, Board, model, result, results
from tests.repositories import seal

pytestmark = pytest.mark.slow


@pytest.fixture
def board(tmp_path):
    board = Board(tmp_path, tests={"errands": {"components": {"All": ["mail", "shop"]}}}).release(
        model("atlas"),
        model("birch", settings=["low", "high"]),
        *results("atlas", 60, puzzles=None),
        result("atlas", "puzzles", 60, stderr="1.20", row="Atlas (new)", note="Two runs."),
        result("atlas", "errands", components={"mail": "10", "shop": "20"}),
        result("birch", "puzzles", 40, setting="low"),
        result("birch", "puzzles", 50, setting="high"),
        result("birch", "facts", 30, setting="high", origin="lab"),
        result("birch", "vision", 30, setting="low"),
        result("birch", "vision", 30),
    )
    text = (tmp_path / "evidence_releases/r1.yaml").read_text()
    board.write("evidence_releases/r1.yaml", text.replace("  as_of:", f"  sha256: {'a' * 64}\n  as_of:"))
    seal(board)
    return board


def revise(board, *args):
    return board.run("revise", "--reason", "Graded again.", *args)


def counted(board, name, test):
    return replay(board.load().evidence)[-1].assessments[name].counted[test].result


def test_a_revision_keeps_the_other_fields_and_drops_the_hash(board):
    assert counted(board, "atlas", "puzzles").source.sha256
    printed = revise(board, "Atlas", "puzzles", "80,0 %", "--correction", "--as-of", "2 Feb 2026").stdout
    new = counted(board, "atlas", "puzzles")
    assert (new.value, new.stderr, new.row, new.note) == ("80.0", "1.20", "Atlas (new)", "Two runs.")
    assert (new.source.url, str(new.source.as_of), new.source.sha256) == (SOUTH, "2026-02-02", None)
    assert (new.revision, new.correction) == ("Graded again.", True)
    assert "value 60 -> 80.0; a correction. Why: Graded again." in printed
    assert "Atlas: rank 1 at 60.00 -> rank 1 at 65.00" in printed


@pytest.mark.parametrize(("options", "setting"), [([], "high"), (["--setting", "LOW"], "low")])
def test_the_result_that_counts_is_revised_unless_another_is_named(board, options, setting):
    revise(board, "birch", "puzzles", "55", *options)
    assert [each.key.setting for each in board.load().evidence.releases[-1].results] == [setting]


OLD_COMMIT, NEW_COMMIT = (f"https://code.example/south/blob/{digit * 40}/results.csv" for digit in "12")


@pytest.mark.parametrize(
    ("options", "keeps_its_day", "warning"),
    [
        ([], True, "give --url"),
        (["--url", OLD_COMMIT.replace("blob", "raw")], True, "give --url"),
        (["--correction"], True, None),
        (["--url", NEW_COMMIT], False, None),
        (["--url", NORTH], False, "would not count"),
    ],
)
def test_an_old_commit_is_never_cited_as_of_today(tmp_path, options, keeps_its_day, warning):
    board = Board(tmp_path).release(model("atlas"), result("atlas", "puzzles", 60, url=OLD_COMMIT))
    outcome = revise(board, "atlas", "puzzles", "70", *options)
    assert outcome.exit_code == 0
    first, draft = board.load().evidence.releases
    assert draft.results[0].source.as_of == (first.date if keeps_its_day else draft.date)
    assert warning in outcome.stderr if warning else not outcome.stderr


def test_the_same_number_writes_nothing(board):
    outcome = revise(board, "atlas", "puzzles", "60.00")
    assert (outcome.exit_code, board.load().drafts) == (0, ())
    assert "nothing was written" in outcome.stdout


def test_only_the_given_components_change(board):
    revise(board, "atlas", "errands", "shop=25,5")
    assert counted(board, "atlas", "errands").components == {"mail": "10", "shop": "25.5"}


def test_a_url_adds_a_result_beside_a_labs_report(board):
    revise(board, "birch", "facts", "33", "--setting", "high", "--url", SOUTH)
    assert counted(board, "birch", "facts").value == "33"


def test_a_new_result_that_will_not_count_says_why(board):
    printed = revise(board, "birch", "essays", "33", "--setting", "high", "--url", NORTH).stdout
    assert "set aside: it does not come from the evaluator's own address" in printed


def test_undoing_a_revision_in_its_own_draft_restores_the_source(board):
    for value in ("70", "75", "60"):
        assert revise(board, "atlas", "puzzles", value, "--release", "mine").exit_code == 0
    assert counted(board, "atlas", "puzzles").source.sha256 == "a" * 64


def test_a_draft_that_a_later_one_would_overrule_is_refused(board):
    for value, release in (("70", "a"), ("75", "b")):
        revise(board, "atlas", "puzzles", value, "--release", release)
    assert "the last word" in revise(board, "atlas", "puzzles", "80", "--release", "a").stderr


def test_a_named_draft_that_would_come_before_another_is_told_so(tmp_path):
    board = Board(tmp_path).release(model("atlas"), result("atlas", "puzzles", 99))
    board.run("model", "birch", "--name=B", "--provider=P", "--released=2026-01-01", "--release=second")
    outcome = board.run(
        "model", "birch", "--name=C", "--provider=P", "--released=2026-01-01", "--release=first"
    )
    assert "first.yaml:1: invalid: This draft comes before evidence_releases/second.yaml" in outcome.stderr


@pytest.mark.parametrize("named", [[], ["--release", "today"]])
def test_the_last_of_many_revisions_on_one_day_stands(tmp_path, named):
    board = Board(tmp_path).release(model("atlas"), result("atlas", "puzzles", 99))
    assert revise(board, "atlas", "puzzles", 98, *named).exit_code == 0
    for value in range(30):
        assert revise(board, "atlas", "puzzles", value).exit_code == 0
    assert counted(board, "atlas", "puzzles").value == "29"


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["atlsa", "puzzles", "1"], "Did you mean 'atlas'?"),
        (["atlas", "puzles", "1"], "Did you mean 'puzzles'?"),
        (["atlas", "puzzles", "101"], "outside the range"),
        (["atlas", "puzzles", "a=1"], "not a number"),
        (["atlas", "errands", "15"], ": derived: "),
        (["atlas", "errands", "shops=1"], "Did you mean 'shop'?"),
        (["atlas", "errands", "shop=1, shop=2"], ": duplicate: "),
        (["atlas", "errands", "shop="], "has no number"),
        (["birch", "essays", "1"], ": not_live: "),
        (["birch", "vision", "1"], "This could mean"),
        (["birch", "puzzles", "1", "--setting", "max"], "Its settings are: low, high."),
        (["atlas", "puzzles", "1", "--release", "r1"], "is sealed"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(board, args, said):
    outcome = revise(board, *args)
    assert (outcome.exit_code, board.load().drafts) == (1, ())
    assert said in outcome.stderr


@pytest.mark.parametrize("args", [[""], ["1", "--reason", " "], ["1", "--url", "south.example"]])
def test_an_empty_or_malformed_argument_is_a_wrong_call(board, args):
    assert revise(board, "atlas", "puzzles", *args).exit_code == 2

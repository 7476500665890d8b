import pytest

from tests.boards import Board, hold, lift, methodology, model, new_key, result, review, statement, withdrawal

ELSEWHERE = "https://news.example/table"
FORMULA = {"components": {"All": ["html", "css"]}}


@pytest.fixture
def board(tmp_path):
    """`atlas` has one live result: facts, at high, 50."""
    board = Board(tmp_path / "board", tests={"coding": FORMULA, "vision": {"unit": "fraction"}})
    return board.release(model("atlas", settings=["low", "high"]), facts(50))


def facts(value, **fields):
    return result("atlas", "facts", value, **{"setting": "high"} | fields)


REFUSED = {
    "above the range": ("invalid", result("atlas", "essays", 101)),
    "below the range": ("invalid", result("atlas", "essays", -1)),
    "not a number": ("invalid", result("atlas", "essays", ".nan")),
    "a percentage for a fraction": ("invalid", result("atlas", "vision", "0.5%")),
    "a component out of range": ("invalid", result("atlas", "coding", components={"html": 200, "css": 1})),
    "a negative standard error": ("invalid", result("atlas", "essays", 1, stderr=-1)),
    "a misspelt key": ("invalid", result("atlas", "essays", vaule=1)),
    "an unknown word": ("invalid", result("atlas", "essays", 1, served="alone")),
    "a script as a source": ("invalid", result("atlas", "essays", 1, url="javascript:alert(1)")),
    "a control character": ("invalid", model("comet", name="Comet\x1b[2J")),
    "an id that is a path": ("invalid", model("../comet")),
    "an id that Windows reserves": ("invalid", model("con")),
    "an ambiguous date": ("invalid", model("comet", released="01/03/2026")),
    "an own setting with no source": ("invalid", model("comet", settings=["a"], own_setting="a")),
    "a setting listed twice": ("invalid", model("comet", settings=["low", "LOW"])),
    "a hold with no ruling": ("invalid", hold("atlas", ruled_by=None)),
    "a review before its checkpoint": ("invalid", review("facts", "2026-04-01")),
    "removing a model that has results": ("invalid", withdrawal("atlas")),
    **{
        f"origin {origin}": ("derived", result("atlas", "essays", 1, origin=origin))
        for origin in ("converted", "adjusted", "Estimated", "copied", "filled")
    },
    "a total for components": ("derived", result("atlas", "coding", 50)),
    "an unknown model": ("unknown", result("atlass", "essays", 1)),
    "an unknown test": ("unknown", result("atlas", "essay", 1)),
    "an unknown setting": ("unknown", result("atlas", "essays", 1, setting="max")),
    "an unknown evaluator": ("unknown", statement("west", "nothing")),
    "a hold on an unknown model": ("unknown", hold("comet")),
    "taking a live setting away": ("unknown", model("atlas", settings=["low"], revision="Tidied.")),
    "one key twice": ("duplicate", result("atlas", "essays", 1), result("ATLAS", "essays", 1)),
    "one model twice": ("duplicate", model("comet"), model("comet")),
    "withdrawing and listing": ("duplicate", withdrawal("atlas", "facts", setting="high"), facts(50)),
    "two statements": ("duplicate", statement("north", "nothing"), statement("north", "fallback_off")),
    "a changed value": ("silent_revision", facts(51)),
    "an emptied value": ("silent_revision", facts("N/A")),
    "a new standard error": ("silent_revision", facts(50, stderr=1)),
    "a null revision": ("silent_revision", facts(51, revision=None)),
    "a move to a third party": ("silent_revision", facts(50, url=ELSEWHERE)),
    "a changed model": ("silent_revision", model("atlas", settings=["high", "low"])),
    "withdrawing another setting": ("not_live", withdrawal("atlas", "facts", setting="low")),
    "a lift with no hold": ("not_live", lift("atlas")),
    "a statement from elsewhere": ("not_first_party", statement("north", "fallback_off", ELSEWHERE)),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_release_is_refused_once_for(board, case):
    code, *entries = REFUSED[case]
    [problem] = board.release(*entries).problems()
    assert (problem.path, problem.code) == ("evidence_releases/r2.yaml", code)
    assert problem.line > 3
    assert problem.remedy


def test_an_equal_value_confirms_a_result_and_updates_its_source(board):
    board.release(facts("5.00e1", url="https://code.example/south/new.csv"))
    assert board.figures("knowledge") == {"atlas": "50.00"}


def test_another_versions_value_is_not_held_to_the_range(board):
    assert board.release(result("atlas", "vision", 1400, version="0")).problems() == []


def test_an_unknown_name_suggests_the_nearest(board):
    [problem] = board.release(result("atlass", "essays", 1)).problems()
    assert problem.remedy.startswith("Did you mean 'atlas'?")


def test_every_problem_of_every_file_is_reported_in_one_run(board):
    board.write("data/board.yaml", "format: 1\n")
    board.release(result("atlas", "essays", 101), result("comet", "essays", 1), facts(51), summary=None)
    board.release(lift("atlas"))
    assert sorted(board.codes()) == [
        "invalid",
        "invalid",
        "invalid",
        "not_live",
        "silent_revision",
        "unknown",
    ]


def test_a_refused_entry_has_no_echoes(board):
    board.release(model("comet", released="soon"), result("comet", "facts", 1))
    board.release(withdrawal("comet", "facts"), hold("comet"))
    assert board.codes() == ["invalid"]


def test_an_unreadable_file_has_no_echoes(board):
    board.release(result("atlas", "essays", 1)).write("evidence_releases/r1.yaml", "models: [")
    assert board.codes() == ["invalid"]


def test_a_newer_format_is_the_only_complaint(board):
    [problem] = board.release(format=2, new_section=[1]).problems()
    assert (problem.line, problem.remedy) == (1, "Upgrade Proofboard.")


def test_two_files_cannot_share_an_id(board):
    board.write("evidence_releases/r1.yml", "format: 1\ndate: 2026-02-02\nsummary: Again.\n")
    assert board.codes() == ["duplicate"]


def test_a_link_out_of_the_folder_is_not_followed(board, tmp_path):
    (tmp_path / "secret.yaml").write_text("hidden: word\n")
    (board.root / "evidence_releases/r2.yaml").symlink_to(tmp_path / "secret.yaml")
    [problem] = board.problems()
    assert "outside the board's folder" in problem.cause


def test_lookalike_models_warn_with_both_places(board):
    [warning] = board.release(model("at-las", name="AT.LAS")).load().warnings
    assert (warning.path, warning.code) == ("evidence_releases/r2.yaml", "lookalike")
    assert "evidence_releases/r1.yaml:6" in warning.cause


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"tests": {"facts": {"evaluator": "west"}}}, "unknown"),
        ({"tests": {"errands": {"part": "chores"}}}, "unknown"),
        ({"tests": {"facts": None}}, "invalid"),
        ({"tests": {"facts": {"weight": 0}}}, "invalid"),
        ({"tests": {"facts": {"scale": {"worst": 1, "best": "1.0"}}}}, "invalid"),
        ({"tests": {"facts": {"scale": {"worst": 1, "best": 2}, "unit": "fraction"}}}, "invalid"),
        ({"side_boards": {"agency": {"name": "Agency", "tests": ["facts"]}}}, "invalid"),
        ({"side_boards": {"custom": {"name": "Mine", "tests": ["facts"]}}}, "invalid"),
        ({"side_boards": {"more": {"name": "More", "tests": ["fact"]}}}, "unknown"),
        ({"presets": {"none": {"name": "None", "weights": {"agency": 0}}}}, "invalid"),
        ({"decimals": 5}, "invalid"),
        ({"early_from": 0}, "invalid"),
        ({"version": "1.00"}, "invalid"),
    ],
)
def test_a_faulty_methodology_is_refused_once(board, fields, code):
    board.write("data/methodology/1.0.yaml", methodology(**fields))
    assert [(each.path, each.code) for each in board.problems()] == [("data/methodology/1.0.yaml", code)]


@pytest.mark.parametrize("version", [None, "9"])
def test_the_first_release_needs_a_methodology(tmp_path, version):
    assert Board(tmp_path).release(methodology=version).codes() == ["unknown"]


class TestChangingTheMethodology:
    @pytest.fixture
    def signed(self, board, tmp_path):
        return board.signed_methodology("2.0", tmp_path / "key")

    def calibrate(self, board):
        return board.release(methodology="2.0", calibration=True).codes()

    def test_takes_a_signature_and_a_calibration(self, signed):
        assert self.calibrate(signed) == []

    def test_survives_windows_line_ends(self, signed):
        for path in ("data/methodology/2.0.yaml", "data/methodology/2.0.yaml.sig", "data/allowed_signers"):
            signed.write(path, "\ufeff" + (signed.root / path).read_text().replace("\n", "\r\n"))
        assert self.calibrate(signed) == []

    def test_is_refused_in_an_ordinary_release(self, signed):
        assert signed.release(methodology="2.0").codes() == ["uncalibrated"]

    def test_is_the_only_use_of_calibration(self, signed):
        assert signed.release(methodology="1.0", calibration=True).codes() == ["invalid"]

    def test_is_refused_with_no_signature(self, signed):
        (signed.root / "data/methodology/2.0.yaml.sig").unlink()
        assert self.calibrate(signed) == ["unsigned"]

    def test_is_refused_after_an_edit(self, signed):
        signed.write("data/methodology/2.0.yaml", methodology("2.0", decimals=1))
        assert self.calibrate(signed) == ["unsigned"]

    def test_is_refused_from_a_stranger(self, signed, tmp_path):
        signed.write("data/allowed_signers", new_key(tmp_path / "other"))
        assert self.calibrate(signed) == ["unsigned"]

    def test_is_refused_with_a_signature_for_another_purpose(self, board, tmp_path):
        assert self.calibrate(board.signed_methodology("2.0", tmp_path / "key", "git")) == ["unsigned"]

"""What must hold on any board. Each case is seeded, so a failure names its seed."""

import json
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from checks import addresses
from checks.audit import audit_data, audit_fitness
from proofboard.engine.canonical import canonical
from proofboard.engine.counting import SetAside
from proofboard.engine.first_party import is_own_address
from proofboard.engine.replay import replay
from proofboard.files.problems import Unreadable
from proofboard.files.scalars import read_address, read_url
from proofboard.site.data.spreadsheet import board_csv
from tests.boards import Board, withdrawal
from tests.random_boards import random_history, random_own_unit_board, random_runs_at_board, write_history
from tests.trials import agent_run, agents, trials

pytestmark = pytest.mark.slow

SEEDS = range(60)


def assert_the_auditor_agrees(board):
    folder = board.load()
    evidence, table = json.loads(canonical(folder.document)), board_csv(replay(folder.evidence)[-1])
    report = audit_data(evidence, board.report(), table)
    assert list(report.findings) == []
    assert list(report.derived.values()) == [0] * board.releases


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_and_the_auditor_agree(tmp_path, seed):
    assert_the_auditor_agrees(write_history(tmp_path, random_history(Random(seed))))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_and_the_auditor_agree_in_own_units(tmp_path, seed):
    assert_the_auditor_agrees(random_own_unit_board(tmp_path, Random(seed)))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_and_the_auditor_agree_where_an_evaluator_states_the_setting_once(tmp_path, seed):
    assert_the_auditor_agrees(random_runs_at_board(tmp_path, Random(seed)))


def test_the_boards_with_runs_at_reach_each_fate_of_a_row_that_names_no_setting(tmp_path):
    fates, counted = set(), set()
    for seed in SEEDS[:30]:
        board = random_runs_at_board(tmp_path / str(seed), Random(seed))
        evidence = board.load().document
        rules = evidence["methodologies"][-1]
        stating = {each["id"] for each in rules["evaluators"] if "runs_at" in each}
        tests = {test["id"] for test in rules["tests"] if test["evaluator"] in stating}
        models = {each["id"]: each for each in evidence["releases"][0]["models"]}
        for row in board.report()["results"]:
            entry = models[row["model"]]
            if row["set_aside"] is None:
                counted.add(row["setting"])
            if entry.get("settings") and row["setting"] is None:
                fates.add((row["test"] in tests, bool(entry.get("own_setting")), row["set_aside"]))
    reasons = (None, "setting_not_stated", "no_value", "other_company", "superseded")
    assert fates >= {(True, own, reason) for own in (True, False) for reason in reasons}
    assert not fates & {(False, own, None) for own in (True, False)}
    assert "other_setting" not in {reason for *_, reason in fates}
    assert counted >= {"none", "thinking"}


def test_the_boards_in_own_units_reach_negative_values_and_bounds_both_ways(tmp_path):
    reached = set()
    for seed in SEEDS[:30]:
        board = random_own_unit_board(tmp_path / str(seed), Random(seed))
        # `terminal` and `coding` make up this view.
        terminal, coding, *_ = board.load().document["methodologies"][0]["tests"]
        scale = terminal.get("scale") if terminal.get("scale") == coding.get("scale") else None
        kind = terminal.get("better") or (scale and scale["worst"])
        rows = board.rows("agency").values()
        reached |= {(kind, row["status"], row["value"].startswith("-")) for row in rows if row["value"]}
    assert reached >= {
        *((better, "ranked", negative) for better in ("higher", "lower") for negative in (True, False)),
        ("-3", "at_least", True),
        ("100", "at_least", False),
    }


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_row_order_changes_nothing(tmp_path, seed):
    dice = Random(seed)
    history = random_history(dice)
    shuffled = [dice.sample(entries, len(entries)) for entries in history]
    assert write_history(tmp_path / "a", history).report() == write_history(tmp_path / "b", shuffled).report()


def test_losing_a_test_never_raises_a_figure_while_the_settings_stay(tmp_path):
    def counted(board, name):
        assessment = replay(board.load().evidence)[-1].assessments[name]
        return {test: each.result.key.setting for test, each in assessment.counted.items()}

    compared = 0
    for seed in SEEDS:
        dice = Random(seed)
        board = write_history(tmp_path / str(seed), random_history(dice))
        before = board.report()
        lost = dice.choice([row for row in before["results"] if row["set_aside"] is None])
        name, test = lost["model"], lost["test"]
        settings = counted(board, name)
        rows = [row for row in before["results"] if (row["model"], row["test"]) == (name, test)]
        fields = ("version", "setting", "served", "origin")
        board.release(*(withdrawal(name, test, **{key: row[key] for key in fields}) for row in rows))
        del settings[test]
        if counted(board, name) != settings:
            continue
        for view, after in board.report()["views"].items():
            old, new = (
                next(row for row in each if row["model"] == name) for each in (before["views"][view], after)
            )
            assert test not in new["missing"] or new["rank"] is None, seed
            if new["figure"] is not None:
                assert Fraction(new["figure"]) <= Fraction(old["figure"]), seed
                compared += test in new["missing"]
    assert compared >= 20


def test_the_random_boards_reach_every_status_and_reason(tmp_path):
    reports = [
        write_history(tmp_path / str(seed), random_history(Random(seed))).report() for seed in SEEDS[:20]
    ]
    statuses = {row["status"] for report in reports for row in report["views"]["overall"]}
    reasons = {row["set_aside"] for report in reports for row in report["results"]}
    assert statuses == {"ranked", "at_least", "early", "held"}
    # Only a change of methodology can leave a result with no test.
    assert reasons == {None, *SetAside} - {SetAside.OTHER_TEST}


def test_the_engine_and_the_auditor_agree_on_every_address_that_the_reader_accepts():
    dice, homes, verdicts = Random(1), ("https://github.com/south/tests", "https://south.example"), []
    hosts = ["github.com", "GitHub.com:443", "github.com:", "%67ithub.com", "a@github.com", "south.example."]
    steps = [
        "south",
        "tests",
        "Issues",
        "..",
        ".",
        "",
        "%2e%2E",
        "%2F",
        "a b",
        "é",
        "%",
        "?x",
        "#y",
        "\\",
        "[",
    ]
    for _ in range(3000):
        path = ["south", "tests", *dice.choices(steps, k=dice.randint(0, 3))]
        path.insert(dice.randint(0, 6), dice.choice(steps))
        with suppress(Unreadable):
            url = read_url(
                f"{dice.choice(['https', 'HTTPS', 'http'])}://{dice.choice(hosts)}/{'/'.join(path)}"
            )
            verdicts.append(is_own_address(url, homes))
            assert addresses.is_own(url, homes) == verdicts[-1], url
    assert min(verdicts.count(True), verdicts.count(False)) > 300


def test_the_engine_and_the_auditor_agree_on_every_board_address_that_the_reader_accepts():
    dice, homes, verdicts = Random(1), ("board:runs/north", "board:a%20b", "https://north.example"), []
    steps = [
        "runs",
        "North",
        "%6eorth",
        "a%20b",
        "a b",
        "..",
        ".",
        "",
        "%2e%2E",
        "%2F",
        "%5C",
        "é",
        "%",
        "?x",
        "#y",
    ]
    for _ in range(3000):
        path = [*dice.choice([["runs", "north"], ["runs"], []]), *dice.choices(steps, k=dice.randint(0, 2))]
        with suppress(Unreadable):
            url = read_address(f"{dice.choice(['board', 'board', 'Board'])}:{'/'.join(path)}")
            verdicts.append(is_own_address(url, homes))
            assert addresses.is_own(url, homes) == verdicts[-1], url
    assert min(verdicts.count(True), verdicts.count(False)) > 100


@pytest.mark.parametrize("seed", SEEDS[:15])
def test_the_engine_and_the_auditor_agree_on_fitness(tmp_path, seed):
    dice, board, runs = Random(seed), Board(tmp_path), []
    for agent in ("a", "B", "c/1", "d", "e"):
        words = ("".join(dice.choices("PPF", k=dice.choice([2, 3, 3, 3, 4, 7]))) for _ in range(3))
        rows = trials(
            agent, " ".join(words), **dice.choice([{}, {"mode": "simulated"}, {"mode": "real_llm"}])
        )
        dice.choice(rows).update(
            tokens=dice.choice([0, 100, 999, 5000]), seconds=dice.choice([None, 0, 1, 3.3])
        )
        runs.append(agent_run(board, rows))
    folder = board.release(*runs).load()
    published = json.loads(
        canonical([folder.document, folder.trials, {"agents": list(agents(board).values())}])
    )
    assert audit_fitness(*published) == []
    published[2]["agents"][0]["composite"] = "99.9"
    assert audit_fitness(*published) != []

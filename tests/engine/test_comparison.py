"""Whether one run is worse than another."""

from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from benchmarks import gate as seeded
from proofboard.engine.fitness.comparison import LEVEL, compare
from proofboard.engine.fitness.scoring import score
from proofboard.engine.fitness.suite import Record, Trial, decode_suite
from proofboard.engine.records import Mode
from tests.trials import suite


def compared(old, new, must_pass=()):
    """A word a task, a letter a trial, and `-` for a task with none. Tasks are t0, t1 and so on."""
    tasks = [f"t{at}" for at in range(len(old.split()))]
    chores = decode_suite(suite(tasks, format="1", budget={"tokens": "1000"}))

    def run(words):
        outcomes = zip(tasks, words.split(), strict=True)
        trials = (Trial(task, letter == "P") for task, word in outcomes for letter in word.strip("-"))
        return score(Record("helper", Mode.RECORDED, tuple(trials)), chores)

    return compare(run(old), run(new), must_pass)


def ids(pairs):
    return [pair.task for pair in pairs]


@pytest.mark.parametrize("agent", seeded.AGENTS)
def test_an_unchanged_agent_is_seldom_failed_and_a_fall_of_15_points_is_mostly_caught(agent):
    assert seeded.failed(seeded.AGENTS[agent], 0, 200) <= 6
    assert seeded.failed(seeded.AGENTS[agent], seeded.FALL, 200) >= 80


@pytest.mark.parametrize("chance", [Fraction(1, 2), Fraction(4, 5), Fraction(19, 20)])
@pytest.mark.parametrize("tasks", [1, 2])
def test_on_a_small_suite_every_possible_outcome_together_keeps_to_the_level(tasks, chance):
    def words(counts):
        return " ".join("P" * count + "F" * (3 - count) for count in counts)

    failed = sum(
        prod(comb(3, count) * chance**count * (1 - chance) ** (3 - count) for count in counts)
        for counts in product(range(4), repeat=2 * tasks)
        if compared(words(counts[:tasks]), words(counts[tasks:])).fails
    )
    assert 0 < failed <= LEVEL


@pytest.mark.parametrize(("lost", "fails"), [(4, False), (5, True)])
def test_five_lost_trials_are_beyond_chance_where_nothing_else_varies(lost, fails):
    """Each of them fell to the new run as a coin would: 1 in 16, and 1 in 32."""
    found = compared("PPP " * 10, "PPF " * lost + "PPP " * (10 - lost))
    assert (found.fell_beyond_chance, found.fails) == (fails, fails)
    assert Fraction(4, 30) < found.smallest_fall <= Fraction(5, 30)


def test_many_trials_show_a_fall_on_one_task():
    assert compared("P" * 38 + "FF", "P" * 24 + "F" * 16).fell_beyond_chance


def test_a_rise_never_fails():
    assert not compared("FFF " * 10, "PPP " * 10).fails


@pytest.mark.parametrize(
    ("old", "new", "fails"),
    [
        ("PPP PPP FFF", "FFF PPP FFF", True),
        ("PPP PPP FFF", "FFF PPP PPP", True),
        ("PPP PPF PPP", "FFF PPF PPP", True),
        ("PPP PPF PFF", "FFF PPF PPF", False),
        ("PPPPP PPFFF PFFFF", "FFFFF PPPPF PPPPF", True),
    ],
)
def test_a_collapse_fails_unless_flaky_tasks_make_it_likely(old, new, fails):
    found = compared(old, new)
    assert (ids(found.collapsed), found.fell_beyond_chance, found.fails) == (["t0"], False, fails)


def test_one_trial_each_is_no_collapse():
    assert not compared("P P P", "F P P").fails


@pytest.mark.parametrize(("old", "new"), [("PPP", "PPF"), ("FFF", "PPF"), ("-", "-")])
def test_a_task_that_must_pass_fails_whatever_the_baseline_did(old, new):
    assert not compared(f"{old} PPP", f"{new} PPP").fails
    found = compared(f"{old} PPP", f"{new} PPP", {"t0", "t1"})
    assert (ids(found.must_pass_failed), found.fails) == (["t0"], True)


@pytest.mark.parametrize(("new", "fails"), [("PP", True), ("-", True), ("PPP", False)])
def test_no_run_passes_by_being_measured_less(new, fails):
    assert compared("PPPPP PPP", f"{new} PPP").fails is fails


def test_a_task_that_the_baseline_never_tried_is_not_compared():
    found = compared("- PPP", "FFF PPP")
    assert (found.success, found.fails) == ((1, 1), False)


def test_runs_with_no_task_in_common_have_no_success_and_fail():
    found = compared("PPP -", "- PPP")
    assert (found.success, found.smallest_fall, found.fails) == (None, None, True)

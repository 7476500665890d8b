"""A sum that a page writes out adds up as printed. Each case is seeded."""

import json
from fractions import Fraction
from random import Random

import pytest

from proofboard.answers.queries import answer
from proofboard.answers.sums import written_sum
from proofboard.answers.timeline import Timeline
from proofboard.engine.figures import round_down, round_half_up
from proofboard.engine.replay import replay
from tests.random_boards import random_history, write_history


@pytest.mark.parametrize(
    ("addends", "terms", "total", "exact"),
    [
        (["1/3", "1/3", "1/3"], ["0.34", "0.33", "0.33"], "1.00", False),
        (["1/4", "1/2"], ["0.25", "0.50"], "0.75", True),
        (["0.2499"], ["0.24"], "0.24", False),  # As 0.25 it would round on to 0.3.
        ([], [], "0.00", True),
    ],
)
def test_the_terms_give_way_and_the_total_never_crosses_a_rounding(addends, terms, total, exact):
    written = written_sum([Fraction(each) for each in addends], 2)
    assert (list(map(str, written.terms)), str(written.total), written.exact) == (terms, total, exact)


def test_any_sum_adds_up_as_printed_and_rounds_to_the_true_figure():
    dice = Random(0)
    for _ in range(3000):
        decimals, denominator = dice.randint(1, 4), dice.choice([3, 7, 8, 400, 3000, 99_999])
        addends = [Fraction(dice.randint(0, 9999), denominator) for _ in range(dice.randint(1, 12))]
        written = written_sum(addends, decimals)
        printed, total = [Fraction(str(term)) for term in written.terms], Fraction(str(written.total))
        assert sum(printed) == total, addends
        for shown, addend in zip(printed, addends, strict=True):
            assert abs(shown - addend) < Fraction(1, 10**decimals), addends
        for rounded in (round_down, round_half_up):
            for fewer in range(decimals):
                assert rounded(total, fewer) == rounded(sum(addends), fewer), addends


def test_each_receipt_of_each_release_adds_up_to_its_figure(tmp_path):
    statuses = set()
    for seed in range(15):
        board = write_history(tmp_path / str(seed), random_history(Random(seed)))
        timeline = Timeline(replay(board.load().evidence))
        for day in timeline.boards:
            for model in day.assessments:
                query = {"kind": "model", "model": model, "release": day.release.id}
                receipt = json.loads(answer(timeline, json.dumps(query)))
                if receipt.get("sum"):
                    assert_adds_up(receipt["sum"], receipt["standings"][0])
                    statuses.add(receipt["standings"][0]["status"])
    assert statuses == {"ranked", "at_least"}


def assert_adds_up(written, overall):
    terms, total = [term for term in written["terms"] if term["points"]], Fraction(written["total"])
    assert sum(Fraction(term["points"]) for term in terms) == total
    rounded = round_half_up if overall["status"] == "ranked" else round_down
    assert str(rounded(total, 2)) == overall["figure"]
    for term in terms:
        product = Fraction(term["value"]) * Fraction(term["weight"].replace("%", "e-2"))
        error = abs(product - Fraction(term["points"]))
        assert error == 0 if term["sign"] == "=" else 0 < error < Fraction("0.00015")

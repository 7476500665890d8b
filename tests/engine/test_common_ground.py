"""The sets of tests that are offered, against a search of every set."""

from itertools import combinations
from random import Random

from proofboard.engine import common_ground as module
from proofboard.engine.common_ground import MOST_GROUPS, MOST_OFFERED, Ground, common_ground


def test_a_wide_set_and_a_deep_one_are_both_offered():
    coverage = {"atlas": "abc", "birch": "abc", "cedar": "ab", "dune": "ab", "elm": "d"}
    assert common_ground(coverage, "abcd") == [
        Ground(("a", "b"), ("atlas", "birch", "cedar", "dune")),
        Ground(("a", "b", "c"), ("atlas", "birch")),
    ]
    assert common_ground({"atlas": "a", "birch": "b"}, "ab") == []


def test_the_offers_are_the_fullest_sets_that_no_other_beats():
    tests = "abcdef"
    for seed in range(100):
        random = Random(seed)
        coverage = {f"m{n}": {each for each in tests if random.random() < 0.6} for n in range(9)}

        def having(some, coverage=coverage):
            return tuple(model for model, own in coverage.items() if own >= set(some))

        sets = (some for size in range(1, 7) for some in combinations(tests, size))
        sizes = {(len(having(some)), len(some)) for some in sets if len(having(some)) > 1}
        unbeaten = [a for a in sizes if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in sizes)]
        expected = sorted(unbeaten, key=lambda size: (-size[0] * size[1], -size[0]))[:MOST_OFFERED]
        offers = common_ground(coverage, tests)
        assert [(len(each.models), len(each.tests)) for each in offers] == expected, seed
        assert all(each.models == having(each.tests) for each in offers)
        assert common_ground(dict(reversed(coverage.items())), tests) == offers


def test_work_is_bounded_where_every_set_of_tests_has_its_own_group(monkeypatch):
    looked_at = []
    pop = module.heappop
    monkeypatch.setattr(module, "heappop", lambda heap: looked_at.append(1) or pop(heap))
    tests = [f"t{n}" for n in range(40)]
    assert common_ground({lacked: set(tests) - {lacked} for lacked in tests}, tests)
    assert len(looked_at) == MOST_GROUPS

"""Which tests a set of models has in common. It is told who has which test, and never a value."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

# The bound on work: this many groups of models are looked at, the largest first, each once for each test.
# Up to 10 tests make no more groups than this, and nor do up to 10 models.
MOST_GROUPS = 1024
MOST_OFFERED = 3


class Ground(NamedTuple):
    """`models` are all who have every one of `tests`, and they have no other test in common."""

    tests: tuple[str, ...]
    models: tuple[str, ...]


def common_ground(coverage: Mapping[str, Collection[str]], tests: Sequence[str]) -> list[Ground]:
    """The sets of `tests` worth ranking on, given the tests that each model has. The most results come first.

    A set is passed over if another has as many models and as many tests, and more of one.
    """
    models = sorted(coverage)
    holders = [sum(1 << at for at, model in enumerate(models) if test in coverage[model]) for test in tests]
    unbeaten: list[tuple[int, list[int]]] = []
    largest_first = sorted(_groups(holders), key=lambda each: (-each[0].bit_count(), -len(each[1]), each[1]))
    for group, shared in largest_first:
        if not unbeaten or len(shared) > len(unbeaten[-1][1]):
            unbeaten.append((group, shared))
    unbeaten.sort(key=lambda each: -each[0].bit_count() * len(each[1]))
    return [
        Ground(
            tuple(tests[at] for at in shared),
            tuple(model for at, model in enumerate(models) if group >> at & 1),
        )
        for group, shared in unbeaten[:MOST_OFFERED]
    ]


def _groups(holders: Sequence[int]) -> Iterator[tuple[int, list[int]]]:
    """Groups of two or more, with the places of the tests that they share. Each model is one bit."""
    seen: set[int] = set()
    waiting: list[tuple[int, int]] = []

    def note(group: int) -> None:
        if group not in seen and group.bit_count() > 1:
            seen.add(group)
            heappush(waiting, (-group.bit_count(), group))

    for group in holders:
        note(group)
    for _ in range(MOST_GROUPS):
        if not waiting:
            return
        _, group = heappop(waiting)
        yield group, [at for at, others in enumerate(holders) if group & others == group]
        for others in holders:
            note(group & others)

"""How often `--baseline` fails an agent that did not change, and how often it passes one that fell."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

from benchmarks.measure import Measure
from proofboard.engine.fitness.comparison import compare
from proofboard.engine.fitness.scoring import Fitness, score
from proofboard.engine.fitness.suite import Record, Trial, decode_suite
from proofboard.engine.records import Mode

TASKS, TRIALS, PAIRS = 50, 3, 2000
SUCCESS, FALL = 0.8, 0.15
_SUITE = decode_suite(
    {"id": "seeded", "name": "Seeded", "version": "1", "budget": {"tokens": "1"}}
    | {"tasks": [{"id": str(task)} for task in range(TASKS)]}
)

# Each task's chance of passing, with a mean of `SUCCESS`.
AGENTS: dict[str, Callable[[Random], list[float]]] = {
    "Every task as hard": lambda _: [SUCCESS] * TASKS,
    "Some easy, some hard": lambda random: [random.betavariate(2, 0.5) for _ in range(TASKS)],
    "Steady but for four tasks": lambda _: [1] * 38 + [0.5] * 4 + [0] * 8,
}


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    for name, chances in AGENTS.items():
        yield Measure(f"{name}: unchanged, and failed", failed(chances, 0, PAIRS), "%", 6)
        yield Measure(f"{name}: fell 15 points, and passed", 100 - failed(chances, FALL, PAIRS), "%", 20)


def failed(chances: Callable[[Random], list[float]], fall: float, pairs: int) -> float:
    """The percentage of seeded pairs of runs in which the second is failed."""

    def fails(random: Random) -> bool:
        before = chances(random)
        kept = 1 - fall * TASKS / sum(before)
        return compare(_run(before, random), _run([each * kept for each in before], random), ()).fails

    return 100 * sum(fails(Random(seed)) for seed in range(pairs)) / pairs


def _run(chances: Sequence[float], random: Random) -> Fitness:
    trials = (
        Trial(str(task), random.random() < chance)
        for task, chance in enumerate(chances)
        for _ in range(TRIALS)
    )
    return score(Record("seeded", Mode.SIMULATED, tuple(trials)), _SUITE)

"""How soon incidents are found in seeded logs, and how often one is found where nothing changed."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.measure import Measure
from proofboard.monitor.rules.incidents import Incident, find_incidents
from proofboard.monitor.rules.metrics import nearest_rank
from proofboard.monitor.rules.sessions import DAY, Session
from proofboard.monitor.rules.settings import Metric, Settings

A_DAY = 300
TASK = DAY // A_DAY
LOGS, YEARS = 100, 5
SETTLED, FOLLOWED = 7 * A_DAY, 2 * A_DAY


class Agent(NamedTuple):
    completion: float = 0.98
    cost: float = 1
    latency: float = 1


# The agent after the change, its metric, the percentile of the logs that is held to the goal, and the goal.
CHANGES = {
    "Every task fails, slowest log": (Agent(completion=0), Metric.COMPLETION, 100, 15),
    "Completion falls to 86%": (Agent(completion=0.86), Metric.COMPLETION, 95, 300),
    "Cost rises by half": (Agent(cost=1.5), Metric.COST, 95, 300),
    "Latency rises by half": (Agent(latency=1.5), Metric.P95, 95, 300),
}
STRAYING: dict[str, Callable[[Random], float]] = {
    "within 20%": lambda random: random.uniform(0.8, 1.2),
    "with a deviation of 20%": lambda random: max(0.2, random.gauss(1, 0.2)),
}


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    for size in (1, 10, 100):
        for name, (agent, metric, percentile, goal) in CHANGES.items():
            delays = sorted(delay(seed, size, agent, metric) for seed in range(LOGS))
            slow = delays[nearest_rank(LOGS, percentile) - 1]
            yield Measure(f"Sessions of {size}: {name}", slow, "tasks", goal + (size if size > 1 else 0))
        delays = [delay_after_straying(seed, size) for seed in range(LOGS // 2)]
        in_time = sum(each <= 300 + (size if size > 1 else 0) for each in delays) * 100 / len(delays)
        yield Measure(f"Sessions of {size}: cost rises after days that strayed, found in time", in_time, "%")
        for name, stray in STRAYING.items():
            count = sum(len(false_incidents(seed, size, stray)) for seed in range(YEARS))
            most = 1 if name == "within 20%" else None
            yield Measure(f"Sessions of {size}: days stray {name}", count / YEARS, "a year", most)


def sessions(random: Random, size: int, tasks: int, agent_at: Callable[[int], Agent]) -> list[Session]:
    """Costs and latencies are log-normal, with a p95 that is 2.3 times the median."""
    made = []
    for first in range(0, tasks, size):
        agents = [agent_at(number) for number in range(first, first + size)]
        cost = sum([each.cost * random.lognormvariate(-3, 0.5) for each in agents])
        made.append(
            Session(
                time=(first + size - 1) * TASK,
                session_id=str(first),
                tasks_attempted=size,
                tasks_completed=sum([random.random() < each.completion for each in agents]),
                cost_usd=Decimal(f"{cost:.5f}"),
                latencies=sorted([each.latency * random.lognormvariate(2, 0.5) for each in agents]),
            )
        )
    return made


def delay(seed: int, size: int, changed: Agent, metric: Metric) -> float:
    """Tasks from a change, which may fall inside a session, to the end of the session that shows it."""
    random, well = Random(seed), Agent()
    change = SETTLED + random.randrange(A_DAY)
    log = sessions(random, size, SETTLED + A_DAY + FOLLOWED, lambda at: changed if at >= change else well)
    return _tasks_to_find(log, metric, change)


def delay_after_straying(seed: int, size: int) -> float:
    random = Random(seed)
    days = [Agent(cost=random.uniform(0.8, 1.2)) for _ in range(30)] + [Agent(cost=1.5)] * 2
    log = sessions(random, size, len(days) * A_DAY, lambda at: days[at // A_DAY])
    return _tasks_to_find(log, Metric.COST, 30 * A_DAY)


def _tasks_to_find(log: list[Session], metric: Metric, change: int) -> float:
    found = [each.found // TASK for each in _incidents(log) if each.metric is metric]
    return min((at - change + 1 for at in found if at >= change), default=float("inf"))


def false_incidents(seed: int, size: int, stray: Callable[[Random], float]) -> list[Incident]:
    """In an agent's first year. The two percentiles of latency count as two."""
    random = Random(seed)
    days = [Agent(cost=stray(random), latency=stray(random)) for _ in range(365)]
    log = sessions(random, size, len(days) * A_DAY, lambda at: days[at // A_DAY])
    # Each look sees two windows. It counts what was found since the look before.
    looks = [(day * DAY, min(day + 30, len(days)) * DAY) for day in range(0, len(days), 30)]
    return [
        each for start, end in looks for each in _incidents(log[: end // TASK // size]) if each.found >= start
    ]


def _incidents(log: list[Session]) -> list[Incident]:
    return find_incidents(log, Settings(), log[-1].time)

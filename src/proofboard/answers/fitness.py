"""The fitness pages: each suite's two lists, an agent's run on one suite, and its certificate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from proofboard.answers.runs import RunChange, about_run, about_run_change
from proofboard.answers.sums import written_products
from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json, canonical, digest
from proofboard.engine.changes import Change
from proofboard.engine.figures import Figure, round_down, round_half_up
from proofboard.engine.fitness.board import Entrant, State, SuiteBoard
from proofboard.engine.fitness.certificate import figures_of
from proofboard.engine.fitness.scoring import (
    COMPONENT_DECIMALS,
    COMPOSITE_DECIMALS,
    WEIGHTS,
    Fitness,
    TaskTally,
)
from proofboard.engine.fitness.suite import RELIABLE_OVER, Suite
from proofboard.engine.ranking import Row, Status
from proofboard.engine.records import Mode


def caveat(fitness: Fitness) -> str | None:
    """What goes wherever the composite does, since thrift alone earns points."""
    has_figure = fitness.placing.figure is not None
    return "passed no task" if has_figure and not any(tally.passed for tally in fitness.tasks) else None


def rivals(row: Row[Entrant], board: SuiteBoard) -> tuple[int, int]:
    """In the row's own list, how many have a rank, and how many with a gap are certainly ahead of it."""
    placings = [
        each.entry.placing for each in (board.simulated if row.entry.state is State.SIMULATED else board.real)
    ]
    own = row.entry.placing.figure if row.rank else None
    floors = (each.figure for each in placings if each.status is Status.AT_LEAST)
    ahead = sum(floor.value > own.value for floor in floors if floor is not None) if own is not None else 0
    return sum(each.status is Status.RANKED for each in placings), ahead


def budget_in_words(suite: Suite) -> list[str]:
    """Such as '100,000 tokens', '1 second' and '$0.50'."""

    def in_words(amount: str, most: Decimal) -> str:
        if amount == "usd":
            return f"${most:,.2f}" if most.as_tuple().exponent == -1 else f"${most:,f}"
        return f"{most:,f} {amount.removesuffix('s') if most == 1 else amount}"

    return [in_words(amount, Decimal(most)) for amount, most in suite.budget.items()]


def fitness_answer(timeline: Timeline, _query: Json) -> Json:
    return {board.suite.id: _lists(board) | {"revealed": _revealed(board)} for board in timeline.suites}


def usual_fitness_queries(timeline: Timeline) -> Iterator[str]:
    yield canonical({"kind": "fitness"})
    for board in timeline.suites:
        if len(board.rows) > 1:
            yield canonical({"kind": "versus", "suite": board.suite.id})
        for row in board.rows:
            which = {"suite": board.suite.id, "agent": row.entry.fitness.record.agent}
            yield canonical({"kind": "agent", **which})
            if row.entry.certified:
                yield canonical({"kind": "certificate", **which})


def _standing(row: Row[Entrant], board: SuiteBoard) -> Json:
    """An agent's row, as every page tells it."""
    fitness, run = row.entry.fitness, row.entry.run
    assert run is not None
    figures = figures_of(fitness)
    unmeasured = [_task_name(tally.task, board) for tally in fitness.tasks if not tally.measured]
    unknown = [tally for tally in fitness.tasks if tally.unknown]
    # An unknown amount holds back the cost alone, and a task that is not measured holds back all three.
    held_back = set(WEIGHTS) if unmeasured else {"cost_efficiency"} if unknown else set()
    return {
        **about_run(run, row.entry.state),
        "status": figures["status"],
        "rank": row.rank,
        "figure": figures["composite"],
        "caveat": caveat(fitness),
        "conditions": _conditions(row.entry),
        "components": {name: {"figure": figures[name], "at_least": name in held_back} for name in WEIGHTS},
        "unmeasured": unmeasured,
        "unknown_tasks": [_task_name(tally.task, board) for tally in unknown],
        "unknown_amounts": sorted({amount for tally in unknown for amount in tally.unknown}),
        "certified": row.entry.certified is not None,
    }


def _standing_alone(row: Row[Entrant], board: SuiteBoard) -> Json:
    """Away from its list, a rank needs to say whom it leaves out."""
    measured, ahead = rivals(row, board)
    return _standing(row, board) | {"measured": measured, "certainly_ahead": ahead}


def _conditions(entrant: Entrant) -> list[str]:
    """What sets a run apart from others in its list. Only a certificate tells of the network."""
    assert entrant.run is not None
    conditions = []
    if entrant.run.mode is Mode.SANDBOXED:
        network = entrant.certified.certificate["network"] if entrant.certified else None
        words = {True: "with the network open", False: "with no network", None: "network not stated"}
        conditions.append(f"Sandboxed, {words[network]}")
    if entrant.run.pass_at:
        conditions.append(f"A trial passes with {entrant.run.pass_at} of the full score")
    return conditions


def _task_name(task: str, board: SuiteBoard) -> str:
    return board.reveal.names[task] if board.reveal else task


def _revealed(board: SuiteBoard) -> list[Json]:
    tasks = board.reveal.tasks.values() if board.reveal else ()
    return [{"id": task.id, "name": _task_name(task.id, board), "prompt": task.prompt} for task in tasks]


def _lists(board: SuiteBoard) -> Json:
    lists = {"real": board.real, "simulated": board.simulated}
    return {
        name: {
            "rows": [_standing(row, board) for row in rows],
            "measured": sum(row.rank is not None for row in rows),
            "above_first_rank": next((at for at, row in enumerate(rows) if row.rank), None),
            "spread": _spread(rows),
        }
        for name, rows in lists.items()
    }


def _spread(rows: Sequence[Row[Entrant]]) -> list[Json]:
    """Over the ranked agents only, since a gap would pass for a weakness. `points` is in their order."""
    ranked = [row.entry.fitness for row in rows if row.entry.placing.status is Status.RANKED]
    if len(ranked) < 2:
        return []
    # In tenths, as printed, so that a spread is the difference of the two figures beside it.
    points = {
        name: [round_half_up(weight * each.components[name], COMPOSITE_DECIMALS).units for each in ranked]
        for name, weight in WEIGHTS.items()
    }
    spreads = {name: max(earned) - min(earned) for name, earned in points.items()}
    return [
        {
            "component": name,
            "weight": WEIGHTS[name],
            "points": [_in_points(each) for each in earned],
            "lowest": _in_points(min(earned)),
            "highest": _in_points(max(earned)),
            "spread": _in_points(spreads[name]),
            "widest": spreads[name] == max(spreads.values()) > 0,
        }
        for name, earned in points.items()
    ]


def _in_points(units: int) -> str:
    return str(Figure(units, COMPOSITE_DECIMALS))


def agent_answer(timeline: Timeline, query: Json) -> Json:
    """Of a run that was withdrawn, there is only the history."""
    history = [about_run_change(change) for change in reversed(_changes(timeline, query))]
    found = _row(timeline, query)
    if found is None:
        return {"standing": None, "history": history}
    row, board = found
    fitness, run = row.entry.fitness, row.entry.run
    assert run is not None
    errors = Counter(trial.task for trial in fitness.record.trials if trial.error)
    return {
        "standing": _standing_alone(row, board),
        "figures": None if fitness.placing.status is Status.EARLY else _figures(fitness),
        "tasks": [_task(fitness, tally, board, errors[tally.task]) for tally in fitness.tasks],
        "source": {
            "mode": run.mode,
            "note": run.note,
            "trials": len(fitness.record.trials),
            "passed": sum(tally.passed for tally in fitness.tasks),
            "trials_sha256": run.trials_sha256,
            "suite_sha256": run.suite_sha256,
        },
        "history": history,
    }


def certificate_answer(timeline: Timeline, query: Json) -> Json:
    """Of one that no longer stands, there is only the change that ended it."""
    found = _row(timeline, query)
    certified = found[0].entry.certified if found else None
    if found is None or certified is None:
        steps = pairwise(_changes(timeline, query))
        *_, ended = (
            new for old, new in steps if old.change is not Change.WITHDRAWN and old.run.certificate_sha256
        )
        return {"standing": None, "ended": about_run_change(ended)}
    row, board = found
    return {
        "standing": _standing_alone(row, board),
        "certificate": certified.certificate,
        "suite_name": board.suite.name,
        "sha256": digest(certified.certificate),
        "recomputed": figures_of(row.entry.fitness),
        "signer": certified.signer,
        "key": certified.key,
    }


def _changes(timeline: Timeline, query: Json) -> list[RunChange]:
    key = query["suite"], query["agent"]
    return [each for each in timeline.run_changes if (each.run.suite, each.run.agent) == key]


def _row(timeline: Timeline, query: Json) -> tuple[Row[Entrant], SuiteBoard] | None:
    boards = (board for board in timeline.suites if board.suite.id == query["suite"])
    rows = ((row, board) for board in boards for row in board.rows)
    return next((each for each in rows if each[0].entry.fitness.record.agent == query["agent"]), None)


def _sum(fitness: Fitness) -> Json:
    rounded = round_half_up if fitness.placing.status is Status.RANKED else round_down
    factors = [(fitness.components[name], weight) for name, weight in WEIGHTS.items()]
    shares, written = written_products(factors, rounded, COMPOSITE_DECIMALS, COMPONENT_DECIMALS)
    return {
        "terms": [
            {"component": name, "share": str(share), "weight": WEIGHTS[name], "points": str(points)}
            for name, share, points in zip(WEIGHTS, shares, written.terms, strict=True)
        ],
        "total": str(written.total),
        "exact": written.exact,
    }


def _figures(fitness: Fitness) -> Json:
    return {
        "sum": _sum(fitness),
        "curve": [str(fitness.shown(share)) for share in fitness.pass_curve()],
        "agreement": str(fitness.shown(fitness.agreement())),
    }


def _habit(tally: TaskTally) -> str:
    if not tally.trials:
        return "untried"
    return "always" if tally.passed == tally.trials else "flaky" if tally.passed else "never"


def _task(fitness: Fitness, tally: TaskTally, board: SuiteBoard, errors: int) -> Json:
    def shown(share: Fraction, *, at_least: bool = False) -> Json:
        rounded = round_down if at_least else round_half_up
        return {"figure": str(rounded(share, COMPONENT_DECIMALS)), "at_least": at_least}

    told = {
        "id": tally.task,
        "name": _task_name(tally.task, board),
        "habit": _habit(tally),
        "trials": tally.trials,
        "passed": tally.passed,
        "failed": tally.trials - tally.passed - errors,
        "errors": errors,
        "lacking": max(0, board.suite.trials - tally.trials),
        "measured": tally.measured,
        "unknown": tally.unknown,
    }
    if not tally.measured or fitness.placing.status is Status.EARLY:
        return told | {"components": None}
    components = {
        "success": shown(tally.all_pass(1)),
        "reliability": shown(tally.all_pass(RELIABLE_OVER)),
        "cost_efficiency": shown(tally.cost_efficiency, at_least=bool(tally.unknown)),
    }
    return told | {"components": components}

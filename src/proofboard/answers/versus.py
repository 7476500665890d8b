"""Two runs of one suite, task by task, as a pull request's gate and the site both tell them."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from proofboard.answers.runs import about_run
from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_half_up, round_up
from proofboard.engine.fitness.comparison import (
    LEVEL,
    Comparison,
    Pair,
    Spending,
    compare,
    rose_beyond_chance,
)
from proofboard.engine.fitness.report import MEAN_DECIMALS
from proofboard.engine.fitness.scoring import COMPONENT_DECIMALS, Fitness, TaskTally
from proofboard.engine.fitness.secret import Reveal
from proofboard.engine.fitness.suite import Suite
from proofboard.engine.ranking import Status
from proofboard.engine.wording import first_of

_MOST_NAMED = 8
_AMOUNTS = {"tokens": "Tokens", "seconds": "Seconds", "usd": "US dollars"}


def versus_answer(timeline: Timeline, query: Json) -> Json:
    """`agent` and `baseline` come from a page's address. If one names no run, another stands in."""
    board = next(each for each in timeline.suites if each.suite.id == query["suite"])
    entrants = {row.entry.fitness.record.agent: row.entry for row in board.rows}
    agent, baseline = query.get("agent"), query.get("baseline")
    asked = [agent, None if baseline == agent else baseline]
    spare = (name for name in entrants if name not in asked)
    new, old = (entrants[name if name in entrants else next(spare)] for name in asked)
    runs = {name: about_run(each.run, each.state) for name, each in entrants.items() if each.run}
    assert old.run
    assert new.run
    notes = ["This address names a run that is not on the board."] * bool(set(asked) - {None, *entrants})
    if Status.EARLY in (old.placing.status, new.placing.status):
        notes.append(
            "A run here has only early results. What follows rests on few trials, and is not its figure."
        )
    if old.run.pass_at != new.run.pass_at:
        notes.append(
            "These runs differ in how much of a partial score passes, so their passes are not alike."
        )
    return {
        "runs": list(runs.values()),
        "baseline": runs[old.run.agent],
        "agent": runs[new.run.agent],
        "notes": notes,
        "rose_beyond_chance": rose_beyond_chance(old.fitness, new.fitness),
        **versus(old.fitness, new.fitness, board.suite, board.reveal),
    }


def versus(old: Fitness, new: Fitness, suite: Suite, reveal: Reveal | None = None) -> Json:
    """`proofboard fitness --baseline --json` prints this, so its keys are a promise."""
    must_pass = {task.id for task in (reveal or suite).tasks.values() if task.must_pass}
    found = compare(old, new, must_pass)
    compared = [pair for pair in found.pairs if pair.is_compared]

    def name(pair: Pair) -> str:
        return reveal.names[pair.task] if reveal else pair.task

    def named(pairs: Sequence[Pair]) -> str:
        return first_of([*map(name, pairs)], _MOST_NAMED)

    def row(pair: Pair) -> Json:
        about = {"id": pair.task, "name": name(pair), "must_pass": pair.task in must_pass}
        return about | {"change": _change(pair), "baseline": _passes(pair.old), "new": _passes(pair.new)}

    return {
        "fails": found.fails,
        "reasons": list(_reasons(found, named)),
        "findings": list(_findings(found, named)),
        "regressed": [pair.task for pair in compared if pair.fall > 0],
        "improved": [pair.task for pair in compared if pair.fall < 0],
        "must_pass_failed": [pair.task for pair in found.must_pass_failed],
        "collapsed": [pair.task for pair in found.collapsed],
        "cut_short": [pair.task for pair in found.cut_short],
        "success": found.success and dict(zip(("baseline", "new"), map(_share, found.success), strict=True)),
        "fell_beyond_chance": found.fell_beyond_chance,
        "level": str(round_half_up(LEVEL, 2)),
        "smallest_fall": found.smallest_fall and str(round_up(found.smallest_fall, COMPONENT_DECIMALS)),
        "spending": [_spending(amount, spent, len(compared)) for amount, spent in found.spending.items()],
        "tasks": [row(pair) for pair in sorted(found.pairs, key=_worst_first)],
    }


def _reasons(found: Comparison, named: Callable[[Sequence[Pair]], str]) -> Iterator[str]:
    if found.must_pass_failed:
        yield f"Must pass every trial, and did not: {named(found.must_pass_failed)}."
    if found.fell_beyond_chance:
        yield "Success fell by more than chance explains."
    if found.collapsed and found.held_steady:
        yield f"From passing every trial to passing none, beyond chance: {named(found.collapsed)}."
    if found.cut_short:
        yield f"Too few trials, and fewer than the baseline has: {named(found.cut_short)}."


def _findings(found: Comparison, named: Callable[[Sequence[Pair]], str]) -> Iterator[str]:
    if found.success:
        old, new = (round_half_up(100 * share, 1) for share in found.success)
        compared = sum(pair.is_compared for pair in found.pairs)
        yield f"Success is {new}%, and the baseline's {old}%, over {compared:,} task{'s' * (compared > 1)}."
    test = f"a one-sided paired test at the {round_half_up(100 * LEVEL, 0)}% level"
    if found.smallest_fall:
        least = round_up(100 * found.smallest_fall, 1)
        yield f"With these trials, {test} can tell a fall of about {least} points or more from chance."
    else:
        yield f"These trials are too few for {test} to tell any fall from chance."
    if found.collapsed and not found.held_steady:
        yield (
            f"From passing every trial to passing none: {named(found.collapsed)}. "
            "Other tasks were flaky, so that may be chance."
        )
    if apart := [pair for pair in found.pairs if not pair.is_compared]:
        yield f"Not compared, since one run or both have no trial: {named(apart)}."


def _change(pair: Pair) -> str:
    if not pair.is_compared:
        return "not compared"
    return "worse" if pair.fall > 0 else "better" if pair.fall < 0 else "same"


def _worst_first(pair: Pair) -> tuple[int, Fraction]:
    order = ("worse", "better", "not compared", "same").index(_change(pair))
    return order, -abs(pair.fall) if pair.is_compared else Fraction(0)


def _passes(tally: TaskTally) -> Json:
    return {"passed": tally.passed, "trials": tally.trials}


def _share(share: Fraction) -> str:
    return str(round_half_up(share, COMPONENT_DECIMALS))


def _spending(amount: str, spent: Spending, compared: int) -> Json:
    # A quick agent's times would all print as 0.0.
    decimals = MEAN_DECIMALS[amount] + 2 * (amount == "seconds" and min(spent.old, spent.new) < 1)
    percent = round_half_up(100 * (spent.new / spent.old - 1), 0) if spent.old else None
    partly = (
        f", on the {spent.tasks:,} of {compared:,} tasks that give them" if spent.tasks < compared else ""
    )
    return {
        "amount": amount,
        "name": f"{_AMOUNTS[amount]} a trial{partly}",
        "baseline": str(round_half_up(spent.old, decimals)),
        "new": str(round_half_up(spent.new, decimals)),
        "change": percent and f"{'+' * (percent.units > 0)}{percent}%",
    }

"""The rows that `proofboard fitness` prints and the site publishes. Their keys are a promise."""

import re
from collections.abc import Iterable
from fractions import Fraction

from ..canonical import Json, digest
from ..figures import mean, round_half_up
from ..ranking import Row, Status
from ..wording import SIMULATED_MARK
from .board import Entrant, State, SuiteBoard
from .certificate import figures_of
from .scoring import Fitness, known_amounts

MARKS = {
    State.SIMULATED: SIMULATED_MARK,
    State.RECORDED: "Recorded run",
    State.UNVERIFIED: "Unverified live run",
    State.VERIFIED: "✓ Verified run",
}
MEAN_DECIMALS = {"tokens": 0, "seconds": 1, "usd": 4}


def fitness_report(boards: Iterable[SuiteBoard]) -> Json:
    return {"agents": [_row(board.suite.id, row) for board in boards for row in board.rows]}


def _row(suite: str, row: Row[Entrant]) -> Json:
    fitness, run = row.entry.fitness, row.entry.run
    return {
        "suite": suite,
        "agent": fitness.record.agent,
        "name": run.name if run else fitness.record.agent,
        "mode": fitness.record.mode,
        "verified_state": row.entry.state,
        "mark": MARKS[row.entry.state],
        "rank": row.rank,
        **figures_of(fitness),
        "trials": len(fitness.record.trials),
        "passed": sum(tally.passed for tally in fitness.tasks),
        "unmeasured": [tally.task for tally in fitness.tasks if not tally.measured],
        "unknown_amounts": [tally.task for tally in fitness.tasks if tally.unknown],
        "url": run.url if run else None,
    }


def details_of(fitness: Fitness) -> Json:
    """What is worth knowing beside the score. An early agent has no `pass_k` and no `agreement`."""
    means = {amount: _mean(fitness, amount) for amount in MEAN_DECIMALS}
    failed = [tally.task for tally in fitness.tasks if tally.passed < tally.trials]
    if fitness.placing.status is Status.EARLY:
        return {"pass_k": [], "agreement": None, "means": means, "failed_tasks": failed}
    curve = [str(fitness.shown(share)) for share in fitness.pass_curve()]
    agreement = str(fitness.shown(fitness.agreement()))
    return {"pass_k": curve, "agreement": agreement, "means": means, "failed_tasks": failed}


def _mean(fitness: Fitness, amount: str) -> str | None:
    """Over the trials that give the amount."""
    used = list(map(Fraction, known_amounts(fitness.record.trials, amount)))
    return str(round_half_up(mean(used), MEAN_DECIMALS[amount])) if used else None


def slug(agent: str) -> str:
    """A folder's name for an agent, whose own name is any text. No two agents get the same."""
    words = "-".join(re.findall(r"[a-z0-9]+", agent.lower()))[:60].rstrip("-")
    # Only a name with a hyphen stands for itself: Windows reserves none of those, nor does the site.
    if words == agent and "-" in agent:
        return agent
    return f"{words or 'agent'}--{digest(agent)[:12]}"

"""Print a suite's lists, with their gaps and details."""

from collections.abc import Collection, Iterator, Sequence

from proofboard.answers.fitness import budget_in_words, caveat
from proofboard.cli.terminal import say, say_list, say_table
from proofboard.engine.fitness.board import Entrant, State, SuiteBoard
from proofboard.engine.fitness.report import MARKS, details_of
from proofboard.engine.fitness.scoring import Fitness
from proofboard.engine.fitness.suite import AMOUNTS, Suite
from proofboard.engine.ranking import Row
from proofboard.engine.wording import figure_in_words
from proofboard.files.inert import one_line

_FIGURES = ("Composite", "Success", "pass^3", "Cost eff.")
_MOST_NAMED = 8


def say_board(board: SuiteBoard) -> None:
    """Print a suite's two lists, and below each its gaps."""
    suite = board.suite
    tasks = "1 task" if len(suite.tasks) == 1 else f"{len(suite.tasks):,} tasks"
    budget = ", ".join(budget_in_words(suite))
    say(f"{suite.name} · version {suite.version} · {tasks} · budget: {budget}")
    if board.real:
        _say_list(board.real, suite)
    if board.simulated:
        say("\nSimulated agents are ranked apart. Nothing was executed.")
        _say_list(board.simulated, suite)


def _say_list(rows: Sequence[Row[Entrant]], suite: Suite) -> None:
    columns = ["Rank", "Agent", *_FIGURES, "Passed", "Run"]
    say_table(columns, map(_cells, rows), right={"Rank", *_FIGURES, "Passed"})
    gaps = [f"{marked_name(row.entry)}: {gap}" for row in rows for gap in _gaps(row.entry.fitness, suite)]
    if gaps:
        say("\n  ".join(["\nGaps, which count 0:", *(" ".join(gap.split()) for gap in gaps)]))
    must_pass = {task.id for task in suite.tasks.values() if task.must_pass}
    say_list("Failed, though they must pass:", _failures(rows, must_pass))


def _failures(rows: Sequence[Row[Entrant]], among: Collection[str]) -> Iterator[str]:
    for row in rows:
        failed = (
            each for each in row.entry.fitness.tasks if each.task in among and each.passed < each.trials
        )
        for tally in sorted(failed, key=lambda each: each.all_pass(1)):
            passes = f"{tally.passed:,} of {tally.trials:,} passed"
            yield f"{marked_name(row.entry)}: {one_line(tally.task)}, {passes}"


def _cells(row: Row[Entrant]) -> list[str]:
    fitness = row.entry.fitness
    return [
        str(row.rank or ""),
        _name(row.entry),
        figure_in_words(fitness.placing),
        *(str(fitness.shown(share) or "") for share in fitness.components.values()),
        f"{sum(tally.passed for tally in fitness.tasks)}/{len(fitness.record.trials)}",
        " · ".join(filter(None, (MARKS[row.entry.state], caveat(fitness)))),
    ]


def _gaps(fitness: Fitness, suite: Suite) -> list[str]:
    gaps = {f"fewer than {suite.trials} trials": [each.task for each in fitness.tasks if not each.measured]}
    for amount in suite.budget:
        gaps[f"{amount} unknown"] = [each.task for each in fitness.tasks if amount in each.unknown]
    return [f"{gap} on {_listed(tasks, suite)}." for gap, tasks in gaps.items() if tasks]


def _listed(tasks: Sequence[str], suite: Suite) -> str:
    if len(tasks) == len(suite.tasks):
        return "every task"
    more = len(tasks) - _MOST_NAMED
    return ", ".join(tasks[:_MOST_NAMED]) + (f" and {more} more, which --json lists" if more > 0 else "")


def say_details(board: SuiteBoard) -> None:
    numbers = ["Agreement", *(f"Mean {amount}" for amount in AMOUNTS)]
    rows = []
    for row in board.rows:
        details = details_of(row.entry.fitness)
        figures = (figure or "" for figure in (details["agreement"], *details["means"].values()))
        rows.append([marked_name(row.entry), *figures, " ".join(details["pass_k"])])
    say("\nNot scored. An agent that always fails has an agreement of 1.")
    say_table(["Agent", *numbers, "pass^1, pass^2, …"], rows, right=numbers)
    say_list("Tasks that failed:", _failures(board.rows, board.suite.tasks))


def _name(entrant: Entrant) -> str:
    return " ".join(entrant.fitness.record.agent.split())


def marked_name(entrant: Entrant) -> str:
    simulated = entrant.state is State.SIMULATED
    return f"{_name(entrant)} ({MARKS[entrant.state]})" if simulated else _name(entrant)

"""The files under `fitness/`: the board, its comparisons, and each run's page, badge and certificate.

On a board of agents alone, the fitness board is the home page too.
"""

from collections.abc import Callable, Iterator

from proofboard.answers.fitness import budget_in_words, caveat, rivals
from proofboard.answers.runs import about_run, page_of
from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json, canonical
from proofboard.engine.fitness.board import Entrant, State, SuiteBoard
from proofboard.engine.fitness.scoring import WEIGHTS
from proofboard.engine.ranking import Row
from proofboard.engine.records import Mode, Run
from proofboard.engine.wording import figure_in_words
from proofboard.evidence import log_text, suite_text
from proofboard.files.badge import badge

_COLOURS = {State.VERIFIED: "#0f5e9c", State.SIMULATED: "#a86200"}
_PLAIN = "#666b74"
_LONGEST_NAME = 48


def fitness_files(timeline: Timeline, trials: Json, render: Callable[..., str]) -> Iterator[tuple[str, str]]:
    """Yields each file's path and text. `render(address, template, **context)` makes a page."""

    def page(address: str, template: str, **context: object) -> tuple[str, str]:
        return f"{address}index.html", render(address, template, budget_in_words=budget_in_words, **context)

    # A suite that only simulated agents have run comes last.
    suites = sorted(timeline.suites, key=lambda each: not each.real)
    for address in ("fitness/",) if timeline.latest.methodology.parts else ("", "fitness/"):
        yield page(address, "fitness.html", suites=suites, weights=WEIGHTS)
    withdrawn = {page_of(change.run): change.run for change in timeline.run_changes}
    uncertified = {
        page_of(each.run): each.run for each in timeline.run_changes if each.run.certificate_sha256
    }
    # Written afresh, since a board's own file may name folders that are not published.
    documents = {suite["id"]: suite for suite in trials["suites"]}
    for board in timeline.suites:
        if any(row.entry.certified for row in board.real):
            yield f"fitness/{board.suite.id}/suite.yaml", suite_text(documents[board.suite.id])
        if len(board.rows) > 1:
            yield page(f"fitness/{board.suite.id}/compare/", "versus.html", suite=board.suite)
        for row in board.rows:
            assert row.entry.run is not None
            run, certified = row.entry.run, row.entry.certified
            home = page_of(run)
            del withdrawn[home]
            yield page(home, "agent.html", run=about_run(run), entered=board)
            yield f"{home}badge.svg", _badge(run, row.entry.state, board.suite.name, _standing(row, board))
            if certified:
                del uncertified[home]
                yield page(f"{home}certificate/", "certificate.html", run=about_run(run), entered=board)
                yield f"{home}certificate/certificate.json", canonical(certified.certificate)
                yield f"{home}certificate/certificate.json.sig", certified.signature
                yield f"{home}certificate/log.jsonl", log_text(row.entry.fitness.record)
    # Other sites link to a page and its certificate, and show its badge, so all stay, and say what happened.
    names = {board.suite.id: board.suite.name for board in timeline.suites}
    for home, run in withdrawn.items():
        suite_name = names.get(run.suite, run.suite)
        yield page(home, "agent.html", run=about_run(run), entered=None, suite_name=suite_name)
        yield f"{home}badge.svg", _badge(run, None, suite_name, "withdrawn")
    for home, run in uncertified.items():
        suite_name = names.get(run.suite, run.suite)
        yield page(
            f"{home}certificate/", "certificate.html", run=about_run(run), entered=None, suite_name=suite_name
        )


def _standing(row: Row[Entrant], board: SuiteBoard) -> str:
    figure = figure_in_words(row.entry.placing)
    # Away from its list, a rank among simulated agents would pass for one among real ones.
    has_rank = row.rank and row.entry.fitness.record.mode is not Mode.SIMULATED
    rank = f"rank {row.rank} of {rivals(row, board)[0]:,} fully measured" if has_rank else None
    parts = (figure, caveat(row.entry.fitness), rank)
    return " · ".join(filter(None, parts))


def _badge(run: Run, state: State | None, suite_name: str, standing: str) -> str:
    who = about_run(run, state)
    label = f"{_short(run.name)} on {_short(suite_name)}"
    return badge(label, f"{standing} · {who['mark']}", _COLOURS.get(who["state"], _PLAIN))


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

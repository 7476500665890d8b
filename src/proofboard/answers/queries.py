"""The questions that a page may ask. A query is a JSON object, and its `kind` picks the answer."""

import json
from collections.abc import Iterator
from importlib import import_module

from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import canonical

# The changelog opens with these, and asks for the rest as the reader scrolls.
_RECENT_RELEASES = 5
# The rows on a board's first screens.
_LEADING_MODELS = 30

# Each kind's module and function. A browser compiles what it imports, so a module waits until it is asked.
_KINDS = {
    "view": ("view", "view_answer"),
    "export": ("export", "export_answer"),
    "model": ("receipt", "receipt_answer"),
    "test": ("one_test", "one_test_answer"),
    "release": ("release", "release_answer"),
    "coverage": ("coverage", "coverage_answer"),
    "address": ("proposal", "address_answer"),
    "roster": ("compare", "roster_answer"),
    "compare": ("compare", "compare_answer"),
    "ground": ("ground", "ground_answer"),
    "charts": ("charts", "charts_answer"),
    "fitness": ("fitness", "fitness_answer"),
    "agent": ("fitness", "agent_answer"),
    "certificate": ("fitness", "certificate_answer"),
    "versus": ("versus", "versus_answer"),
}


def answer(timeline: Timeline, query: str) -> str:
    """JSON in and JSON out, since text crosses to JavaScript and into storage unchanged."""
    asked = json.loads(query)
    if asked["kind"] == "verdict":  # for a page that needs only to know that the check passed
        return canonical({})
    module, function = _KINDS[asked["kind"]]
    return canonical(getattr(import_module(f".{module}", __package__), function)(timeline, asked))


def read_the_past(timeline: Timeline) -> Iterator[str]:
    """Work out what every model's history needs, a release at a time, so that a reader can cut in."""
    for board in timeline.boards:
        timeline.rows(board)
        timeline.changes(board)
        yield board.release.id


def usual_queries(timeline: Timeline) -> Iterator[str]:
    """What pages ask as they open, likeliest first. A browser keeps these answers for its next page."""
    latest = timeline.latest
    models = [canonical({"kind": "model", "model": model}) for model in timeline.rows(latest)]
    yield canonical({"kind": "verdict"})
    yield from models[:_LEADING_MODELS]
    yield from (canonical({"kind": "view", "view": view}) for view in latest.views)
    yield from (canonical({"kind": "test", "test": test}) for test in latest.methodology.tests)
    releases = [canonical({"kind": "release", "release": each.release.id}) for each in timeline.boards[::-1]]
    yield canonical({"kind": "coverage"})
    yield from releases[:_RECENT_RELEASES]
    yield from (canonical({"kind": kind}) for kind in ("charts", "roster"))
    yield canonical({"kind": "compare", "models": ""})
    yield from models[_LEADING_MODELS:]
    yield from releases[_RECENT_RELEASES:]

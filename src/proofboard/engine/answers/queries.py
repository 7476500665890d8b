"""The questions that a page may ask. A query is a JSON object, and its `kind` picks the answer."""

import json
from collections.abc import Callable, Iterator

from ..canonical import Json, canonical
from .charts import charts_answer
from .compare import compare_answer, roster_answer
from .coverage import coverage_answer
from .receipt import receipt_answer
from .release import release_answer
from .timeline import Timeline
from .view import view_answer

# The changelog opens with these, and asks for the rest as the reader scrolls.
_RECENT_RELEASES = 5

_KINDS: dict[str, Callable[[Timeline, Json], Json | None]] = {
    "verdict": lambda _timeline, _query: {},  # for a page that needs only to know that the check passed
    "view": view_answer,
    "model": receipt_answer,
    "release": release_answer,
    "coverage": coverage_answer,
    "roster": roster_answer,
    "compare": compare_answer,
    "charts": charts_answer,
}


def answer(timeline: Timeline, query: str) -> str:
    """JSON in and JSON out, since text crosses to JavaScript and into storage unchanged."""
    asked = json.loads(query)
    return canonical(_KINDS[asked["kind"]](timeline, asked))


def usual_queries(timeline: Timeline) -> Iterator[str]:
    """What pages ask as they open, likeliest first. A browser keeps these answers for its next page."""
    latest = timeline.latest
    yield canonical({"kind": "verdict"})
    yield from (canonical({"kind": "view", "view": view}) for view in latest.views)
    releases = [canonical({"kind": "release", "release": each.release.id}) for each in timeline.boards[::-1]]
    yield canonical({"kind": "coverage"})
    yield from releases[:_RECENT_RELEASES]
    yield from (canonical({"kind": kind}) for kind in ("charts", "roster"))
    yield canonical({"kind": "compare", "models": ""})
    yield from (canonical({"kind": "model", "model": model}) for model in timeline.rows(latest))
    yield from releases[_RECENT_RELEASES:]

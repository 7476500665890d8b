"""Whether the source of a proposed revision can stand behind it, for the page and the command alike."""

import re

from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json
from proofboard.engine.first_party import is_own_address
from proofboard.engine.methodology import Evaluator


def address_answer(timeline: Timeline, query: Json) -> Json:
    """`url` is as typed. `replaces` is the source of a value that the evaluator is said to have changed."""
    url, evaluator = query["url"], timeline.latest.methodology.tests[query["test"]].evaluator
    if (objection := foreign_address(url, evaluator)) is None and same_commit(url, query.get("replaces", "")):
        objection = (
            "This is the commit that gave the old value, and a commit never changes."
            " Give the one that has the new value, or tick the box if the board copied it wrongly."
        )
    return {"objection": objection}


def foreign_address(url: str, evaluator: Evaluator) -> str | None:
    """Why a value from `url` would be set aside, or None if the address is the evaluator's own."""
    if is_own_address(url, evaluator.publishes_at):
        return None
    if not url.lower().startswith(("https://", "http://", "board:")):
        return "This is not a web address. It starts with https://."
    return (
        f"This is not where {evaluator.name} publishes, so a value from it would not count."
        f" Give the address of a file or page under {' or '.join(evaluator.publishes_at)}."
        " An issue, a pull request or a commit's own page will not do, since anyone can write one."
    )


def same_commit(url: str, other: str) -> bool:
    """Whether both name one file at one commit, in whichever of a forge's spellings."""
    pinned = _pinned_file(url)
    return pinned is not None and pinned == _pinned_file(other)


def _pinned_file(url: str) -> str | None:
    found = re.search(r"/[0-9a-f]{40}/[^?#]+", url.lower())
    return found[0] if found else None

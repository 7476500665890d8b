"""The browser check: replay the published evidence, and compare with the published board.

Today's board is checked at once and in full, with its tie to every release. A past board is checked when
an answer first reads a model of it, so no answer can hold a figure of one that has not passed.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json, canonical
from proofboard.engine.decode import decode_evidence
from proofboard.engine.deferred import Deferred
from proofboard.engine.history import Digester
from proofboard.engine.replay import Board, replay_on_demand, scored
from proofboard.engine.report import report_given_digests

# Each names a place and never a figure, since a page that fails shows none.
_DIFFERENCES = {
    "views": "A score, rank or status in board.json does not follow from the evidence.",
    "results": "board.json does not list the results that the evidence has, or counts other ones.",
    "models": "board.json does not list the models that the evidence has.",
    "history": "The evidence is not the evidence that board.json was made from.",
}
_UNUSABLE = "evidence.json is not evidence that the rules can be applied to."
_MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Mismatch(Exception):
    """The published files do not agree. The message says how, for a reader."""


def check(evidence: bytes, board: bytes, on_step: Callable[[str], object] = str) -> Timeline:
    """Return the boards that follow from `evidence`, if the last of them is exactly `board`.

    Reading a model of an earlier one raises `Mismatch`, unless that board has the digest that `board` lists.
    """
    published, document = _parse(board, "board.json"), _parse(evidence, "evidence.json")
    digester = Digester()
    try:
        on_step("replay")
        *past, latest = replay_on_demand(decode_evidence(document))
        latest = scored(latest)
        on_step("compare")
        claimed = _claimed_digests(published, len(past))
        recomputed = report_given_digests([*past, latest], [*claimed, digester.digest(latest)])
    except _MALFORMED as error:
        # A build publishes only valid evidence, so the engine does not validate it again.
        raise Mismatch(_UNUSABLE) from error
    for key in (*_DIFFERENCES, *sorted((published.keys() | recomputed.keys()) - _DIFFERENCES.keys())):
        # Compared as text, because to Python a rank of `true` or `1.0` equals 1.
        if key not in recomputed or canonical(published.get(key)) != canonical(recomputed[key]):
            raise Mismatch(_DIFFERENCES.get(key, "board.json is not the board that the evidence gives."))
    return Timeline([*(_guarded(*each, digester) for each in zip(past, claimed, strict=True)), latest])


def _claimed_digests(published: Json, boards: int) -> list[str]:
    """What board.json says of the first boards. Where it cannot say, its history will not match."""
    try:
        return [str(published["history"][at]["views_sha256"]) for at in range(boards)]
    except (LookupError, TypeError):
        return [""] * boards


def _guarded(board: Board, claimed: str, digester: Digester) -> Board:
    """`board`, which gives out no model until its views prove to have the `claimed` digest."""

    @cache
    def checked() -> Board:
        try:
            whole = scored(board)
        except _MALFORMED as error:
            raise Mismatch(_UNUSABLE) from error
        if digester.digest(whole) != claimed:
            raise Mismatch(
                f"This page tells of the board after release {board.release.id},"
                " and board.json's record of that board does not follow from the evidence."
            )
        return whole

    assessments, standings = Deferred(lambda: checked().assessments), Deferred(lambda: checked().standings)
    return replace(board, assessments=assessments, standings=standings)


def check_fitness(timeline: Timeline, trials: bytes, leaderboard: bytes) -> Timeline:
    """Return `timeline` with the fitness board that follows from `trials`, if it is exactly `leaderboard`."""
    # The score board starts without the fitness rules.
    from proofboard.engine.fitness.board import Unsound, fitness_board
    from proofboard.engine.fitness.report import fitness_report

    published, document = _parse(leaderboard, "leaderboard.json"), _parse(trials, "trials.json")
    try:
        suites = fitness_board((board.release for board in timeline.boards), document)
    except Unsound as error:
        raise Mismatch(f"trials.json does not agree with the evidence. {error}") from error
    except _MALFORMED as error:
        raise Mismatch("trials.json does not hold trials that the rules can be applied to.") from error
    if canonical(published) != canonical(fitness_report(suites)):
        raise Mismatch("A figure, rank or mark in leaderboard.json does not follow from the trials.")
    return Timeline(timeline.boards, suites)


def _parse(content: bytes, name: str) -> Json:
    try:
        document = json.loads(content, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise Mismatch(f"{name} is damaged or cut short: it cannot be read as JSON.") from error
    if not isinstance(document, dict):
        raise Mismatch(f"{name} is not a JSON object.")
    return document


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    # With a key given twice, another program could read the value that was not checked.
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("repeated key")
    return members

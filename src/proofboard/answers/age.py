"""How old the evidence is: the days of the evaluators' files, which may be long before any release.

Only a reader's browser knows what day it is, so an answer gives the days and the age that is too old.
"""

from collections.abc import Mapping, Sequence
from datetime import date

from proofboard.engine.canonical import Json
from proofboard.engine.counting import is_first_party
from proofboard.engine.methodology import Test
from proofboard.engine.records import Result, Source
from proofboard.engine.replay import Board

OLD_AFTER_DAYS = 90
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def age_of_board(board: Board) -> Json | None:
    """From the test with the oldest file to that with the newest. None with no results."""
    return _age("Evidence", _dating(board, board.methodology.tests))


def age_of_test(board: Board, test: Test) -> Json | None:
    sources = _dating(board, {test.id: test})
    subject = "Evaluator's file" if any(each.sha256 for each in sources) else "Typed values"
    return _age(subject, sources)


def _dating(board: Board, tests: Mapping[str, Test]) -> list[Source]:
    """Each test's newest file, since an import leaves a row that did not change at its earlier day.

    A typed value speaks for no other. So it dates only a test with no file, and then beside all the rest.
    """
    newest: dict[str, Source] = {}
    typed: list[Result] = []
    for assessment in board.assessments.values():
        for key, result in assessment.results.items():
            test, source = tests.get(key.test), result.source
            if test is None or key.version != test.version:
                continue
            if not source.sha256:
                if key not in assessment.set_aside:
                    typed.append(result)
            elif (test.id not in newest or source.as_of > newest[test.id].as_of) and is_first_party(
                result, test
            ):
                newest[test.id] = source
    return [*newest.values(), *(each.source for each in typed if each.key.test not in newest)]


def _age(subject: str, sources: Sequence[Source]) -> Json | None:
    if not sources:
        return None
    first, last = min(each.as_of for each in sources), max(each.as_of for each in sources)
    return {
        "words": f"{subject}: {_span(first, last)}",
        "first": first.isoformat(),
        "last": last.isoformat(),
        "old_after": OLD_AFTER_DAYS,
    }


def _span(first: date, last: date) -> str:
    """'17 Jul to 29 Sep 2026', which fits on a phone's line."""
    start, end = (f"{day.day} {_MONTHS[day.month - 1]} {day.year}" for day in (first, last))
    return end if first == last else f"{start.removesuffix(f' {last.year}')} to {end}"

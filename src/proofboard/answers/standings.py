"""A row, a ruling and a test, as every page tells them."""

from fractions import Fraction

from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_half_up
from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.ranking import Row, Status
from proofboard.engine.records import Ruling
from proofboard.engine.views import Standing
from proofboard.engine.wording import bound_in_words

HELD = {"status": Status.HELD, "rank": None, "figure": None, "value": None, "bound": ""}


def standing(row: Row[Standing]) -> Json:
    """A reader is given `value`, after the words in `bound`. It is `figure`, unless it has its own unit."""
    placing = row.entry.placing
    return {
        "status": placing.status,
        "rank": row.rank,
        "figure": placing.figure and str(placing.figure),
        "value": placing.shown and str(placing.shown),
        "bound": bound_in_words(placing),
        "fallback": row.entry.fallback,
    }


def ruling(made: Ruling) -> Json:
    return {"reason": made.reason, "ruled_by": made.ruled_by, "date": made.date.isoformat()}


def about_test(test: Test, weight: Fraction | None) -> Json:
    return {
        "id": test.id,
        "name": test.name,
        "version": test.version,
        "evaluator": test.evaluator.name,
        "range": range_in_words(test),
        "unit": "%" if test.unit is Unit.PERCENT else "",
        "weight": None if weight is None else share_in_words(weight),
    }


def range_in_words(test: Test) -> str:
    if test.unit is Unit.PERCENT:
        return "percent"
    ends = " to ".join(test.scale.printed) if isinstance(test.scale, Scale) else "no bounds"
    return ends + (", lower is better" if test.scale.lower_is_better else "")


def share_in_words(share: Fraction) -> str:
    """'15%', or '≈33.33%' where two decimals do not hold it."""
    figure = round_half_up(share * 100, 2)
    return ("" if figure.value == share * 100 else "≈") + str(figure).rstrip("0").rstrip(".") + "%"

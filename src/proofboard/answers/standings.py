"""A row, a ruling and a test, as every page tells them."""

from fractions import Fraction

from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_half_up
from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.ranking import Row, Status
from proofboard.engine.records import Ruling
from proofboard.engine.views import Standing

HELD = {"status": Status.HELD, "rank": None, "figure": None}


def standing(row: Row[Standing]) -> Json:
    placing = row.entry.placing
    figure = None if placing.figure is None else str(placing.figure)
    return {"status": placing.status, "rank": row.rank, "figure": figure, "fallback": row.entry.fallback}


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

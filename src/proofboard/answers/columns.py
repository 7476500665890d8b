"""The board's columns. Each has one unit and one number of decimals, so that it can be read downwards."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from proofboard.engine.canonical import Json
from proofboard.engine.counting import Assessment, Counted
from proofboard.engine.figures import fewest_decimals, round_down, round_half_up, round_up
from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.records import Model
from proofboard.engine.replay import Board
from proofboard.engine.wording import gap_in_words, shown_value

# A column tells apart this many steps of its test's range: tenths of a percent.
_STEPS = 1000
_DARKEST_SHADE = 4
# The mix of tokens that a price is for. The pages say so in words.
_INPUT_SHARE = Fraction(3, 4)
_PRICE_DECIMALS = range(2, 7)


class Column(NamedTuple):
    """`about` goes in the heading, and `cells` are by model."""

    about: Json
    cells: dict[str, Json]


def column_of(board: Board, test: Test, assessments: Sequence[Assessment]) -> Column:
    counted = {each.model.id: each.counted[test.id] for each in assessments if test.id in each.counted}
    times = 100 if test.unit is Unit.FRACTION else 1
    values = {model: each.value * times if times > 1 else each.value for model, each in counted.items()}
    errors = {
        model: Fraction(each.result.stderr) * times for model, each in counted.items() if each.result.stderr
    }
    span = abs(test.scale.best - test.scale.worst) * times if isinstance(test.scale, Scale) else Fraction(1)
    decimals = fewest_decimals([*values.values(), *errors.values()], _decimals_for(span))
    order = _order(values)
    highest, lowest_best = max(order.values(), default=0), test.scale.lower_is_better
    sources: dict[tuple[str, str], int] = {}

    def cell(model: str, each: Counted) -> Json:
        beaten = highest - order[model] if lowest_best else order[model] - 1
        source = each.result.source
        return {
            "value": str(round_half_up(values[model], decimals)),
            "stderr": str(round_up(errors[model], decimals)) if model in errors else None,
            "printed": shown_value(each, test),
            "setting": each.result.key.setting,
            "source": sources.setdefault((source.url, source.as_of.isoformat()), len(sources)),
            "order": order[model],
            "best": beaten == highest - 1,
            "shade": _shade(beaten, highest - 1),
        }

    def gap(assessment: Assessment) -> Json:
        listed = any(key.test == test.id for key in assessment.set_aside)
        return {"gap": gap_in_words(board, assessment, test), "listed": listed}

    cells = {model: cell(model, each) for model, each in counted.items()}
    cells |= {each.model.id: gap(each) for each in assessments if each.model.id not in counted}
    about = {
        "shown_in": "" if test.unit is Unit.SCALE else "%",
        "lowest_best": lowest_best,
        "has_errors": bool(errors),
        "has_formula": bool(test.formula),
        "sources": [{"url": url, "as_of": day} for url, day in sources],
    }
    return Column(about, cells)


def _decimals_for(span: Fraction) -> int:
    decimals = 0
    while span * 10**decimals < _STEPS:
        decimals += 1
    return decimals


def _order(values: dict[str, Fraction]) -> dict[str, int]:
    """Numbers the values from the lowest up, equal ones alike, so that a page sorts by no digit."""
    order: dict[str, int] = {}
    highest, previous = 0, None
    # Whole numbers decide nearly every comparison, and cost far less to compare than fractions.
    for _, value, model in sorted((round_down(each, 12).units, each, name) for name, each in values.items()):
        if value != previous:
            highest, previous = highest + 1, value
        order[model] = highest
    return order


def _shade(beaten: int, others: int) -> int:
    """By place in the column, and not by value: 30% can lead a hard test, and 80% trail an easy one."""
    return min(_DARKEST_SHADE, beaten * (_DARKEST_SHADE + 1) // others) if others else 0


def blended_price(model: Model) -> Fraction | None:
    """Dollars for a million tokens. Half a price is no price."""
    if model.price_input is None or model.price_output is None:
        return None
    return _INPUT_SHARE * Fraction(model.price_input) + (1 - _INPUT_SHARE) * Fraction(model.price_output)


def price_decimals(prices: Iterable[Fraction]) -> int:
    """Cents, or as many more decimals as give the lowest price two digits."""
    lowest = min(filter(None, prices), default=Fraction(1))
    return next((n for n in _PRICE_DECIMALS if lowest * 10**n >= 10), _PRICE_DECIMALS[-1])


def price_cells(models: Sequence[Model]) -> dict[str, Json]:
    """By model, where the price is known. A page sorts and filters by `unrounded`."""
    prices = {model.id: price for model in models if (price := blended_price(model)) is not None}
    decimals = price_decimals(prices.values())
    return {
        model.id: {
            "dollars": str(round_half_up(prices[model.id], decimals)),
            "unrounded": str(round_up(prices[model.id], fewest_decimals([prices[model.id]], 12))),
            "input": model.price_input,
            "output": model.price_output,
        }
        for model in models
        if model.id in prices
    }

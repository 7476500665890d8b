"""The board's columns. Each has one unit and one number of decimals, so that it can be read downwards."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from proofboard.answers.citation import citation, file_to_fetch, row_to_find
from proofboard.answers.results import stated_for_all
from proofboard.engine.canonical import Json
from proofboard.engine.counting import Assessment, Counted, Serving, SetAside, value_of
from proofboard.engine.figures import fewest_decimals, round_down, round_half_up, round_up
from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.records import Model, Result, Source
from proofboard.engine.replay import Board
from proofboard.engine.wording import gap_in_words, shown_value

# A column tells apart this many steps of its test's range: tenths of a percent.
_STEPS = 1000
_OWN_UNIT_STEPS = 10_000
_DARKEST_SHADE = 4
# The mix of tokens that a price is for. The pages say so in words.
_INPUT_SHARE = Fraction(3, 4)
_PRICE_DECIMALS = range(2, 7)


class Column(NamedTuple):
    """`about` goes in the heading, and `cells` are by model."""

    about: Json
    cells: dict[str, Json]


def column_of(
    board: Board, test: Test, assessments: Sequence[Assessment], reports: Mapping[str, Mapping[str, Counted]]
) -> Column:
    """`reports` are the `self_reports` by model. They are shown, but shade nothing and are never the best."""
    counted = {each.model.id: each.counted[test.id] for each in assessments if test.id in each.counted}
    reported = {model: own[test.id] for model, own in reports.items() if test.id in own}
    filled = counted | reported
    own_unit = board.methodology.own_unit
    times = 100 if test.unit is Unit.FRACTION and not own_unit else 1
    values = {model: each.value * times if times > 1 else each.value for model, each in filled.items()}
    errors = {
        model: Fraction(each.result.stderr) * times for model, each in filled.items() if each.result.stderr
    }
    decimals = _decimals(test, [*values.values(), *errors.values()], times, own_unit)
    order = _order({model: values[model] for model in counted})
    highest, lowest_best = max(order.values(), default=0), test.scale.lower_is_better
    order |= _order({model: values[model] for model in reported})
    sources: dict[Source, int] = {}

    def cell(model: str, each: Counted) -> Json:
        beaten = highest - order[model] if lowest_best else order[model] - 1
        return {
            "value": str(round_half_up(values[model], decimals)),
            "stderr": str(round_up(errors[model], decimals)) if model in errors else None,
            "printed": shown_value(each, test),
            "setting": each.result.key.setting,
            **(stated_for_all(each.result, board.assessments[model].model, test) if model in counted else {}),
            "source": sources.setdefault(each.result.source, len(sources)),
            "sought": row_to_find(each.result),
            "order": order[model],
            "best": model in counted and beaten == highest - 1,
            "shade": _shade(beaten, highest - 1) if model in counted else 0,
            **({"interval": str(each.result.interval)} if each.result.interval else {}),
        }

    def gap(assessment: Assessment) -> Json:
        listed = any(key.test == test.id for key in assessment.set_aside)
        return {"gap": gap_in_words(assessment, test), "listed": listed}

    cells = {model: cell(model, each) for model, each in filled.items()}
    cells |= {each.model.id: gap(each) for each in assessments if each.model.id not in filled}
    about = {
        "shown_in": "%" if test.unit in (Unit.PERCENT, Unit.FRACTION) else "",
        "lowest_best": lowest_best,
        "has_errors": bool(errors),
        "has_formula": bool(test.formula),
        "sources": list(map(_about_source, sources)),
    }
    if own_unit:
        # A value stands as its source prints it, and not all that runs from 0 to 100 is a percentage.
        about |= {"shown_in": _own_unit_in_words(test), "unit": ""}
    return Column(about, cells)


def _about_source(source: Source) -> Json:
    """Told once for all its cells. A cell's line, put after `to_line`, makes the link to it."""
    cited = citation(source.url, None)
    return {
        "url": source.url,
        "as_of": source.as_of.isoformat(),
        "citation": cited,
        "to_line": cited["pinned"] and citation(source.url, 1)["link"].removesuffix("1"),
        "file": file_to_fetch(source.url, source.sha256),
    }


def _own_unit_in_words(test: Test) -> str:
    if test.scale.lower_is_better:
        return "lower is better"
    return " to ".join(test.scale.printed) if isinstance(test.scale, Scale) else "higher is better"


def self_reports(assessment: Assessment, tests: Mapping[str, Test]) -> dict[str, Counted]:
    """By test, the lab's own values for a model that has no result that counts."""
    if assessment.counted:
        return {}
    found = {}
    for test, result in _set_aside_as(SetAside.LAB_REPORT, assessment, tests).items():
        if (value := value_of(result, tests[test])) is not None:
            found[test] = Counted(result, value, tests[test].scale.percent(value), Serving.UNSTATED_ALONE)
    return found


def results_on_row(assessment: Assessment, tests: Mapping[str, Test], *, reported: bool) -> dict[str, Result]:
    """By test, the result that the model's row stands for, even if it has no value."""
    listed = _set_aside_as(SetAside.LAB_REPORT if reported else SetAside.NO_VALUE, assessment, tests)
    return listed | {test: each.result for test, each in assessment.counted.items()}


def _set_aside_as(reason: SetAside, assessment: Assessment, tests: Mapping[str, Test]) -> dict[str, Result]:
    """By test, on its current version. Of several, the one at the model's own setting or its highest."""
    model = assessment.model
    effort = {setting: at for at, setting in enumerate((*model.settings, model.own_setting or ""))}
    keys = [
        key
        for key, why in assessment.set_aside.items()
        if why is reason and key.test in tests and key.version == tests[key.test].version
    ]
    keys.sort(key=lambda key: (effort.get(key.setting, -1) if key.setting else -1, key.order()))
    return {key.test: assessment.results[key] for key in keys}


def _decimals(test: Test, numbers: Sequence[Fraction], times: int, own_unit: bool) -> int:
    if test.decimals is not None:
        return max(0, test.decimals - 2) if times > 1 else test.decimals
    if isinstance(test.scale, Scale):
        span = abs(test.scale.best - test.scale.worst) * times
    else:
        span = min(filter(None, map(abs, numbers)), default=Fraction(1))
    steps = _OWN_UNIT_STEPS if own_unit else _STEPS
    return fewest_decimals(numbers, next(n for n in count() if span * 10**n >= steps))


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

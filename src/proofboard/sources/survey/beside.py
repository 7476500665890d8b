"""What stands beside the tests: an interval or an error, a link to the model, and columns to show."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import product, starmap

from proofboard.files.numbers import interval_in
from proofboard.files.problems import Unreadable
from proofboard.files.scalars import read_name
from proofboard.sources.survey.cells import Cells
from proofboard.sources.survey.columns import (
    HIGH_END,
    INTERVAL,
    LOW_END,
    STANDARD_ERROR,
    Numbers,
    decimals_of,
    is_called,
)
from proofboard.sources.survey.layout import Layout
from proofboard.sources.survey.models import link_in
from proofboard.tables import Row

MOST_SHOWN = 100

_LINK = r"^(model )?(url|link|homepage|website|page|href)$"


def uncertainty_in_cells(cells: Cells, name: str) -> dict[str, tuple[str, ...]]:
    """The recipe's `interval` or `stderr`, where a test's own cells hold it. A bare ± does not say which."""
    candidate = cells.candidates[name]
    if not any((beside := interval_in(cell)) and beside[0] for _, cell in candidate.cells()):
        return {}
    is_error = is_called(candidate.field, rf"{STANDARD_ERROR}|± ?se\b")
    return {"stderr" if is_error else "interval": (candidate.field,)}


def uncertainty_in_columns(cells: Cells, name: str, others: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The same, where other columns hold it. Only for a table's one test is it certain whose they are."""
    numbers = {each: cells.numbers[each] for each in others if each in cells.numbers}
    lows, highs = ([each for each in numbers if is_called(each, end)] for end in (LOW_END, HIGH_END))
    for low, high in product(lows, highs):
        if _encloses(numbers[low], cells.numbers[name], numbers[high]):
            return {"interval": (low, high)}
    names = list(cells.candidates)
    # With several such columns, the test's own comes straight after it, or bears its name.
    own = (*names[names.index(name) + 1 :][:1], *(each for each in names if each.startswith(name)))
    for each in (each for each in own if each in others):
        if _holds_intervals(cells, each, cells.numbers[name]):
            return {"stderr" if is_called(each, STANDARD_ERROR) else "interval": (each,)}
    return {}


def restating(
    cells: Cells, name: str, uncertainty: Mapping[str, Sequence[str]], others: Iterable[str]
) -> list[str]:
    """The columns that give the interval between a test's two ends once more, to their last digit."""
    if len(ends := uncertainty.get("interval", ())) < 2:
        return []

    def is_same(row: Row, cell: str) -> bool:
        value, low, high = (cells.numbers[each].get(cells.keys[id(row)]) for each in (name, *ends))
        if not (found := interval_in(cell)) or value is None or low is None or high is None:
            return False
        theirs = (found[1].low, found[1].high, found[1].minus, found[1].plus)
        pairs = zip(theirs, (low, high, value - low, high - value), strict=True)
        numbers = ((Decimal(text.replace(",", ".")), ours) for text, ours in pairs if text)
        return all(abs(number - ours) <= Decimal(2).scaleb(-decimals_of(number)) for number, ours in numbers)

    filled = {each: list(cells.candidates[each].cells()) for each in others}
    return [each for each in filled if filled[each] and all(starmap(is_same, filled[each]))]


def _holds_intervals(cells: Cells, name: str, values: Numbers) -> bool:
    """A bare number needs the column's name to say so. Ends must enclose the value: 2024-07 does not."""
    texts = {cells.keys[id(row)]: cell for row, cell in cells.candidates[name].cells()}
    if texts and all(re.fullmatch(r"[\d.,]+ ?%?", cell) for cell in texts.values()):
        return is_called(name, f"{INTERVAL}|{STANDARD_ERROR}")
    found = {row: each[1] for row, cell in texts.items() if (each := interval_in(cell)) and not each[0]}
    ends = {row: (each.low, each.high) for row, each in found.items() if each.low and each.high}
    low, high = ({row: Decimal(both[at].replace(",", ".")) for row, both in ends.items()} for at in (0, 1))
    return len(found) == len(texts) > 0 and (not ends or _encloses(low, values, high))


def _encloses(low: Numbers, values: Numbers, high: Numbers) -> bool:
    inside = [low[row] <= value <= high[row] for row, value in values.items() if row in low and row in high]
    return bool(inside) and sum(inside) >= 0.9 * len(inside)


def link_of(layout: Layout, cells: Cells) -> str | None:
    """The field that leads to a model's own page."""
    named = [name for name in cells.candidates if not layout.tests and is_called(name, _LINK)]
    return next((n for n in (*layout.label, *named) if any(link_in(row, n) for row in layout.rows)), None)


def shown_of(cells: Cells, names: Iterable[str], headings: Mapping[str, str]) -> list[str]:
    """Those with a name of their own and something to show."""

    def can_show(name: str) -> bool:
        try:
            is_named = read_name(name) == name == headings[name]
        except Unreadable:
            return False
        return is_named and any(
            cell not in ("[…]", "{…}", name) for _, cell in cells.candidates[name].cells()
        )

    return list(filter(can_show, names))[:MOST_SHOWN]

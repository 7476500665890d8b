"""The columns that a source prints beside its results. They are shown and sorted, and never scored."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import TypeVar

from proofboard.answers.columns import Column
from proofboard.engine.canonical import Json
from proofboard.engine.methodology import Test
from proofboard.engine.records import Result

_NOTHING = frozenset(("", "-", "--", "–", "—", "?", "n/a", "na", "unknown"))
# "$3.50", "~7B", "89.2%", "12 ms", "81.5 ± 0.3".
_QUANTITY = re.compile(
    r"[~≈<>≤≥]? ?(?P<sign>[-+]?)(?:US)?[$€£¥]? ?"
    r"(?P<digits>(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+)(?P<power>[eE][-+]?[0-9]{1,3})?"
    r" ?(?P<unit>(?:[^\W\d]|[%$€£¥/]){0,12})\+? ?(?:[±(*†].*)?"
)
# Units that may be mixed in one column, and their sizes.
_FAMILIES: tuple[Mapping[str, int], ...] = (
    {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9, "t": 10**12},
    {"b": 1, "kb": 10**3, "mb": 10**6, "gb": 10**9, "tb": 10**12},
    {"ms": 1, "s": 1000, "m": 60_000, "min": 60_000, "h": 3_600_000},
)
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]\S*", re.IGNORECASE)
# A longer cell needs more room than a number does.
_SHORT = 11

_Key = TypeVar("_Key", Decimal, tuple[tuple[str, Decimal], ...])


def unscored_columns(tests: Iterable[Test], results: Mapping[str, Mapping[str, Result]]) -> list[Column]:
    """`results` are by model, and then by test. A model with nothing in a column has no cell there."""
    found: list[tuple[Test, str, dict[str, str]]] = []
    for test in tests:
        rows = {model: dict(own[test.id].shown) for model, own in results.items() if test.id in own}
        for name in _in_files_order(map(tuple, rows.values())):
            found.append((test, name, {model: row[name] for model, row in rows.items() if name in row}))
    uses = Counter(name for _, name, _ in found)
    return [
        _column(name if uses[name] == 1 else f"{name} ({test.name})", texts) for test, name, texts in found
    ]


def _in_files_order(rows: Iterable[tuple[str, ...]]) -> list[str]:
    """A row leaves out its empty cells, so each tells only a part of the order."""
    names: list[str] = []
    for row in sorted(set(rows), key=lambda row: (-len(row), row)):
        at = 0
        for name in row:
            if name not in names:
                names.insert(at, name)
            at = names.index(name) + 1
    return names


def _column(name: str, texts: Mapping[str, str]) -> Column:
    said = {text for text in texts.values() if text.strip().lower() not in _NOTHING}
    amounts = _amounts(said)
    order = _numbered(amounts) if amounts else _numbered({text: _as_words(text) for text in said})
    links = set(filter(_WEB_ADDRESS.fullmatch, said))
    cells: dict[str, Json] = {
        model: {"text": text, "order": order.get(text), "link": text in links}
        for model, text in texts.items()
    }
    wide = any(len(text) > _SHORT for text in said)
    return Column({"name": name, "numeric": bool(amounts), "wide": wide}, cells)


def _amounts(texts: set[str]) -> dict[str, Decimal]:
    """Of those that are numbers, if at least half are, and their units can be compared."""
    matches = ((text, _QUANTITY.fullmatch(text.strip().replace("−", "-"))) for text in texts)
    read = {text: match for text, match in matches if match}
    units = {match["unit"].lower() for match in read.values()}
    sizes = next((family for family in _FAMILIES if units <= family.keys()), {})
    if 2 * len(read) < len(texts) or (not sizes and len(units - {""}) > 1):
        return {}
    return {
        text: Decimal(match["sign"] + match["digits"].replace(",", "") + (match["power"] or ""))
        * sizes.get(match["unit"].lower(), 1)
        for text, match in read.items()
    }


def _as_words(text: str) -> tuple[tuple[str, Decimal], ...]:
    """'v9' comes before 'v10'."""
    pieces = re.findall(r"([^0-9]*)([0-9]*)", text.casefold())
    return tuple((letters, Decimal(digits or -1)) for letters, digits in pieces)


def _numbered(keys: Mapping[str, _Key]) -> dict[str, int]:
    places = {key: place for place, key in enumerate(sorted(set(keys.values())), 1)}
    return {text: places[key] for text, key in keys.items()}

"""The lists of rows in JSON or YAML, each with a path that will still find it when the file has changed."""

import heapq
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from proofboard.files.problems import Refused
from proofboard.tables.nested import EACH, Document
from proofboard.tables.offers import MOST_OFFERS, SAMPLED_ROWS, Offer, figures_in
from proofboard.tables.paths import follow, leaves
from proofboard.tables.table import Format, cell_text

DEEPEST = 12
MOST_SEARCHED = 50_000

_NAMING_KEYS = ("name", "id", "title", "slug", "key", "label")
_WORD = re.compile("[A-Za-z_][A-Za-z0-9_]*")
_PLAIN_KEY = re.compile(r"[^/*$][^/]*")


class _Place(NamedTuple):
    node: Any
    json_path: str
    keys: tuple[str, ...] | None  # None where keys joined by `/` cannot say the way
    in_a_row: bool = False  # A mapping within a row of a long table is some of its columns, and no table.


def offers_in(document: Document, form: Format) -> Iterator[Offer]:
    found = (rows for place in islice(_places(document.tree), MOST_SEARCHED) for rows in _rows_at(place))
    for path, rows, keyed in heapq.nlargest(MOST_OFFERS, found, key=lambda each: len(each[1])):
        try:
            fields = leaves(rows, document.shown)
        except Refused:
            continue  # With so many keys, it is no table.
        values = [_values(row, document.shown) for row in rows[:SAMPLED_ROWS]]
        sample = [map(cell_text, row) for row in values]
        # One row that holds a whole table has all of that table's numbers, and must not come before it.
        figures = figures_in(sample, len(rows)) if len(rows) > 1 else min(figures_in(sample, 1), 1)
        if any(map(_is_rows, values[0])):
            figures //= 2  # Rows that hold rows are likelier to be the sections of a board.
        if fields:
            yield Offer(form, path, None, (EACH, *fields) if keyed else fields, len(rows), figures)


def _values(row: object, shown: str) -> list[object]:
    return [follow(row, name.split("/")) for name in leaves([row], shown)]


def _places(tree: object) -> Iterator[_Place]:
    """Each list and mapping, the shallowest first."""
    level = [_Place(tree, "$", ())]
    for _ in range(DEEPEST):
        yield from level
        level = list(islice((child for place in level for child in _children(place)), MOST_SEARCHED))


def _children(place: _Place) -> Iterator[_Place]:
    node, path, keys, in_a_row = place
    if isinstance(node, dict):
        for key, child in node.items():
            if isinstance(child, list | dict):
                plain = keys is not None and _PLAIN_KEY.fullmatch(key)
                yield _Place(child, path + _step(key), (*(keys or ()), key) if plain else None, in_a_row)
    elif isinstance(node, list):
        naming = _naming_key(node)
        for at, child in enumerate(node):
            if isinstance(child, list | dict):
                step = f"?@{_step(naming)}=={_string(child[naming])}" if naming else at  # type: ignore[call-overload]
                yield _Place(child, f"{path}[{step}]", None, in_a_row or len(node) > SAMPLED_ROWS)


def _rows_at(place: _Place) -> Iterator[tuple[str | None, list[object], bool]]:
    """The path, the rows, and whether they go by their keys."""
    node, path, keys, in_a_row = place
    if _is_rows(node):
        yield path if keys is None else "/".join(keys) or None, node, False
    elif isinstance(node, dict) and not in_a_row:
        rows = list(node.values())
        if _is_rows(rows) and _are_alike(rows):
            yield f"{path}.*" if keys is None else "/".join((*keys, EACH)), rows, True
        if keys == ():
            yield None, [node], False


def _is_rows(node: object) -> bool:
    return isinstance(node, list) and bool(node) and all(isinstance(row, dict) for row in node)


def _are_alike(rows: list[Any]) -> bool:
    """Whether some key is in most of them, as it is in rows and is not in the sections of a document."""
    return 2 * max(Counter(key for row in rows for key in row).values(), default=0) > len(rows)


def _naming_key(items: list[Any]) -> str | None:
    """A key whose text tells each item from the others."""
    if not _is_rows(items):
        return None
    for key in sorted(items[0], key=lambda key: not key.lower().endswith(_NAMING_KEYS))[:10]:
        names = [item.get(key) for item in items]
        # A number is text here, and a filter would have to know which it was.
        if all(isinstance(name, str) and _is_name(name) for name in names) and len(set(names)) == len(names):
            return str(key)
    return None


def _is_name(text: str) -> bool:
    return len(text) <= 100 and not re.fullmatch(r"[-+.\deE]*|true|false|null|~|nan|-?infinity", text.lower())


def _step(key: str) -> str:
    return f".{key}" if _WORD.fullmatch(key) else f"[{_string(key)}]"


def _string(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    return escaped if "'" in text or "\\" in escaped else f"'{text}'"

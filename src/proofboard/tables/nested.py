"""Rows in JSON or YAML, found by a path, and paths that will still find them after a change."""

import heapq
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, reduce
from itertools import islice
from operator import getitem
from typing import TYPE_CHECKING, Any, NamedTuple

from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import too_many
from proofboard.tables.formats import WrongSelection
from proofboard.tables.offers import MOST_OFFERS, SAMPLED_ROWS, Offer, figures_in
from proofboard.tables.paths import ABSENT, Location, follow, is_json_path, leaves
from proofboard.tables.table import Format, Selection, Table, cell_text, column_key, tidy

if TYPE_CHECKING:
    from proofboard.tables.json_path import Finder

# At the end of `rows`, each entry of a mapping. As a field, that entry's key.
EACH = "*"
DEEPEST = 12
MOST_SEARCHED = 50_000

_NAMING_KEYS = ("name", "id", "title", "slug", "key", "label")
_WORD = re.compile("[A-Za-z_][A-Za-z0-9_]*")
_PLAIN_KEY = re.compile(r"[^/*$][^/]*")


class Document:
    """`tree` holds each number as text, in the evaluator's digits. `typed` gives the same with numbers.

    `line_of` tells where a node starts, if the node itself cannot.
    """

    def __init__(
        self,
        tree: Any,
        typed: Callable[[], object],
        shown: str,
        line_of: Callable[[object], int] = lambda _: 1,
    ) -> None:
        self.tree, self._typed, self.shown, self._line_of = tree, typed, shown, line_of

    def table(self, selection: Selection) -> Table:
        entries, keyed = self._entries(selection.rows or "")
        if len(entries) > selection.most_rows:
            raise too_many(selection.most_rows, "rows", self.shown)
        names = dict.fromkeys((*selection.required, *selection.optional))
        header = leaves(entries.values(), self.shown) if selection.others else ()
        taken = set(map(column_key, names))
        names |= dict.fromkeys(name for name in header if column_key(name) not in taken)
        columns = {name: self._column(name, entries) for name in names}
        if keyed and EACH in names:
            columns[EACH] = [tidy(str(location[-1])) for location in entries]
        held = {name: cells for name, cells in columns.items() if cells.count(None) < len(cells)}
        lines = [getattr(entry, "line", 0) for entry in entries.values()]
        paths = {at: "/".join(map(str, location)) for at, location in enumerate(entries) if not lines[at]}
        lines = [line or self._line_of(entry) for line, entry in zip(lines, entries.values(), strict=True)]
        return Table(self.shown, lines, held, header, paths=paths)

    @cached_property
    def _finder(self) -> "Finder":
        from proofboard.tables.json_path import Finder

        return Finder(self._typed(), self.shown)

    def _entries(self, path: str) -> tuple[dict[Location, object], bool]:
        """Each row by its location, and whether the last step of that is the field `*`."""
        if is_json_path(path):
            return self._matches(path)
        steps = [step for step in path.split("/") if step]
        keyed = steps[-1:] == [EACH]
        steps = steps[:-1] if keyed else steps
        found = follow(self.tree, steps)
        if not isinstance(found, list | dict):
            raise self._no_rows("/".join(steps))
        if isinstance(found, dict) and not keyed:
            return {tuple(steps): found}, False
        items = enumerate(found) if isinstance(found, list) else found.items()
        return {(*steps, key): entry for key, entry in items}, keyed

    def _matches(self, path: str) -> tuple[dict[Location, object], bool]:
        found = {location: self._at(location) for location in self._finder.locations(path)}
        if not self._finder.ends_in_a_name(path):
            if not found and not self._finder.has_parent(path):
                raise self._no_rows(path)
            return found, True
        if not found or not all(isinstance(each, list | dict) for each in found.values()):
            raise self._no_rows(path)
        entries: dict[Location, object] = {}
        for location, each in found.items():
            items = enumerate(each) if isinstance(each, list) else ()
            entries |= {(*location, at): item for at, item in items}
            entries |= {location: each} if isinstance(each, dict) else {}
        return entries, False

    def _column(self, name: str, entries: dict[Location, object]) -> list[str | None]:
        if name == "$" or not is_json_path(name):
            steps = name.split("/")
            values = (follow(entry, steps) for entry in entries.values())
            return [None if value is ABSENT else cell_text(value) for value in values]
        found = self._finder.locations(name)
        if len(found) > 1:
            cause = f"The field {quoted(name)} finds {len(found):,} values."
            remedy = "A field that starts with `$` is one value for the whole file. Narrow its filter."
            raise Refused(Problem(self.shown, 1, Code.INVALID, cause, remedy))
        return [cell_text(self._at(found[0])) if found else None] * len(entries)

    def _at(self, location: Location) -> object:
        return reduce(getitem, location, self.tree)

    def _no_rows(self, path: str) -> Refused:
        hint = suggestion(path, self.tree) if isinstance(self.tree, dict) else ""
        cause = f"There is no list or mapping at {quoted(path)}." if path else "The file has no rows."
        return WrongSelection(
            "rows", Problem(self.shown, 1, Code.INVALID, cause, f"{hint}Give the rows' path.")
        )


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

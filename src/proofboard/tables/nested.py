"""Rows in JSON or YAML, found by a path."""

from collections.abc import Callable
from functools import cached_property, reduce
from operator import getitem
from typing import TYPE_CHECKING, Any

from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import too_many
from proofboard.tables.paths import ABSENT, Location, follow, is_json_path, leaves
from proofboard.tables.table import Selection, Table, cell_text, column_key, tidy

if TYPE_CHECKING:
    from proofboard.tables.json_path import Finder

# At the end of `rows`, each entry of a mapping. As a field, that entry's key.
EACH = "*"


class Document:
    """`tree` holds each number as text, in the evaluator's digits. `typed` gives the same with numbers."""

    def __init__(self, tree: Any, typed: Callable[[], object], shown: str) -> None:
        self.tree, self._typed, self.shown = tree, typed, shown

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
        return Table(self.shown, [line or 1 for line in lines], held, header, paths=paths)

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
        remedy = f"{hint}Make the recipe's `rows` the path to the rows."
        return Refused(Problem(self.shown, 1, Code.INVALID, cause, remedy))

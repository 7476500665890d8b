"""What a recipe asks of a row, under `where`, `expect` and `lab_where`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from proofboard.files.numbers import is_empty_cell
from proofboard.files.problems import quoted
from proofboard.tables import Row, tidy


@dataclass(frozen=True, slots=True)
class Condition:
    """The field is one of `texts`, in any case. With no texts, it is absent: missing, null or empty."""

    field: str
    texts: tuple[str, ...]
    is_negated: bool = False

    def holds(self, row: Row) -> bool:
        cell = row.fields.get(self.field, "")
        is_met = cell.casefold() in map(str.casefold, self.texts) if self.texts else is_empty_cell(cell)
        return is_met != self.is_negated

    @property
    def needs_field(self) -> bool:
        """Whether a file in which no row has the field must be another file, or the name mistyped."""
        return bool(self.texts) or self.is_negated

    def in_words(self) -> str:
        texts = " or ".join(map(quoted, self.texts))
        if self.is_negated:
            return f"anything but {texts}" if texts else "a value"
        return texts or "nothing"


Conditions: TypeAlias = tuple[Condition, ...]


def conditions_of(entries: Mapping[str, Any]) -> Conditions:
    """From the forms that a recipe's schema allows."""
    return tuple(each for field, entry in entries.items() for each in _conditions(field, entry))


def all_hold(conditions: Iterable[Condition], row: Row) -> bool:
    return all(condition.holds(row) for condition in conditions)


def _conditions(field: str, entry: Any) -> Iterator[Condition]:
    if not isinstance(entry, Mapping):
        yield Condition(field, _texts(entry))
        return
    if "not" in entry:
        yield Condition(field, _texts(entry["not"]), is_negated=True)
    if "absent" in entry:
        yield Condition(field, (), is_negated=not entry["absent"])


def _texts(entry: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(map(tidy, [entry] if isinstance(entry, str) else entry))

"""The tables that a set of files holds, each with all its columns, and which of them could hold results."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from proofboard.files.inert import inert, one_line
from proofboard.files.numbers import is_empty_cell
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.sources.published import PATH_FIELDS, File
from proofboard.sources.survey.choices import Choices
from proofboard.sources.survey.columns import LeftOut, by_name
from proofboard.tables import (
    COLUMN,
    SECTION,
    Format,
    Offer,
    Row,
    Selection,
    Table,
    column_key,
    locate_columns,
    tables_in,
)

MOST_ROWS = 20_000

MODEL_COLUMNS = (
    *("model", "model_name", "display_name", "model/name", "model_info/name"),
    *("model_id", "model/id", "model_info/id", "name", "system", "agent"),
    *("method", "modèle", "modelo", "modell", "модель", "模型", "モデル", "모델"),
)
TEST_COLUMNS = (
    *("test", "test_name", "benchmark", "benchmark_name", "task", "task_name", "dataset", "eval"),
    *("evaluation", "evaluation_name", "scenario", "subset", "split", "metric", "variable"),
)

_NUMERIC = re.compile(
    r"(?:[<>≤≥≈~] ?)?[-+−$]?[.,]?\d[\d.,' ¦]*(?:[eE][-+]?\d+)? ?%? ?(?:[*†‡§±(\[].*|\+(?:/?[-−]|\d).*)?"
)
_POSITIONAL = re.compile(r"column \d+|unnamed: \d+|\*", re.IGNORECASE)
_PLAIN_PATH = re.compile(r"[A-Za-z_]\w*(/[A-Za-z_]\w*)*", re.ASCII)
_MOST_LISTED = 40
_WITH_SECTIONS = (Format.MARKDOWN, Format.HTML, Format.CSV, Format.XLSX)


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(map(quoted, names[:_MOST_LISTED])) + more


@dataclass(frozen=True)
class Grid:
    """`names` are its own columns, as a recipe names them. Its rows also have fields from around them."""

    number: int
    offer: Offer
    shown: str
    line: int
    header: tuple[str, ...]
    names: tuple[str, ...]
    rows: Sequence[Row]
    above: str = ""  # its caption, or the heading that it stands under
    is_ordered: bool = True  # Rows from many files are in the order of the files' names.
    turned: tuple[str, ...] = ()  # the columns that named its tests, if the file has models as columns
    around: str = ""  # other words about it: the text nearby, and the names of its file and its place there
    stacks: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return _title(self.number, self.offer)

    @property
    def contents(self) -> str:
        return f"{len(self.rows)} row{'s' * (len(self.rows) != 1)}, under {some(self.names)}"

    @cached_property
    def fields(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.names, *(name for row in self.rows for name in row.fields))))

    @cached_property
    def numeric(self) -> tuple[str, ...]:
        """The columns in which at least half of what is filled in looks like a number."""
        kinds = {name: Counter(map(is_numeric, self._filled(name))) for name in self.names}
        return tuple(name for name, count in kinds.items() if count[True] >= max(count[False], 1))

    @cached_property
    def texts(self) -> tuple[str, ...]:
        others = (name for name in self.fields if name not in (*self.numeric, *PATH_FIELDS, SECTION))
        return tuple(name for name in others if set(self._filled(name)) - {"[…]", "{…}", "true", "false"})

    def is_unnamed(self, name: str) -> bool:
        return bool(_POSITIONAL.fullmatch(name))

    def heading(self, name: str) -> str:
        """What stands above a column that goes by its position: nothing, or a name that another has too."""
        by_position = {f"column {at}": heading for at, heading in enumerate(self.header, 1)}
        return by_position.get(name, name)

    def said_of(self, name: str) -> str:
        """All that stands over a column. Markdown has one header, so a second is typed as the first row."""
        first = self.rows[0].fields if self.rows else {}
        is_header = not self.turned and not any(is_numeric(first.get(each, "")) for each in self.names)
        return " ".join((self.stacks.get(name) or name, first.get(name, "") if is_header else ""))

    def called(self, keys: Collection[str]) -> list[str]:
        """The fields with these names, in that order. After them come those such as `info/name`."""
        paths = {name: _path(name) for name in self.fields}
        whole = [name for key in keys for name, path in paths.items() if path == key]
        nested = [name for key in keys for name, path in paths.items() if path.endswith(f"/{key}")]
        return list(dict.fromkeys((*whole, *nested)))

    def telling(self, names: Sequence[str], beside: Sequence[str]) -> list[str]:
        """Those of `names` that part the rows in a way of their own. Of two that do so alike, the later."""
        seen = {self.parting([]), self.parting(beside), *(self.parting([name]) for name in beside)}
        found = []
        for name in reversed(names):
            if (parting := self.parting([name])) not in seen:
                seen.add(parting)
                found.append(name)
        return found

    def locate(self, typed: Collection[str], among: Sequence[str] = ()) -> tuple[str, ...]:
        """Each name as the file spells it."""
        known = among or self.fields
        places = locate_columns([(name, at) for at, name in enumerate(known)], typed, self.shown, self.line)
        return tuple(known[at] for at in places.values())

    def problem(self, cause: str, remedy: str) -> Problem:
        return Problem(self.shown, self.line, Code.INVALID, cause, remedy)

    def _filled(self, name: str) -> list[str]:
        cells = (row.fields.get(name, "") for row in self.rows)
        return [cell for cell in cells if not is_empty_cell(cell)]

    def parting(self, names: Sequence[str]) -> tuple[int, ...]:
        groups: dict[tuple[str | None, ...], int] = {}
        return tuple(groups.setdefault(tuple(map(row.fields.get, names)), len(groups)) for row in self.rows)


def _title(number: int, offer: Offer) -> str:
    place = " ".join(filter(None, (offer.inside, offer.rows)))
    return f"table {number}" + (f" ({one_line(inert(place))})" if place else "")


def _path(name: str) -> str:
    return column_key(name[2:].replace(".", "/") if name.startswith("$.") else name)


def grids_in(files: Sequence[File], shown: str, choices: Choices) -> list[Grid]:
    """The first file says which tables there are. One that cannot be read from every file is passed over."""
    first = files[0]
    if not first.data.strip():
        raise Refused(Problem(first.shown, 1, Code.INVALID, "The file is empty.", "Save it again."))
    offers = tables_in(first.data, first.shown)
    numbered = list(enumerate(offers, 1))
    wanted = numbered if choices.table is None else _picked(numbered, choices.table, shown)
    grids, refusals = [], []
    for number, offer in wanted:
        try:
            grids.append(_read(files, shown, number, offer, choices))
        except Refused as refusal:
            refusals.append(refusal)
    if not grids:
        remedy = "Give a row for each model. If a script draws the table, name the data file that it loads."
        raise next(
            iter(refusals), Refused(Problem(shown, 1, Code.INVALID, "No table here has a row.", remedy))
        )
    return grids


def likeliest(grids: list[Grid], choices: Choices) -> list[Grid]:
    """More than one means that only the user can say."""
    typed = {*choices.model_columns, *choices.test_columns, *choices.tests, *choices.scales}
    scores: list[Callable[[Grid], int]] = [
        lambda grid: sum(_holds(grid, name) for name in typed),
        lambda grid: any(by_name(name) in (None, LeftOut.SUMMARY) for name in grid.numeric),
        lambda grid: bool(grid.called(MODEL_COLUMNS)),
        lambda grid: bool(grid.texts),
        # What only a position in a list can find is most often a part of one row.
        lambda grid: not re.search(r"\[\d+\]", grid.offer.rows or ""),
        # A document read whole, as one row, is only another table laid flat.
        lambda grid: len(grid.rows) > 1 or grid.offer.rows is not None,
    ]
    for score in scores:
        best = max(map(score, grids))
        grids = [grid for grid in grids if score(grid) == best]
    return grids


def _holds(grid: Grid, name: str) -> bool:
    tests = {row.fields.get(column, "") for column in grid.called((*TEST_COLUMNS, "*")) for row in grid.rows}
    return column_key(name) in map(column_key, (*grid.fields, *tests))


def _picked(offers: Sequence[tuple[int, Offer]], typed: str, shown: str) -> list[tuple[int, Offer]]:
    """By its number, by its `rows`, or by a part of that which no other table has."""
    wanted = typed.strip().casefold()
    places = {number: (offer.rows or offer.inside or "").casefold() for number, offer in offers}
    found = (
        [each for each in offers if wanted == places[each[0]]]
        or [each for each in offers if wanted == str(each[0])]
        or [each for each in offers if wanted in places[each[0]] and not wanted.isdecimal()]
    )
    if not found:
        lines = [f"For {_title(*each)}: {some(each[1].fields)}." for each in offers]
        remedy = "\n  ".join(["Pick one by its number." if lines else "It has none.", *lines])
        raise Refused(Problem(shown, 1, Code.UNKNOWN, f"No table goes by {quoted(typed)}.", remedy))
    return found


def _read(files: Sequence[File], shown: str, number: int, offer: Offer, choices: Choices) -> Grid:
    whole = Selection((), rows=offer.rows, inside=offer.inside, others=True, most_rows=MOST_ROWS)
    own = offer.fields
    if offer.form is Format.CSV:
        # A title may stand above the header, which is told from it by the names that it has.
        own = _names(
            files[0].table(offer.form, replace(whole, optional=(*choices.model_columns, *MODEL_COLUMNS)))
        )
    typed = (*choices.model_columns, *choices.test_columns)
    around = (
        *_outer_fields(files[0], offer),
        *(name for name in typed if name.startswith("$")),
        *PATH_FIELDS,
        *([SECTION] if offer.form in _WITH_SECTIONS else []),
    )
    tables = [file.table(offer.form, replace(whole, optional=(*own, *around))) for file in files]
    held = dict.fromkeys(name for table in tables for name in table.columns if name not in around)
    rows = [row for table in tables for row in table]
    # A spreadsheet pads its rows with empty columns.
    names = (n for n in held if not _POSITIONAL.fullmatch(n) or any(row.fields.get(n) for row in rows))
    first = tables[0]
    return Grid(
        number,
        offer,
        shown,
        first.header_line,
        first.header,
        tuple(names),
        rows,
        first.heading,
        len(files) == 1,
        around=" ".join((first.around, offer.rows or "", files[0].path_fields()["@file"])),
        stacks=first.stacks,
    )


def turned(grid: Grid, files: Sequence[File], choices: Choices) -> Grid:
    """The grid of a table that has a row for each test, with a row for each model."""
    naming = [*grid.called(TEST_COLUMNS), *grid.texts, *grid.called([SECTION])]
    names = grid.locate(choices.test_columns)
    for name in () if names else naming:
        if not names or len(set(grid.parting([*names, name]))) > len(set(grid.parting(names))):
            names = (*names, name)
    if not names:
        raise Refused(grid.problem("No column names the tests.", "Name it with --test-column."))
    offer = grid.offer
    whole = Selection(
        (), rows=offer.rows, inside=offer.inside, others=True, most_rows=MOST_ROWS, turned=names
    )
    tables = [file.table(offer.form, whole) for file in files]
    held = tuple(dict.fromkeys(name for table in tables for name in table.columns))
    rows = [
        row if _is_model(row.fields[COLUMN], grid) else replace(row, fields={COLUMN: row.fields[COLUMN]})
        for table in tables
        for row in table
    ]
    around = " ".join((grid.around, *names))
    return replace(grid, header=held, names=held, rows=rows, turned=names, around=around, stacks={})


def _is_model(column: str, grid: Grid) -> bool:
    return column in grid.numeric and by_name(column) is None


def _names(table: Table) -> tuple[str, ...]:
    uses = Counter(table.header)
    return tuple(
        name if name and uses[name] == 1 else f"column {at}" for at, name in enumerate(table.header, 1)
    )


def _outer_fields(file: File, offer: Offer) -> list[str]:
    """A run's file names its model and its limit once, at the top, and not in each row."""
    if offer.form in (Format.JSON, Format.YAML) and offer.rows:
        with suppress(Refused):
            top = file.table(offer.form, Selection((), inside=offer.inside, others=True))
            keys = {*MODEL_COLUMNS, *TEST_COLUMNS, "config/limit"} - {"name", "system", "agent", "method"}
            paths = [name for name in top.header if _PLAIN_PATH.fullmatch(name) and column_key(name) in keys]
            return [f"$.{path.replace('/', '.')}" for path in paths] if len(top.lines) == 1 else []
    return []

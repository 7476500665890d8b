"""A Parquet file. Only the columns wanted are unpacked, and a row's line is its number, from 1."""

import re
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from importlib.util import find_spec
from typing import Any, NamedTuple

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import MEBIBYTE, too_many
from proofboard.tables.confined import LARGEST_UNPACKED, confined
from proofboard.tables.offers import Offer
from proofboard.tables.table import MOST_COLUMNS, Format, Grid, Record, Selection, Table, shortest, tidy

LARGEST_FOOTER = 4 * MEBIBYTE
MOST_CELLS = 5_000_000

_ROWS_AT_ONCE = 1000


class _Column(NamedTuple):
    keys: tuple[str, ...]  # more than one within a struct
    is_list: bool


def read(data: bytes, shown: str, selection: Selection) -> Table:
    wanted = [*selection.required], [*selection.optional], selection.others, selection.most_rows
    header, count, columns = _by_arrow(_wanted, data, shown, *wanted)
    return Table(shown, list(range(1, count + 1)), columns, tuple(header))


def offers(data: bytes, shown: str) -> list[Offer]:
    fields, count = _by_arrow(_outline, data, shown)
    return [Offer(Format.PARQUET, None, None, tuple(fields), count)]


def _by_arrow(parse: Callable[..., object], data: bytes, shown: str, *arguments: object) -> Any:
    if find_spec("pyarrow") is None:
        cause, remedy = "Reading Parquet needs pyarrow.", "Run: pip install 'proofboard[parquet]'"
        raise Refused(Problem(shown, 1, Code.UNAVAILABLE, cause, remedy))
    return confined(parse, data, shown, *arguments)


def _outline(data: bytes, shown: str) -> tuple[Sequence[str], int]:
    with _opened(data, shown) as file:
        return _header(list(_columns(file.schema_arrow))).fields(), file.metadata.num_rows


def _wanted(
    data: bytes, shown: str, required: list[str], optional: list[str], others: bool, most_rows: int
) -> tuple[Sequence[str], int, dict[str, list[str]]]:
    with _opened(data, shown) as file:
        count, columns = file.metadata.num_rows, list(_columns(file.schema_arrow))
        if count > most_rows:
            raise too_many(most_rows, "rows", shown)
        grid = _header(columns)
        places = grid.places(shown, Selection(required, optional, others=others))
        wanted = [columns[at] for at in places.values()]
        if count * len(wanted) > MOST_CELLS:
            raise too_many(MOST_CELLS, "cells", shown)
        cells = _cells(file, [column for column in wanted if not column.is_list], shown)
    found = {name: cells.get(columns[at], ["[…]"] * count) for name, at in places.items()}
    return grid.header.cells, count, found


@contextmanager
def _opened(data: bytes, shown: str) -> Iterator[Any]:
    import pyarrow.parquet

    if data.endswith(b"PAR1") and int.from_bytes(data[-8:-4], "little") > LARGEST_FOOTER:
        raise too_many(LARGEST_FOOTER // MEBIBYTE, "MiB in its footer", shown)
    try:
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data), pre_buffer=False)
        if file.metadata.num_columns > MOST_COLUMNS:
            raise too_many(MOST_COLUMNS, "columns", shown)
        yield file
    except MemoryError:  # Arrow's own is an ArrowException too.
        raise
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        cause = f"This is not a whole Parquet file: {quoted(str(error), 100)}."
        remedy = "Download it again if it was cut off."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, remedy)) from None


def _columns(fields: Any, above: tuple[str, ...] = ()) -> Iterator[_Column]:
    for field in fields:
        if str(field.type).startswith("struct<"):
            yield from _columns(field.type, (*above, field.name))
        else:
            yield _Column((*above, field.name), field.type.num_fields > 0)


def _header(columns: Sequence[_Column]) -> Grid:
    return Grid(Record(1, tuple(tidy("/".join(column.keys)) for column in columns)), ())


def _cells(file: Any, columns: list[_Column], shown: str) -> dict[_Column, list[str]]:
    cells: dict[_Column, list[str]] = {column: [] for column in columns}
    if not cells:
        return cells
    paths = sorted({".".join(column.keys) for column in cells})
    unpacked = 0
    for batch in file.iter_batches(_ROWS_AT_ONCE, columns=paths, use_threads=False):
        for column, texts in cells.items():
            array = batch.column(column.keys[0])
            for key in column.keys[1:]:
                array = array.flatten()[array.type.get_field_index(key)]
            array = array.dictionary_decode() if hasattr(array, "dictionary_decode") else array
            if (unpacked := unpacked + array.nbytes) > LARGEST_UNPACKED:
                raise too_many(LARGEST_UNPACKED // MEBIBYTE, "MiB when unpacked", shown)
            texts += _texts(array)
    if any(len(texts) != file.metadata.num_rows for texts in cells.values()):
        raise ValueError("It holds another number of rows than it states")
    return cells


def _texts(array: Any) -> list[str]:
    kind = str(array.type)
    if "binary" in kind or kind.startswith("extension"):
        values = (v.decode(errors="replace") if isinstance(v, bytes) else v for v in array.to_pylist())
        return [tidy(str(value or "")) for value in values]
    # Arrow spells a float in the fewest digits that give it back at its own width.
    spell = _SPELLINGS.get(kind.partition("[")[0], tidy)
    return ["" if text is None else spell(text) for text in array.cast("string").to_pylist()]


def _float(text: str) -> str:
    return shortest(Decimal(text))


def _half_float(text: str) -> str:
    """Arrow widens these before it spells them."""
    stored = struct.pack("e", float(text))
    spellings = (f"{float(text):.{digits}g}" for digits in range(1, 6))
    fitting = (
        each for each in spellings if abs(float(each)) <= 65504 and struct.pack("e", float(each)) == stored
    )
    return _float(next(fitting, text))


def _timestamp(text: str) -> str:
    return re.sub(r"\.0+(?!\d)", "", text).removesuffix(" 00:00:00").replace(" ", "T")


_SPELLINGS = {"double": _float, "float": _float, "halffloat": _half_float, "timestamp": _timestamp}

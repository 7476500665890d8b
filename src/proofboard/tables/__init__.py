"""Any file to rows that know their place: `format_of` tells the format, `tables_in` lists a file's tables,
and `read_table` reads one.

The readers find text, and never interpret it. Each format has a module, and `table` is what they give.
"""

from dataclasses import replace
from importlib import import_module
from types import ModuleType

from proofboard.files.problems import Code, Problem
from proofboard.files.text import decode, uncollected
from proofboard.tables.delimited import find_header, has_header
from proofboard.tables.formats import BINARY, WrongSelection, binary_format, format_named, format_of
from proofboard.tables.json_lines import DECODER, table_of
from proofboard.tables.offers import MOST_OFFERS, Offer, is_by_position
from proofboard.tables.table import (
    COLUMN,
    SEAM,
    SECTION,
    Format,
    Row,
    Selection,
    Table,
    column_key,
    locate_columns,
    sections_of,
    tidy,
    turn,
)

__all__ = [
    "BINARY",
    "COLUMN",
    "DECODER",
    "SEAM",
    "SECTION",
    "Format",
    "Offer",
    "Row",
    "Selection",
    "Table",
    "WrongSelection",
    "column_key",
    "find_header",
    "format_named",
    "format_of",
    "has_header",
    "is_by_position",
    "locate_columns",
    "read_table",
    "table_of",
    "tables_in",
    "tidy",
]


# Loaded when they are needed: a hook that logs one session must not wait for a parser of HTML.
# Each offers `read` and `offers`.
_MODULES = {
    Format.CSV: "delimited",
    Format.JSONL: "json_lines",
    Format.JSON: "json_file",
    Format.YAML: "yaml_file",
    Format.MARKDOWN: "markdown",
    Format.HTML: "html",
    Format.XLSX: "workbook",
    Format.PARQUET: "parquet",
}


def tables_in(content: bytes | str, shown: str, form: Format | None = None) -> list[Offer]:
    """Each table that the file holds, the likeliest to hold results first."""
    form = form or format_of(shown, content)
    with uncollected():
        offers: list[Offer] = list(_module(form).offers(_as_needed(content, shown, form), shown))
    return sorted((offer for offer in offers if offer.count), key=lambda offer: -offer.figures)[:MOST_OFFERS]


def read_table(content: bytes | str, shown: str, selection: Selection, form: Format | None = None) -> Table:
    """Read the file that the user knows as `shown`. A column that no row has is not in the table.

    Where a header lacks a required column, the file is refused. JSON and YAML have none, and the row of
    one file in a set may lack what others have, so there it is for the caller to say.
    """
    if selection.turned:
        upright = replace(selection, required=selection.turned, optional=(), others=True, turned=())
        return turn(read_table(content, shown, upright, form), selection)
    if SECTION in (*selection.required, *selection.optional):
        required, optional = (
            tuple(name for name in names if name != SECTION)
            for names in (selection.required, selection.optional)
        )
        rest = replace(selection, required=required, optional=optional)
        part = read_table(content, shown, rest, form)
        whole = part if rest.others else read_table(content, shown, replace(rest, others=True), form)
        return replace(part, columns={SECTION: sections_of(whole), **part.columns})
    columns = () if selection.rows else (*selection.required, *selection.optional)
    form = form or format_of(shown, content, columns)
    with uncollected():
        table: Table = _module(form).read(_as_needed(content, shown, form), shown, selection)
    return table


def _module(form: Format) -> ModuleType:
    return import_module(f"{__name__}.{_MODULES[form]}")


def _as_needed(content: bytes | str, shown: str, form: Format) -> bytes | str:
    if isinstance(content, str):
        return content.encode() if form in BINARY else content
    if form in BINARY:
        return content
    if binary := binary_format(content):
        cause = f"This file is {binary}, and not {form}."
        raise WrongSelection("reads", Problem(shown, 1, Code.INVALID, cause, f"Read it as {binary}."))
    # The caller has limited the size of what it read.
    return decode(content, shown, len(content))

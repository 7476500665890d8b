"""The one way in for tables: a file and its format give rows that know their place.

The readers find text, and never interpret it. Each format has a module, and `table` is what they give.
"""

import re
from collections.abc import Collection
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import decode, uncollected
from proofboard.tables.delimited import find_header, has_header
from proofboard.tables.json_lines import DECODER, table_of
from proofboard.tables.offers import MOST_OFFERS, Offer
from proofboard.tables.table import Format, Row, Selection, Table, column_key, locate_columns, tidy

__all__ = [
    "DECODER",
    "Format",
    "Offer",
    "Row",
    "Selection",
    "Table",
    "column_key",
    "find_header",
    "format_by_name",
    "format_of",
    "format_of_file",
    "has_header",
    "is_binary",
    "locate_columns",
    "read_file",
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
_SUFFIXES = {
    ".yaml": Format.YAML,
    ".yml": Format.YAML,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".html": Format.HTML,
    ".htm": Format.HTML,
}
_LIST_OR_LAID_OUT = re.compile(r"\s*(\[\s*[{\]]|\{[ \t]*\n)")
_BINARY_SUFFIXES = {".xlsx": Format.XLSX, ".xlsm": Format.XLSX, ".parquet": Format.PARQUET}
_SUFFIXES_OF_LOGS = {".csv": Format.CSV, ".tsv": Format.CSV, ".jsonl": Format.JSONL, ".ndjson": Format.JSONL}
_PAGE = re.compile(r"\s*<(?:!doctype|html|head|body|table|div|meta|script|\?xml|!--)", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|: \t]+$", re.MULTILINE)
_YAML_START = re.compile(
    r"(?:#.*+\n|\n)*+(?:---\s|(?:- +)?[\w-]++:(?:\n| [^,;\t\n]*+\n *+(?:- |[\w-]++:\s)))"
)


def read_file(data: bytes, shown: str, form: Format, selection: Selection) -> Table:
    """As `read_table`, from a file's bytes, and so for a workbook and Parquet too."""
    with uncollected():
        table: Table = _module(form).read(_content(data, shown, form), shown, selection)
    return table


def read_table(text: str, shown: str, form: Format, selection: Selection) -> Table:
    """Read the file that the user knows as `shown`. A column that no row has is not in the table.

    Where a header lacks a required column, the file is refused. JSON and YAML have none, and the row of
    one file in a set may lack what others have, so there it is for the caller to say.
    """
    with uncollected():
        table: Table = _module(form).read(text, shown, selection)
    return table


def tables_in(data: bytes, shown: str, form: Format) -> list[Offer]:
    """Each table that the file holds, the likeliest to hold results first."""
    with uncollected():
        offers: list[Offer] = list(_module(form).offers(_content(data, shown, form), shown))
    return sorted((offer for offer in offers if offer.count), key=lambda offer: -offer.figures)[:MOST_OFFERS]


def is_binary(data: bytes) -> bool:
    """Whether the file is a workbook or Parquet, whatever its name."""
    return _binary_format(data) is not None


def format_by_name(name: str) -> Format | None:
    """What a file's ending says, for telling the tables in a folder from its other files."""
    endings = _BINARY_SUFFIXES | _SUFFIXES | _SUFFIXES_OF_LOGS | {".json": Format.JSON}
    return endings.get(PurePath(name).suffix.lower())


def format_of_file(shown: str, data: bytes) -> Format:
    """By its name, or else by its content. `shown` may be an address."""
    suffix = PurePath(re.split("[?#]", shown)[0] if "://" in shown else shown).suffix.lower()
    if form := _binary_format(data) or (_BINARY_SUFFIXES | _SUFFIXES | _SUFFIXES_OF_LOGS).get(suffix):
        return form
    text = decode(data, shown)
    if text.lstrip().startswith("{") and not re.search(r"\}[ \t]*,?\n\s*^\{", text, re.MULTILINE):
        return Format.JSON
    if (form := format_of("", text)) is not Format.CSV:
        return form
    if suffix == ".json":
        return Format.JSON
    if _MARKDOWN_RULE.search(text) and not re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE):
        return Format.MARKDOWN
    if _PAGE.match(text) or "<table" in text:
        return Format.HTML
    return Format.YAML if _YAML_START.match(text) else Format.CSV


def format_of(shown: str, text: str, columns: Collection[str] = ()) -> Format:
    """For a file whose format nobody states. Logs go by any name, so CSV and JSON are told by their start."""
    if by_name := _SUFFIXES.get(PurePath(shown).suffix.lower()):
        return by_name
    if _LIST_OR_LAID_OUT.match(text):
        return Format.JSON
    first = text[:4096].split("\n")[:8]
    has_objects = any(line.lstrip().startswith("{") for line in first)
    return Format.JSONL if has_objects and not has_header(first, columns) else Format.CSV


def _binary_format(data: bytes) -> Format | None:
    if data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        return Format.PARQUET
    return Format.XLSX if data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data else None


def _module(form: Format) -> ModuleType:
    return import_module(f"{__name__}.{_MODULES[form]}")


def _content(data: bytes, shown: str, form: Format) -> bytes | str:
    if form in _BINARY_SUFFIXES.values():
        return data
    if binary := _binary_format(data):
        cause = f"This file is {binary}, and not {form}."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, f"Put `reads: {binary}` in the recipe."))
    return decode(data, shown)

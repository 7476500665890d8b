"""Which format a file has, where nobody states it."""

import re
from collections.abc import Collection
from pathlib import PurePath

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import decode
from proofboard.tables.delimited import has_header
from proofboard.tables.table import Format

BINARY = (Format.XLSX, Format.PARQUET)

_ENDINGS = {
    Format.CSV: (".csv", ".tsv"),
    Format.JSONL: (".jsonl", ".ndjson"),
    Format.JSON: (".json",),
    Format.YAML: (".yaml", ".yml"),
    Format.MARKDOWN: (".md", ".markdown"),
    Format.HTML: (".html", ".htm"),
    Format.XLSX: (".xlsx", ".xlsm"),
    Format.PARQUET: (".parquet",),
}
# Programs write any of these under the others' endings, so only the content tells them apart.
_OF_LOGS = (Format.CSV, Format.JSONL, Format.JSON)
_FIRST_LINES = 20
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0")  # zip, gzip, and the older Office

_LIST_OR_LAID_OUT = re.compile(r"\s*(\[\s*[{\]]|\{[ \t]*\n)")
_OBJECT = re.compile(r"\s*\{")
# Within one document, a comma stands between objects, and they are indented.
_SECOND_OBJECT = re.compile(r"\}[ \t]*(\n\s*|,[ \t]*\n+)\{")
_WHOLE_PAGE = re.compile(r"\s*<(!doctype|html)", re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(?:!doctype|html|head|body|table|div|meta|script|\?xml|!--)", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|: \t]+$", re.MULTILINE)
_YAML_START = re.compile(
    r"(?:#.*+\n|\n)*+(?:---\s|(?:- +)?[\w-]++:(?:\n| [^,;\t\n]*+\n *+(?:- |[\w-]++:\s)))"
)


class WrongSelection(Refused):
    """The file may be sound, but the caller's `reads`, `rows` or `inside` does not fit it."""

    def __init__(self, key: str, problem: Problem) -> None:
        super().__init__(problem)
        self.key = key


def format_of(shown: str, content: bytes | str, columns: Collection[str] = ()) -> Format:
    """`shown` is a path or an address. `columns` are those that the caller expects its rows to have."""
    if isinstance(content, bytes) and (binary := binary_format(content)):
        return binary
    named = format_named(shown)
    if isinstance(content, bytes) and content.startswith(_ARCHIVES) and named not in BINARY:
        cause = "This is an archive, or a document that is no .xlsx workbook."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, "Unpack it, or save its table as CSV."))
    if named and named not in _OF_LOGS:
        return named
    text = content if isinstance(content, str) else decode(content, shown, len(content), lenient=True)
    first = text[:4096].split("\n")[:_FIRST_LINES]
    if _LIST_OR_LAID_OUT.match(text):
        return Format.JSON
    if has_header(first, columns) and not _MARKDOWN_RULE.search("\n".join(first)):
        return Format.CSV
    if any(map(_OBJECT.match, first)):
        is_alone = _OBJECT.match(text) and not _SECOND_OBJECT.search(text)
        # On one line, an object alone is a document, or the only row of a log.
        is_row = named is Format.JSONL or (not named and columns and "\n" not in text.strip())
        return Format.JSON if is_alone and not is_row else Format.JSONL
    return named or _by_marks(text)


def format_named(name: str) -> Format | None:
    """What a file's ending says, which tells the tables in a folder from its other files."""
    ending = PurePath(re.split("[?#]", name)[0] if "://" in name else name).suffix.lower()
    return next((form for form, endings in _ENDINGS.items() if ending in endings), None)


def binary_format(data: bytes) -> Format | None:
    if data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        return Format.PARQUET
    return Format.XLSX if data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data else None


def _by_marks(text: str) -> Format:
    if _MARKDOWN_RULE.search(text) and not _WHOLE_PAGE.match(text):
        return Format.MARKDOWN
    if _MARKUP.match(text) or "<table" in text:
        return Format.HTML
    return Format.YAML if _YAML_START.match(text) else Format.CSV

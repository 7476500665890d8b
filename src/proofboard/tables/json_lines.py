"""JSON Lines: an object on each line, whose keys are the columns."""

import json
from itertools import repeat
from typing import Any

from proofboard.files.problems import MOST_PROBLEMS, Code, Problem, Refused
from proofboard.files.text import check_json_size, check_lines, too_many
from proofboard.tables.offers import Offer
from proofboard.tables.paths import ABSENT, follow, leaves
from proofboard.tables.table import MOST_COLUMNS, Format, Selection, Table, column_key, locate_columns

# Numbers keep their digits, and never become floats.
DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)


def read(text: str, shown: str, selection: Selection) -> Table:
    objects, lines = _objects(text, shown, selection)
    # A null is an empty cell, as it is in JSON: the row is listed, without that value.
    for row in objects if "null" in text else ():
        if None in row.values():
            row.update([(key, "") for key, value in row.items() if value is None])
    return table_of(objects, lines, shown, selection)


def offers(text: str, shown: str) -> list[Offer]:
    objects, _ = _objects(text, shown, Selection(()))
    return [Offer(Format.JSONL, None, None, leaves(objects, shown), len(objects))]


def _objects(text: str, shown: str, selection: Selection) -> tuple[list[dict[str, Any]], list[int]]:
    """The rows, and the line of each."""
    check_lines(text, shown, selection.most_rows)
    check_json_size(text, shown)
    if objects := _all_at_once(text.rstrip()):
        return objects, list(range(1, len(objects) + 1))
    lines = []
    problems: list[Problem] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        try:
            found, end = DECODER.raw_decode(line)
        except (ValueError, RecursionError):
            found, end = None, 0
        if type(found) is dict and (end == len(line) or line[end:] == ","):
            objects.append(found)
            lines.append(number)
        elif line and not line.startswith(("#", "//")):
            cause = "This line is not one whole JSON object."
            problems.append(Problem(shown, number, Code.INVALID, cause, "Mend it: no row may be left out."))
            if len(problems) == MOST_PROBLEMS:
                break
    if problems:
        raise Refused(*problems)
    return objects, lines


def _all_at_once(text: str) -> list[dict[str, Any]]:
    """A log as a program writes it parses faster as one list. Any other gives no rows here."""
    breaks = text.count("\n")
    if not text.startswith("{") or text.count("}\n{") != breaks:
        return []
    try:
        objects: list[dict[str, Any]] = DECODER.decode("[{}]".format(text.replace("\n", ",\n")))
    except (ValueError, RecursionError):
        return []
    return objects if len(objects) == breaks + 1 and set(map(type, objects)) == {dict} else []


def table_of(objects: list[dict[str, Any]], lines: list[int], shown: str, selection: Selection) -> Table:
    """The table of objects that are already parsed, each found at one of `lines`."""
    if not objects:
        return Table(shown, [], {})
    keys = sorted(set().union(*objects))
    if len(keys) > MOST_COLUMNS:
        raise too_many(MOST_COLUMNS, "different keys in its rows", shown)
    spellings: dict[str, list[str]] = {}
    for key in keys:
        spellings.setdefault(column_key(key), []).append(key)
    names = list(dict.fromkeys((*selection.required, *selection.optional)))
    columns = _nested(objects, [name for name in names if "/" in name and column_key(name) not in spellings])
    locate_columns([(key, 0) for key in (*keys, *columns)], selection.required, shown, lines[0])
    if selection.others:
        taken = set(map(column_key, names))
        names += [spelled[0] for key, spelled in spellings.items() if key not in taken]
    for name in names:
        for key in spellings.get(column_key(name), ()):
            # Rows from two writers may spell one key in two ways.
            earlier = columns.get(name) or repeat(None)
            columns[name] = list(map(dict.get, objects, repeat(key), earlier))
    return Table(shown, lines, columns, tuple(keys), lines[0])


def _nested(objects: list[dict[str, Any]], names: list[str]) -> dict[str, list[Any]]:
    """The columns that keys joined by `/` lead to."""
    found = {name: [follow(row, name.split("/")) for row in objects] for name in names}
    return {
        name: [None if cell is ABSENT else "" if cell is None else cell for cell in cells]
        for name, cells in found.items()
        if cells.count(ABSENT) < len(cells)
    }

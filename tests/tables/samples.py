"""One small table, in every format that the reader takes."""

import io
import json
import re
import zipfile

import openpyxl
import pyarrow
import pyarrow.parquet
import yaml

from proofboard.tables import Selection, read_table

ROWS = [
    {"Model": "Atlas 2", "Puzzles": "71.50", "Essays": "50"},
    {"Model": "Birch 1", "Puzzles": "40.25", "Essays": "62"},
]


def saved_as(suffix, rows=ROWS):
    grid = [list(rows[0]), *(list(row.values()) for row in rows)]
    ruled = [grid[0], ["---"] * len(grid[0]), *grid[1:]]
    return {
        "csv": "".join(",".join(cells) + "\n" for cells in grid),
        "jsonl": "".join(json.dumps(row) + "\n" for row in rows),
        "json": json.dumps(rows, indent=1),
        "yaml": yaml.safe_dump(rows, sort_keys=False),
        "md": "".join("| " + " | ".join(cells) + " |\n" for cells in ruled),
        "html": "<table>\n" + "".join("<tr><td>" + "<td>".join(cells) + "\n" for cells in grid) + "</table>",
    }[suffix]


SUFFIXES = ("csv", "jsonl", "json", "yaml", "md", "html")


def workbook(rows, merged=(), formats=None, **sheets):
    """`rows` are on the sheet Results. Other sheets are hidden if their names start with `_`."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, grid in (sheets | {"Results": rows}).items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("_") else "visible"
        for row in grid:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    for cell, number_format in (formats or {}).items():
        sheet[cell].number_format = number_format
    book.active = sheet
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def edited(book, old, new):
    """A workbook with a change to its sheet's XML, for what openpyxl would not write."""
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                part, before = re.sub(old, lambda _: new, part, count=1), part
                assert part != before
            copy.writestr(name, part)
    return saved.getvalue()


def parquet(columns, **options):
    pyarrow.parquet.write_table(pyarrow.table(columns), saved := io.BytesIO(), **options)
    return saved.getvalue()


def bytes_as(suffix, rows=ROWS):
    if suffix == "xlsx":
        return workbook([list(rows[0]), *(list(row.values()) for row in rows)])
    if suffix == "parquet":
        return parquet({name: [row[name] for row in rows] for name in rows[0]})
    return saved_as(suffix, rows).encode()


def columns(data, *names, shown="file", form=None, **selection):
    """The columns named, or all of them."""
    data = data.encode() if isinstance(data, str) else data
    wanted = Selection(names, others=not names, **selection)
    return read_table(data, shown, wanted, form).columns

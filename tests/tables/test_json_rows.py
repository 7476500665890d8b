"""A row of JSON knows the line on which it starts."""

import pytest

from proofboard.tables import Format, Selection, read_table

ROWS = '{"rows": [\n{"name": "a \\" {", "more": {\n}},\n\n{\n"name": "b"}, {"name": "}"}]}'


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "inside", "lines"),
    [
        (ROWS, None, [2, 5, 6]),
        (f'<p>\n<script\n type="application/json">{ROWS}</script>', "script", [4, 7, 8]),
        ("""<p>\n<astro-island props='{"rows": [1, [[0, {"name": [0, "a"]}]]]}'>""", "astro-island", [2]),
    ],
)
def test_each_row_has_its_line(text, inside, lines, end):
    selection = Selection(("name",), rows="rows", inside=inside)
    assert read_table(text.replace("\n", end).encode(), "file", selection, Format.JSON).lines == lines

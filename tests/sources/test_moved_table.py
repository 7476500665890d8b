"""A recipe that goes by a table's position, when the evaluator puts another table before it."""

import json

import pytest

from tests.sources.test_update import answer, counts, north, update

pytestmark = pytest.mark.slow
__all__ = ["north"]

FIELDS = ("model", "score", "cost")


def scoring(atlas, birch, cedar):
    return [("Atlas 2 (high)", atlas, "1.250"), ("Birch 1", birch, "0.5"), ("Cedar 3", cedar, "3")]


# Too near each other for `mass_revision`.
FULL, SHORT, EASY = scoring("71.20", "64.5", "40"), scoring("70", "65", "41"), scoring("72", "66", "39")


def markdown(*tables):
    def lines(rows):
        return "".join(f"| {' | '.join(row)} |\n" for row in [FIELDS, ["---"] * 3, *rows])

    return "# Results\n\n" + "\n".join(map(lines, tables))


def html(*tables):
    def cells(row, tag="td"):
        return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in row) + "</tr>\n"

    return "".join(f"<table>{cells(FIELDS, 'th')}{''.join(map(cells, rows))}</table>\n" for rows in tables)


def nested(*tables):
    return json.dumps({"boards": [[dict(zip(FIELDS, row, strict=True)) for row in rows] for rows in tables]})


FORMS = {
    "markdown": ("page.md", "Results #1", markdown),
    "html": ("page.html", "table:nth-of-type(1)", html),
    "json": ("page.json", "boards/0", nested),
}


def reading_the_first(north, form):
    """Give a way to publish tables, of which the recipe reads the first."""
    name, rows, write = FORMS[form]
    north.recipe(("results.csv", name), ("reads: csv", f"reads: {form}\nrows: {json.dumps(rows)}"))

    def publish(*tables):
        north.upstream.publish({name: write(*tables)})

    publish(scoring("71", "64", "40.5"), SHORT)
    update(north)
    publish(FULL, SHORT)
    assert counts(update(north)) == (0, 3, 0)
    return publish


@pytest.mark.parametrize("form", FORMS)
def test_nothing_is_taken_from_the_table_that_took_its_place_and_the_answer_follows_it(north, form):
    publish = reading_the_first(north, form)
    publish(EASY, scoring("71.20", "64.5", "45"), SHORT)
    report = update(north, "moved_table")
    assert report["release"] is None
    assert "--rows" in north.command("import", "north", exit_code=1).stderr
    answer(north, report, "If it has moved")
    assert counts(update(north)) == (0, 1, 0)
    assert {each.value for each in north.live() if each.key.test == "puzzles"} == {"71.20", "64.5", "45"}
    north.command("trace")


def test_the_table_in_its_place_can_be_accepted(north):
    reading_the_first(north, "markdown")(EASY, FULL, SHORT)
    answer(north, update(north, "moved_table"), "is right")
    assert update(north)["release"] is None
    assert {each.value for each in north.live() if each.key.test == "puzzles"} == {"72", "66", "39"}


def test_a_table_added_below_asks_nothing(north):
    reading_the_first(north, "markdown")(scoring("71.20", "64.5", "45"), SHORT, EASY)
    assert counts(update(north)) == (0, 1, 0)


def test_a_value_from_the_neighbouring_table_is_still_contradicted(north):
    reading_the_first(north, "markdown")
    path = f"evidence_releases/{north.releases()[-1].id}.yaml"
    north.write(path, north.read(path).replace("64.5", "65"))
    assert "contradicted" in north.command("trace", exit_code=1).output

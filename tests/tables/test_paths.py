"""JSONPath, JSON inside a page, and the paths that a file offers."""

import html
import json

import pytest

from proofboard.files.problems import Refused
from proofboard.tables import Format, json_path, tables_in
from tests.tables.samples import columns

BOARDS = """{"by": {"name": "North"}, "boards": [
 {"name": "Lite", "size": 30, "results": [{"model": "Atlas 2", "score": 1, "checked": null}]},
 {"name": "Verified", "size": 500, "results": [
  {"model": "Atlas 2", "score": 41.50, "checked": true},
  {"model": "Comet 1", "score": 9.0, "checked": "true"}]}]}"""
VERIFIED = "$.boards[?@.name=='Verified'].results"


@pytest.mark.parametrize("form", [Format.JSON, Format.YAML])
@pytest.mark.parametrize(
    ("path", "scores"),
    [
        (VERIFIED, ["41.50", "9.0"]),
        ("boards/1/results", ["41.50", "9.0"]),
        ("$.boards[?@.size > 100].results[*]", ["41.50", "9.0"]),
        ("$.boards[?match(@.name, 'Ver.*')].results[-1]", ["9.0"]),
        ("$..results", ["1", "41.50", "9.0"]),
        ("$..results[?@.score > 10]", ["41.50"]),
        ("$..results[?@.score == 9]", ["9.0"]),
        ("$..results[?@.checked == true]", ["41.50"]),
        ("$..results[?@.checked == null]", ["1"]),
        ("$..results[?@.score > 99]", None),
    ],
)
def test_a_path_selects_by_value_and_numbers_keep_their_digits(form, path, scores):
    assert columns(BOARDS, "score", form=form, rows=path).get("score") == scores


def test_a_field_may_come_from_outside_the_row():
    assert columns(BOARDS, "$.by.name", "$.by.none", rows=VERIFIED) == {"$.by.name": ["North", "North"]}
    with pytest.raises(Refused, match="finds 2 values"):
        columns(BOARDS, "$.boards[*].name", rows=VERIFIED)


def test_what_a_wildcard_finds_is_a_row_even_if_it_is_a_list_and_goes_by_its_key():
    assert columns('{"Atlas 2": [1, 2.0]}', "*", "1", rows="$.*") == {"*": ["Atlas 2"], "1": ["2.0"]}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("$.boards[?@.name=='Gone'].results", "no list or mapping"),
        ("$.gone[*]", "no list or mapping"),
        ("$.boards[?", "cannot be followed"),
        ("$[?" + "(" * 400 + "@" + ")" * 399 + "]", "cannot be followed"),
        ("$" + ".a" * 600, "1,000 letters"),
        ("$" + "[*,*,*,*,*,*]" * 5, "1,000 steps"),
        ("$..[?$..[?$..[?$..*]]]", "1,000 steps"),
        ("$..[?match(@, '(a{999}){999}')]", "repeats"),
    ],
    ids=range(8),
)
def test_a_path_that_finds_nothing_or_blows_up_is_refused(monkeypatch, path, cause):
    monkeypatch.setattr(json_path, "MOST_STEPS", 1000)
    with pytest.raises(Refused, match=cause):
        columns(BOARDS, "score", rows=path)


def test_a_slow_pattern_is_refused(monkeypatch):
    monkeypatch.setattr(json_path, "MATCHING_SECONDS", 0.01)
    with pytest.raises(Refused, match="slower than the limit"):
        columns(json.dumps([{"a": "a" * 60 + "!"}]), "a", rows="$[?match(@.a, '(a|aa)+')]")


def test_the_list_with_most_numbers_is_offered_first_and_by_its_name():
    offer = tables_in(BOARDS.encode(), "file.json")[0]
    assert (offer.rows, offer.fields, offer.count) == (VERIFIED, ("model", "score", "checked"), 2)


def island(component, props):
    url = f"/_astro/{component}.Bx1z.js"
    return f'<astro-island component-url="{url}" props="{html.escape(props)}"></astro-island>'


PAGE = (
    '<!doctype html><script type="application/ld+json">not JSON</script>'
    f'<script id="data" type="application/json">{BOARDS}</script>'
    + island("Menu", '{"open": [0, false]}')
    + island(
        "Board",
        '{"view": [0, {"rows": [1, [[0, {"model": [0, "A & B"], "score": [0, 41.50], "cost": [0],'
        '"on": [3, "2026-03-02T00:00:00.000Z"], "pair": [1, [[0, 0], [0, 7]]]}]]]}]}',
    )
)


def test_json_in_a_script_is_found_by_a_selector_and_then_a_path():
    assert columns(PAGE, "score", form=Format.JSON, inside="#data", rows=VERIFIED) == {
        "score": ["41.50", "9.0"]
    }
    with pytest.raises(Refused, match="2 elements match 'script'"):
        columns(PAGE, form=Format.JSON, inside="script")


@pytest.mark.parametrize("rows", ["view/rows", "$.view.rows[?@.score > 40]"])
def test_an_islands_values_are_unwrapped(rows):
    [offer] = [each for each in tables_in(PAGE.encode(), "file.html") if each.rows == "view/rows"]
    assert offer.inside == 'astro-island[component-url*="/Board."]'
    found = columns(PAGE, "model", "score", "cost", "pair/1", form=offer.form, inside=offer.inside, rows=rows)
    assert found == {"model": ["A & B"], "score": ["41.50"], "cost": [""], "pair/1": ["7"]}

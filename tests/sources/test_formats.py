import pytest

from tests.sources.north import RESULTS

HEADER, *ROWS = RESULTS.splitlines(keepends=True)
NUMBERS = {"atlas-2": ("71.20", "1.250"), "birch-1": ("64.5", "0.5"), "cedar-3": ("40", "3")}

HTML = """\
<table id="labs"><tr><th>model<th>score<th>cost<tr><td>Birch 1<td>99<td>1</table>
<table id="own">
  <thead><tr><th rowspan="2">Model</th><th colspan="2">Main</th></tr>
  <tr><th>Score</th><th>Cost</th></tr></thead>
  <tr><td><a href="#a">Atlas&nbsp;2 (high)</a></td><td><b>71.20</b><sup>1</sup></td><td>$1.250</td></tr>
  <tr><td>Birch 1<td>64.5 %<!-- was 60 --><td>0.5
  <tr><th>Cedar 3</th><td>40</td><td>3</td></tr>
</table>
"""
MARKDOWN = """\
## Older
| model | score | cost |
|---|---|---|
| Birch 1 | 99 | 1 |

## Current
Some words.

model | score | cost
:--|--:|--:
[Atlas 2 (high)](https://lab.example) | **71.20**[^1] | 1.250
<!-- Dune | 1 | 1 -->
`Birch 1` | 64.5 | 0.5
Cedar 3 | 40 | 3
"""
JSON = """{"data": {"runs": [
  {"model": "Atlas 2 (high)", "score": 71.20, "cost": 1.250},
  {"model": "Birch 1", "score": "64.5", "cost": 0.5},
  {"model": "Cedar 3", "score": 40, "cost": 3}]}}"""
YAML = """\
runs:
  Atlas 2 (high): {score: 71.20, cost: 1.250}
  Birch 1: {score: 64.5, cost: 0.5}
  Cedar 3: {score: 40, cost: 3}
"""


def numbers(north):
    return {result.key.model: (result.value, result.cost_usd) for result in north.live()}


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(RESULTS.replace(",", ";").replace(".", ","), id="semicolons and decimal commas"),
        pytest.param(RESULTS.replace(",", "\t").encode("utf-16"), id="tabs in UTF-16"),
        pytest.param(RESULTS.replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
        pytest.param(RESULTS.upper(), id="upper case"),
        pytest.param('Results, "March\n\n' + RESULTS, id="title"),
        pytest.param("sep=,\n" + RESULTS.replace("\n", ",,\n,,,,\n"), id="empty rows and columns"),
        pytest.param(HEADER + "".join(reversed(ROWS)), id="reversed"),
        pytest.param(RESULTS + RESULTS, id="pasted twice"),
        pytest.param(RESULTS.replace(",", " , "), id="padded"),
        pytest.param(RESULTS.replace("Comet 1,12,1", "Comet 1,oops"), id="faulty row that is ignored"),
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(north, content):
    north.imports(content)
    assert numbers(north) == NUMBERS


@pytest.mark.parametrize(
    ("reads", "content", "lines"),
    [
        ('html\nrows: "#own"\nlabel: model', HTML, {5, 6, 7}),
        ("markdown\nrows: Current\nlabel: model", MARKDOWN, {11, 13, 14}),
        ("json\nrows: data/runs\nlabel: model", JSON, {2, 3, 4}),
        ('yaml\nrows: runs/*\nlabel: "*"', YAML, {2, 3, 4}),
    ],
    ids=["html", "markdown", "json", "yaml"],
)
def test_every_format_gives_the_same_results(north, reads, content, lines):
    north.recipe(("csv\nlabel: model", reads))
    north.imports(content)
    assert numbers(north) == NUMBERS
    assert {result.line for result in north.live()} == lines


def test_a_result_with_no_line_is_not_revised_to_get_one(north):
    north.recipe(("reads: csv", "reads: json\nrows: data/runs"))
    north.imports(JSON.replace("\n", ""))
    assert {result.line for result in north.live()} == {None}
    before = north.files()
    north.imports(JSON)
    assert north.files() == before


@pytest.mark.parametrize(
    ("reads", "content", "message"),
    [
        ("csv", "", "no rows"),
        ("csv", HEADER, "no rows"),
        ("csv", RESULTS.replace("score", "scores"), "Did you mean 'scores'"),
        ("csv", RESULTS.replace("cost", "cost,score"), "each named 'score'"),
        ("csv", RESULTS.replace("64.5", "about 64"), ":3: invalid: 'Birch 1', under 'score'"),
        ("csv", RESULTS.replace("64.5", "164.5"), ":3: invalid: 'Birch 1', under 'score'"),
        ("csv", RESULTS.replace("64.5", "64,5"), ":3: invalid: The row 'Birch 1' has 4 cells"),
        ("csv", 'model,score,cost\nBirch 1,64,"1,250"\n', "`decimal: point` or `decimal: comma`"),
        ("csv", RESULTS.replace("Birch 1", '"Birch 1'), ":3: invalid: A quotation mark"),
        ("csv", RESULTS + "Birch 1,70,1\n", ":6: duplicate"),
        ("html", HTML, "2 tables match"),
        ("html", "<p>Not found</p>", "No table matches"),
        ("html", "<table><tr>" + '<td colspan="600">' * 2, "limit of 1,000 columns"),
        ("markdown", MARKDOWN, "There are 2 tables"),
        ("markdown\nrows: Curent", MARKDOWN, "Did you mean 'Current'"),
        ("json", JSON[:-20], ":4: invalid: This is not JSON"),
        ("json", JSON, "No row has 'model'"),
        ("json\nrows: dta", JSON, "Did you mean 'data'"),
        ("json\nrows: data/runs", JSON.replace("40", "true"), "At data/runs/2: 'Cedar 3'"),
        ("json", '{"score": 1, "score": 2}', "'score' twice"),
        ("json", "[" * 200_000, "nested deeper"),
    ],
    ids=lambda text: text[:30],
)
def test_a_file_that_is_unclear_is_refused_with_its_place(north, reads, content, message):
    north.recipe(("reads: csv", f"reads: {reads}"))
    assert message in north.refusal(content)


def test_a_row_with_no_label_is_skipped_with_a_warning(north):
    assert ":6: skipped" in north.imports(RESULTS + ",187.7,5.75\n").stderr
    assert numbers(north) == NUMBERS


def test_a_long_html_table_may_leave_out_every_end_tag(north):
    north.recipe(("reads: csv", "reads: html"))
    rows = "<tr><td>Comet 1<td>1<td>1" * 1000 + "<tr><td>Birch 1<td>64.5<td>0.5"
    north.imports(f"<table><thead><tr><th>model<th>score<th>cost<tbody>{rows}</table>")
    assert north.values() == {"birch-1": "64.5"}


def test_a_dash_is_a_row_listed_without_a_result(north):
    north.imports(RESULTS.replace("64.5,0.5", "–,N/A"))
    assert numbers(north)["birch-1"] == (None, None)


def test_components_are_read_by_their_own_names(north):
    north.recipe(('puzzles: {version: "2", value: score, cost_usd: cost}', 'coding: {version: "1"}'))
    north.imports("model,Rust,Go,average\nBirch 1,10.0,20,99\n")
    [result] = north.live()
    assert (result.value, result.components) == (None, {"go": "20", "rust": "10.0"})


def test_a_recipe_selects_rows_settings_and_lab_reports(north):
    north.recipe(
        ("label: model", "label: model\nsetting: effort\nwhere: {by: North}"),
        (", setting: high", ""),
        ("cost_usd: cost", "lab_where: {source: author}"),
    )
    north.imports(
        "model,effort,by,source,score\n"
        "Atlas 2 (high),Low,North,,1\nAtlas 2 (high),max,North,author,2\nAtlas 2 (high),high,South,,3\n"
    )
    found = {(result.key.setting, result.key.origin, result.value) for result in north.live()}
    assert found == {("low", "evaluator", "1"), ("max", "lab", "2")}


def test_a_row_for_another_version_of_the_test_is_refused(north):
    north.recipe(("label: model", 'label: model\nexpect: {suite: "2"}'))
    assert "another version" in north.refusal("model,suite,score,cost\nBirch 1,3,50,1\n")

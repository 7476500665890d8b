"""The shapes in which evaluators publish, each read by a recipe with no code."""

import io
import json

import pytest

from tests.boards import run
from tests.sources.forge import HOME, RAW

PUZZLES = 'puzzles: {version: "2", value: score, cost_usd: cost}'
HEADER = "model,score,cost\n"


def birch(north):
    [result] = [each for each in north.live() if each.key.model == "birch-1"]
    return result


@pytest.mark.parametrize(
    ("cell", "value", "error"),
    [
        ("41.5 ± 1.3", "41.5", "1.3"),
        ("41.5±1.30", "41.5", "1.30"),
        ("41.5 +/- 1.3", "41.5", "1.3"),
        ("41.5 (1.3)", "41.5", "1.3"),
        ("41.5% (±1.3%)", "41.5", "1.3"),
        ("41,500 ± 1,3", "41.500", "1.3"),
        ("41.5* ± 1.3", "41.5", "1.3"),
        ("41.5†", "41.5", None),
        ("41.5", "41.5", None),
        ("NaN", None, None),
        ("#N/A", None, None),
    ],
)
@pytest.mark.parametrize("is_error", [True, False])
def test_what_stands_beside_a_value_is_its_error_only_if_the_recipe_says_so(
    north, cell, value, error, is_error
):
    north.recipe(("value: score", "value: score, stderr: Score" if is_error else "value: score"))
    north.imports(f'{HEADER}Birch 1,"{cell}",1\n')
    assert (birch(north).value, birch(north).stderr) == (value, error if is_error else None)


@pytest.mark.parametrize(
    "cell", ["41.5 / 50", "41.5 (high)", "(41.5)", "41.5 - 43", "<41.5", "41.5 ±", "4*5", "#DIV/0!"]
)
def test_a_cell_that_says_more_than_a_value_is_refused(north, cell):
    assert "download:2: invalid: 'Birch 1', under 'score'" in north.refusal(f"{HEADER}Birch 1,{cell},1\n")


def test_a_footnote_mark_is_pointed_out(north):
    assert (
        "download:2: a value of 'Birch 1' is marked '*'" in north.imports(f"{HEADER}Birch 1,41.5*,1\n").stderr
    )


@pytest.mark.parametrize("cost", ["0", "0.0000", "$0.00", "NaN"])
def test_a_cost_of_0_is_unknown(north, cost):
    north.imports(f"{HEADER}Birch 1,41.5,{cost}\n")
    assert (birch(north).value, birch(north).cost_usd) == ("41.5", None)


def test_a_cost_of_0_that_is_on_record_still_traces(in_git):
    in_git.upstream.publish({"results.csv": f"{HEADER}Birch 1,41.5,0\n"})
    in_git.command("import", "north", "--release", "second")
    path = "evidence_releases/second.yaml"
    in_git.write(path, in_git.read(path).replace("value: 41.5", "value: 41.5, cost_usd: 0"))
    assert birch(in_git).cost_usd == "0"
    assert "traced: 1" in in_git.command("trace").stdout


def test_a_new_higher_setting_is_mapped_and_never_ignored(north):
    north.recipe(
        ("Atlas 2 (high): {model: atlas-2, setting: high}", "Atlas 2 (low): {model: atlas-2, setting: low}")
    )
    outcome = north.imports(
        f"{HEADER}Atlas 2 (low),60.0,1\nAtlas 2 (high),55.0,1\nOther 9,12.0,1\n", "--ignore-new"
    )
    assert "Now ignored in data/imports/north.yaml: Other 9." in outcome.stdout
    rows = json.loads(run("board", "--json", "--root", north.root).stdout)
    assert rows["views"]["overall"][0]["figure"] == "55.00"


@pytest.mark.parametrize(
    ("condition", "counted"),
    [
        ('"true"', {"atlas-2"}),
        ("[true, false]", {"atlas-2", "birch-1"}),
        ("{not: true}", {"birch-1", "cedar-3"}),
        ("{not: [true, false]}", {"cedar-3"}),
        ("{absent: true}", {"cedar-3"}),
        ("{absent: false}", {"atlas-2", "birch-1"}),
        ("{absent: false, not: false}", {"atlas-2"}),
    ],
)
@pytest.mark.parametrize("gap", [{}, {"checked": None}, {"checked": ""}])
def test_a_condition_can_say_any_not_and_absent(north, condition, counted, gap):
    rows = [
        {"model": "Atlas 2 (high)", "score": 1, "cost": 1, "checked": True},
        {"model": "Birch 1", "score": 2, "checked": False},
        {"model": "Cedar 3", "score": 3} | gap,
    ]
    north.recipe(("reads: csv", f"reads: json\nwhere: {{checked: {condition}}}"))
    north.imports(json.dumps(rows))
    assert set(north.values()) == counted


def test_a_mistyped_field_is_refused_unless_it_is_meant_to_be_absent(north):
    rows = json.dumps([{"model": "Birch 1", "score": 2, "cost": 1}])
    north.recipe(("reads: csv", "reads: json\nwhere: {sorce: {not: lab}}"))
    assert "No row has 'sorce'" in north.refusal(rows)
    north.recipe(("reads: csv", "reads: json\nexpect: {limit: {absent: true}}"))
    north.imports(rows)
    said = north.refusal(rows.replace('"score"', '"limit": 10, "score"'))
    assert "has '10' under 'limit', and the recipe expects nothing" in said


def test_a_row_for_each_model_and_test(north):
    essays = '  essays: {name: Essays, version: "1", evaluator: north, part: skill}\nside_boards:'
    north.write(
        "data/methodology/1.0.yaml", north.read("data/methodology/1.0.yaml").replace("side_boards:", essays)
    )
    tests = (
        'puzzles: {version: "2", value: score, where: {test: puzzles}, expect: {n: 50}}\n'
        '  essays: {version: "1", value: score, where: {test: essays}}'
    )
    north.recipe((PUZZLES, tests))
    table = "model,test,n,score\nBirch 1,Puzzles,50,41.5\nBirch 1,Essays,7,80\nOther 9,Chess,1,3\n"
    north.imports(table)
    assert {each.key.test: each.value for each in north.live()} == {"puzzles": "41.5", "essays": "80"}
    assert "a run of part of it" in north.refusal(table.replace(",50,", ",5,"))


def runs(count=0):
    scores = {"Birch 1": 64.5, "Cedar 3": 64.5} | {f"Other {number}": number % 100 for number in range(count)}
    files = {f"runs/{name}/v1/scores.json": json.dumps({"score": score}) for name, score in scores.items()}
    return files | {
        "runs/Birch 1/v1/about.json": "[1]",
        "runs/README.md": "Runs",
        "runs/.old/v1/scores.json": "{",
    }


def by_folder(north, fetch):
    north.write(
        "data/imports/north.yaml",
        f'format: 1\nfetch: [{fetch}]\nreads: json\nlabel: "@folder2"\nwhere: {{"@file": scores}}\n'
        'ignore_unknown: true\ntests: {puzzles: {version: "2", value: score}}\n'
        "labels: {Birch 1: {model: birch-1}, Cedar 3: {model: cedar-3}}\n",
    )


def on_disk(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "runs"


def test_a_folder_of_500_files_imports_in_one_command_and_traces(in_git, tmp_path):
    files = runs(498)
    commit = in_git.upstream.publish({name: text for name, text in files.items() if "/." not in name})
    by_folder(in_git, f"{RAW}/HEAD/runs/*/*/scores.json")
    in_git.command(
        "import",
        "north",
        "--file",
        on_disk(tmp_path / "copy [1]", files),
        "--url",
        f"{HOME}/tree/{commit}/runs/",
    )
    assert in_git.values() == {"birch-1": "64.5", "cedar-3": "64.5"}
    assert birch(in_git).source.url == f"{HOME}/blob/{commit}/runs/Birch%201/v1/scores.json"
    assert "traced: 2" in in_git.command("trace").stdout
    assert "No difference" in in_git.command("import", "north").stdout


@pytest.mark.parametrize(
    ("given", "url"),
    [("", []), ("*/*/s*.json", []), ("*/*/s*.json", ["--url", "https://north.example/runs"])],
)
def test_each_file_of_a_folder_or_pattern_is_cited_at_its_own_address(north, tmp_path_factory, given, url):
    by_folder(north, "https://north.example/runs/*/*/scores.json")
    outcome = north.run("north", "--file", on_disk(tmp_path_factory.mktemp("copy"), runs()) / given, *url)
    assert outcome.exit_code == 0, outcome.stderr
    assert birch(north).source.url == "https://north.example/runs/Birch%201/v1/scores.json"
    assert "its pattern is in no repository" in north.run("--check").stderr


def test_the_files_of_a_folder_never_share_the_recipes_one_address(north, tmp_path_factory):
    folder = on_disk(tmp_path_factory.mktemp("copy"), {"runs/a.csv": f"{HEADER}Birch 1,1,1\n"})
    assert "For a folder, give the address of the folder" in north.run("north", "--file", folder).stderr
    assert "One --sha256" in north.run("north", "--file", folder, "--sha256", "a" * 64).stderr
    assert "There is no file that" in north.run("north", "--file", folder / "*.json").stderr


def workbook():
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["model", "score", "cost"], ["Birch 1", 64.1, 0.5]):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def parquet():
    import pyarrow
    import pyarrow.parquet

    pyarrow.parquet.write_table(
        pyarrow.table({"model": ["Birch 1"], "score": [64.1], "cost": [0.5]}), saved := io.BytesIO()
    )
    return saved.getvalue()


ROW = {"model": "Birch 1", "score": 64.1, "cost": 0.5}
BOARDS = {"boards": [{"name": "Lite", "rows": [ROW | {"score": 1}]}, {"name": "Verified", "rows": [ROW]}]}
WRAPPED = {"rows": [1, [[0, {name: [0, cell] for name, cell in ROW.items()}]]]}
SPANNED = (
    '<table><tr><th rowspan=2>model<th colspan="2;">old<th colspan="2;">new<tr><th>a<th>b<th>cost<th>score'
    '<tr><td>Birch 1<td>5<td>80<td>0.5<td><span style="display:none">1</span>64.1</table>'
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reads", "content"),
    [
        ("xlsx", workbook),
        ("parquet", parquet),
        ("jsonl", json.dumps(ROW) + "\n"),
        ("html", SPANNED),
        ("json\nrows: $.boards[?@.name=='Verified'].rows", json.dumps(BOARDS)),
        (
            "json\ninside: script#data",
            f'<script id="data" type="application/json">{json.dumps([ROW])}</script>',
        ),
        (
            "json\ninside: astro-island\nrows: rows",
            f"<astro-island props='{json.dumps(WRAPPED)}'></astro-island>",
        ),
    ],
    ids=["xlsx", "parquet", "jsonl", "html", "by a key", "script", "island"],
)
def test_each_format_imports_and_traces_to_the_digit(in_git, reads, content):
    in_git.recipe(("reads: csv", f"reads: {reads}"))
    in_git.upstream.publish({"results.csv": content() if callable(content) else content})
    in_git.command("import", "north", "--release", "second")
    assert (birch(in_git).value, birch(in_git).cost_usd) == ("64.1", "0.5")
    assert "traced: 1" in in_git.command("trace").stdout
    path = "evidence_releases/second.yaml"
    in_git.write(path, in_git.read(path).replace("value: 64.1", "value: 64.2"))
    assert "64.2 here and 64.1 there" in in_git.command("trace", exit_code=1).stderr


def test_a_mapped_file_that_gives_no_result_is_named(north, tmp_path_factory):
    by_folder(north, "https://north.example/runs/*/*/scores.json")
    older = runs() | {"runs/Cedar 3/v1/scores.json": '{"test": {"score": 64.5}}'}
    outcome = north.run("north", "--file", on_disk(tmp_path_factory.mktemp("copy"), older))
    assert "Cedar 3/v1/scores.json gives no result for 'Cedar 3'" in outcome.stderr
    assert "Birch 1/v1/scores.json gives no" not in outcome.stderr

"""`init` works out the recipe for each shape in which evaluators publish."""

import html
import json
from pathlib import Path

import pytest

from proofboard.editing import standing_after
from proofboard.evidence import load_board
from proofboard.sources.survey.models import Entry, models_of
from tests.boards import run
from tests.starter.started import FIGURES, RESULTS, figures, init, recipe, save, started

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

WIDE = [{"name": model, **scores} for model, scores in RESULTS.items()]
LONG = [(model, test, value) for model, scores in RESULTS.items() for test, value in scores.items()]
OLD = [{"name": "Atlas 2", "Puzzles": 11.0, "Essays": 12.0}]
ROOT = "https://north.example/runs"


def long_csv(header, line="{},{},{}"):
    return "\n".join([header, *(line.format(*row) for row in LONG)]) + "\n"


def wrapped(value):
    if isinstance(value, list):
        return [1, [wrapped(each) for each in value]]
    return [0, {key: wrapped(each) for key, each in value.items()} if isinstance(value, dict) else value]


def standing():
    evidence = load_board(Path("board")).evidence
    return standing_after(evidence, evidence.releases)


def live():
    return {key: result for each in standing().live.values() for key, result in each.items()}


SHAPES = {
    "long.csv": (long_csv("model,benchmark,score,cost", "{},{},{},3") + "Atlas 2,Average,60.75,3\n", ""),
    "slips.csv": (long_csv("model,task,score").replace("Puzzles", "Ｐuzzles.", 1), ""),
    "named.csv": (long_csv("model,suite,a,b", "{},{},50,{}"), "--test-column suite --value-column b"),
    "keyed.json": (RESULTS, ""),
    "keyed-and-nested.json": (
        {name: {"link": "-", "pass": RESULTS[name], "kind": "chat"} for name in RESULTS},
        "",
    ),
    "nested.json": ({"data": [{"info": {"name": name}, "scores": RESULTS[name]} for name in RESULTS]}, ""),
    "by-key.json": (
        {"leaderboards": [{"name": "Lite", "results": OLD}, {"name": "Verified", "results": WIDE}]},
        "--table Verified",
    ),
    "script.html": (
        f'<h1>Board</h1><script id="data" type="application/json">{json.dumps(WIDE)}</script>',
        "",
    ),
    "astro.html": (
        f'<astro-island props="{html.escape(json.dumps({"rows": wrapped(WIDE)}))}"></astro-island>',
        "",
    ),
    "two-tables.html": (
        "<table id=key><tr><th>Mark<th>Means<tr><td>*<td>New</table>"
        "<table id=all><tr><th>Model<th>Puzzles<th>Essays<tr><td colspan=3>Open models"
        "<tr><td>Atlas 2<td>41.5<td>80<tr><td>Comet 1<td>55<td>62</table>",
        "",
    ),
    "marks.csv": ("Model,Puzzles,Essays\nAtlas 2,41.5*,80.0 (1.1)\nComet 1,55.0,62.0 (2)\n", ""),
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_gives_the_same_board(name):
    started(*SHAPES[name], name=name)
    assert figures() == FIGURES


def test_a_list_is_found_by_its_key_when_it_moves():
    content, options = SHAPES["by-key.json"]
    started(content, options, name="in.json")
    save("in.json", {"leaderboards": content["leaderboards"][::-1]})
    assert run("import", "results", "--file", "in.json", "--check", "--root", "board").exit_code == 0


def test_an_error_is_kept_and_a_gap_is_no_result():
    printed = started("Model,Puzzles,Essays\nAtlas 2,41.5 ± 1.3,NaN\nComet 1,55.0 ± 2,62\n").stdout
    assert "What follows a value is its published interval" in printed
    found = {(key.model, key.test): (each.value, each.interval) for key, each in live().items()}
    assert found["atlas-2", "puzzles"] == ("41.5", (None, None, "1.3", "1.3"))
    assert found["atlas-2", "essays"] == (None, None)


def test_rows_that_repeat_a_model_get_the_options_that_would_part_them():
    content = "Model,Format,Puzzles\nAtlas,diff,50\nAtlas,whole,60\n"
    assert "--model-column Model --model-column Format" in init(content).stderr
    started(content, "--model-column Model --model-column Format")
    assert figures() == {"atlas-diff": "50.00", "atlas-whole": "60.00"}


def test_only_a_checked_row_counts():
    states = {"a": True, "b": False, "c": None, "d": "false (see the notes)"}
    rows = [{"name": name, "resolved": 50, "checked": state} for name, state in states.items()]
    started(rows, name="in.json")
    origins = {key.model: str(key.origin) for key in live()}
    assert origins == {"a": "evaluator", "b": "lab", "c": "lab", "d": "lab"}


def test_an_authors_own_value_does_not_count_and_its_neighbour_does():
    started([{"name": "a", "x": {"acc": 50, "source": "author"}, "y": {"acc": 60}}], name="in.json")
    assert {key.test: str(key.origin) for key in live()} == {"x-acc": "lab", "y-acc": "evaluator"}


@pytest.mark.parametrize(("field", "whole", "part"), [("test_cases", 225, 10), ("limit", None, 10)])
def test_a_run_of_part_of_the_test_is_skipped(field, whole, part):
    rows = [{"model": "a", "Puzzles": 50, field: whole}, {"model": "a", "Puzzles": 100, field: part}]
    assert "Other rows are skipped: 1." in started(rows, name="in.json").stdout
    assert figures() == {"a": "50.00"}


def harness_run(model, limit=None):
    results = {test: {"acc,none": value, "acc_stderr,none": 1} for test, value in RESULTS[model].items()}
    return {"results": results, "config": {"model": "hf", "limit": limit}, "model_name": model}


def test_a_file_of_nothing_but_partial_runs_is_refused():
    assert (
        "whole test. There is none." in init(harness_run("Atlas 2", 10), "--table results", "in.json").stderr
    )


@pytest.mark.parametrize("names", [("{0}/{1}.json", "@folder"), ("{1}/{0}.json", "@file")])
def test_it_asks_which_part_of_a_path_is_the_model(names):
    for model, test, value in LONG:
        save("runs/" + names[0].format(model, test), {"score": value})
    command = ("init", "board", "--from", "runs/*/*.json", "--url", ROOT)
    assert f"{names[1]!r} ('Atlas 2')" in run(*command).stderr
    run(*command, "--model-column", names[1])
    assert figures() == FIGURES


FOLDERS = {
    "a mapping of tests in each file": {f"{model}/results_1.json": harness_run(model) for model in RESULTS}
    | {"Comet 1/results_2.json": harness_run("Comet 1", 10) | {"results": harness_run("Atlas 2")["results"]}},
    "a file for each model": {f"{model}.json": scores for model, scores in RESULTS.items()},
    "a folder for each model": {f"{model}/results.json": scores for model, scores in RESULTS.items()},
    "a file for each model and test": {
        f"{model}/rev{len(model) + ord(model[0])}/{test}.json": {
            "task_name": test,
            "evaluation_time": 12.5,
            "scores": {"test": [{"main_score": value, "f1": 20}]},
        }
        for model, test, value in LONG
    },
    "the model at the top of each file": {
        f"run{at}.json": {
            "model_info": {"name": model},
            "evaluation_results": [
                {"evaluation_name": k, "details": {"score": v}} for k, v in scores.items()
            ],
        }
        for at, (model, scores) in enumerate(RESULTS.items())
    },
}


@pytest.mark.parametrize("shape", FOLDERS)
def test_a_folder_gives_the_same_board(shape):
    for name, content in (FOLDERS[shape] | {"README.md": "Our runs."}).items():
        save(f"runs/{name}", content)
    outcome = run(
        "init", "board", "--from", "runs", "--url", ROOT, *(["--table", "results"] * ("mapping" in shape))
    )
    assert outcome.exit_code == 0, outcome.output
    assert figures() == FIGURES
    assert f"{ROOT}/*" in recipe()
    assert (
        run("import", "results", "--file", "runs", "--url", ROOT, "--check", "--root", "board").exit_code == 0
    )


@pytest.mark.parametrize(
    "content",
    [
        "Model,A\nAtlas 2 (low),90\nAtlas 2 (high),70\nComet Max,50\n",
        "Model,Effort,A\nAtlas 2,Low,90\nAtlas 2,High,70\nComet Max,,50\n",
    ],
)
def test_a_model_counts_at_its_highest_setting(content):
    started(content)
    assert figures() == {"atlas-2": "70.00", "comet-max": "50.00"}
    assert standing().models["atlas-2"].settings == ("low", "high")


def test_settings_can_be_left_in_the_names():
    started("Model,A\nAtlas 2 (low),90\nAtlas 2 (high),70\n", "--no-settings")
    assert figures() == {"atlas-2-low": "90.00", "atlas-2-high": "70.00"}


def test_a_row_that_lacks_its_models_setting_is_named():
    assert "they do not count: 'Atlas'" in started("Model,A\nAtlas,90\nAtlas (high),70\n").stdout


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("a (High)|a [no thinking]|a (reasoning: low)", {"a": ("none", "low", "high")}),
        ("a-high|a-low|b-max|c-high-effort", {"a": ("low", "high"), "b-max": (), "c": ("high",)}),
        ("x/a@reasoning=xhigh|b (32k thinking tokens)", {"x/a": ("xhigh",), "b": ("32k",)}),
        ("a 🥇|🔥 b|c|c 🆕", {"a": (), "b": (), "c": (), "c 🆕": ()}),
        ("a (extra high reasoning)|a (medium reasoning)", {"a": ("medium", "xhigh")}),
        ("a (32k)|a (preview)", {"a (32k)": (), "a (preview)": ()}),
        ("a (high)|a (16k thinking)", {"a (high)": (), "a (16k thinking)": ()}),
        ("a (high)|a (high effort)", {"a (high)": (), "a (high effort)": ()}),
    ],
)
def test_a_label_gives_a_setting_only_where_that_is_certain(labels, expected):
    entries = [Entry(label, None, None, None) for label in labels.split("|")]
    models = models_of(entries, read_labels=True, released=None)
    assert {model.name: model.settings for model in models} == expected

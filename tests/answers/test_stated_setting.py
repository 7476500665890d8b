"""Results whose evaluator states the setting once for all its rows."""

import json
import shutil
from pathlib import Path

import pytest

from proofboard.answers.queries import answer
from tests.answers.test_answers import timeline
from tests.boards import Board, methodology, model, result, results, run

FAULT = Path(__file__).parents[3] / "shared/faults/import/unstated-setting"
SAID = "https://code.example/south/how"
STATED = {"words": "the highest effort, as South says of all its runs", "url": SAID}


def stating_board(root):
    """South names no setting for Atlas, and one for Comet. Birch has none to name."""
    evaluators = methodology()["evaluators"]
    evaluators["south"]["runs_at"] = {"setting": "highest", "url": SAID}
    return Board(root, evaluators=evaluators).release(
        *(model(name, settings=["low", "high"]) for name in ("atlas", "comet", "dune")),
        model("birch"),
        *results("atlas", 90, terminal=None, coding=None, essays=None),
        result("atlas", "essays"),
        result("atlas", "coding", 90, setting="high"),
        result("atlas", "terminal", 90),
        *results("birch", 40),
        *results("comet", 60, setting="low"),
        result("comet", "facts", 99),
        result("dune", "facts", 99, origin="lab"),
    )


def ask(board, kind, **query):
    return json.loads(answer(timeline(board), json.dumps({"kind": kind, **query})))


def test_only_a_row_that_rests_on_the_statement_cites_it(tmp_path):
    board = stating_board(tmp_path)
    view = ask(board, "view", view="overall")
    at = [test["id"] for test in view["tests"]].index("facts")
    cited = {row["id"]: row["cells"][at].get("stated") for row in view["rows"]}
    assert cited == {"atlas": STATED, "birch": None, "comet": None, "dune": None}


def test_a_row_that_is_set_aside_cites_it_only_if_its_setting_was_not_the_reason(tmp_path):
    board = stating_board(tmp_path)
    aside = {
        (name, row["key"]["test"]): (row["setting"], row.get("stated"), row["reason"])
        for name in ("atlas", "comet")
        for row in ask(board, "model", model=name)["set_aside"]
    }
    unstated = (None, None, "the row does not say which setting was run")
    assert aside == {
        ("atlas", "essays"): (None, STATED, "it is listed without a complete result"),
        ("atlas", "terminal"): unstated,
        ("comet", "facts"): unstated,
    }


@pytest.mark.skipif(not FAULT.exists(), reason="../shared is absent.")
def test_alder_gets_its_figure_once_the_methodology_records_the_statement(tmp_path):
    root = shutil.copytree(FAULT, tmp_path / "board", copy_function=shutil.copyfile)

    def figure():
        rows = json.loads(run("board", "--json", "--root", root).stdout)["views"]["overall"]
        return next(row["figure"] for row in rows if row["model"] == "alder")

    assert figure() is None
    rules = root / "data/methodology/1.0.yaml"
    said = "name: South, runs_at: {setting: highest, url: https://south.example/how},"
    rules.write_text(rules.read_text().replace("name: South,", said))
    assert figure() == "90.00"

import json
import shlex
import shutil
import subprocess

import pytest

from proofboard.evidence import load_board
from proofboard.evidence.layout import SIGNERS
from proofboard.files.yaml_writer import open_document, to_text
from proofboard.sources.recipe import load_recipe, recipe_paths
from tests.boards import run
from tests.sources.forge import point_git_at
from tests.sources.stand_ins import CHECKOUT, SHARED, make_upstreams, needs_stand_ins, traced, without_results

pytestmark = [needs_stand_ins, pytest.mark.slow]


@pytest.fixture
def forge(tmp_path, monkeypatch):
    point_git_at(tmp_path / "forge", tmp_path / "cache", monkeypatch)
    return tmp_path / "forge"


def test_the_evaluators_files_still_show_every_result_of_the_default_board(forge):
    make_upstreams(forge)
    assert traced(CHECKOUT) == {"still_shown"}  # The stand-ins' commits are not the real ones.


def test_a_board_imported_afresh_is_traced_and_stays_so_as_the_files_move_on(forge, tmp_path):
    root = without_results(tmp_path / "board")
    make_upstreams(forge, "--until", "2026-08-18")
    for recipe in sorted(root.glob("data/imports/*.yaml")):
        outcome = run("import", recipe.stem, "--ignore-new", "--root", root)
        assert outcome.exit_code == 0, outcome.stderr
    assert traced(root) == {"traced"}
    make_upstreams(forge)
    assert traced(root) == {"traced"}


def update(root):
    outcome = run("update", "--json", "--root", root)
    assert outcome.exit_code in (0, 3), outcome.stderr
    return json.loads(outcome.stdout)


def leave_as_it_is(root, question):
    """Give a question the answer that changes no figure."""
    assert run(*shlex.split(question["answers"][-1]["type"])[1:], "--root", root).exit_code == 0


def test_a_board_that_is_updated_day_by_day_ends_traced_and_with_the_expected_figures(forge, tmp_path):
    root, asked = without_results(tmp_path / "board"), {}
    for day in make_upstreams("--days").split():
        make_upstreams(forge, "--until", day)
        for question in update(root)["questions"]:
            asked.setdefault(day, []).append(question["text"])
            # Nothing changed its meaning in these months.
            assert question["kind"] not in ("mass_revision", "rollback", "setting_not_stated"), question
            assert "no row of its own" not in question["text"]
            leave_as_it_is(root, question)
        assert run("release", "--root", root).exit_code == 0
    assert len(asked) <= 10, asked
    assert traced(root) == {"traced"}
    expected = json.loads((SHARED / "sources/expected.json").read_text(encoding="utf-8"))
    views = json.loads(run("board", "--json", "--root", root).stdout)["views"]
    for view, rows in expected.items():
        # A model that has entered since may take a rank from them, and never a figure.
        now = {row["model"]: row | {"rank": None} for row in views[view]}
        assert [now[row["model"]] for row in rows] == [row | {"rank": None} for row in rows]


@pytest.fixture
def copy(tmp_path):
    for folder in ("data", "evidence_releases"):
        shutil.copytree(CHECKOUT / folder, tmp_path / "board" / folder)
    return tmp_path / "board"


def asked_of(report, kind):
    return {each["label"] or each["recipe"] for each in report["questions"] if each["kind"] == kind}


def test_what_the_evaluators_did_next_moves_no_figure_until_a_version_is_adopted(forge, copy, tmp_path):
    def views():
        return json.loads(run("board", "--json", "--root", copy).stdout)["views"]

    make_upstreams(forge, "--later")
    before, report = views(), update(copy)
    for view, rows in views().items():
        assert [row for row in rows if row["model"] not in report["models"]] == before[view]
    assert asked_of(report, "mass_revision") == {"connections"}
    assert asked_of(report, "new_version") == {"livebench", "weirdml"}

    key = tmp_path / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    (copy / SIGNERS).write_text(f"editor@board.example {key.with_suffix('.pub').read_text()}")
    outcome = run("adopt", "connections", "--version", "quadratic", "--key", key, "--root", copy)
    assert outcome.exit_code in (0, 3), outcome.output
    [calibration] = [each for each in load_board(copy).evidence.releases[-2:] if each.calibration]
    assert {each.key.version for each in calibration.results} == {"quadratic"}
    assert not {"deepseek-v4-flash", "deepseek-v4-pro"} & {each.key.model for each in calibration.results}
    report = update(copy)
    assert asked_of(report, "label") >= {"DeepSeek V4 Flash", "DeepSeek V4 Pro (high reasoning)"}
    assert not asked_of(report, "mass_revision")
    assert "traced" in traced(copy)


def test_older_files_withdraw_nothing(forge, copy):
    make_upstreams(forge, "--until", "2026-07-10")
    report = update(copy)
    assert (report["new"], report["revised"], report["withdrawn"]) == (0, 0, 0)
    assert asked_of(report, "rollback") >= {"connections", "livebench", "weirdml"}


def test_with_every_mapping_deleted_nearly_all_are_found_again_and_none_wrongly(forge, tmp_path):
    root = without_results(tmp_path / "board")
    for file in root.glob("data/imports/*.yaml"):
        document = open_document(file.read_text(encoding="utf-8"), file.name)
        del document["labels"]
        file.write_text(to_text(document), encoding="utf-8")
    for day in ("2026-05-02", "2026-07-24", "9999"):  # The days of the files that the labels came from.
        make_upstreams(forge, "--until", day)
        update(root)

    expected = json.loads((SHARED / "sources/expected.json").read_bytes())
    models = {row["model"] for row in expected["overall"]}

    def mappings(board):
        recipes = (load_recipe(board, name) for name in recipe_paths(board))
        labels = ((each.id, label, to) for each in recipes for label, to in each.labels.items())
        return {(name, label, to.model, to.setting) for name, label, to in labels if to.model in models}

    found, known = mappings(root), mappings(CHECKOUT)
    assert found <= known
    assert len(found) >= 220

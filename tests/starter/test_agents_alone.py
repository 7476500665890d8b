"""A board that `init --agents` starts."""

import json

import pytest

from proofboard.engine.replay import replay
from proofboard.evidence import load_board
from proofboard.files.problems import Refused
from proofboard.site.data import write_data_files
from proofboard.site.gate import audit
from tests.boards import run


@pytest.fixture
def root(tmp_path):
    assert run("init", tmp_path / "board", "--agents").exit_code == 0
    return tmp_path / "board"


def test_it_passes_with_no_model_and_no_test(root):
    assert run("release", "--root", root).exit_code == 0
    (board,) = replay(load_board(root).evidence)
    assert (board.assessments, board.methodology.tests) == ({}, {})
    assert sorted(path.name for path in root.glob(".github/workflows/*")) == ["check.yml", "publish.yml"]


def test_it_takes_no_table(tmp_path):
    assert "takes no --from" in run("init", tmp_path / "board", "--agents", "--from", "a.csv").stderr
    assert not (tmp_path / "board").exists()


def test_the_loader_and_the_auditor_each_refuse_a_model(root, tmp_path):
    assert "can have no model" in run("model", "atlas", "--name", "Atlas", "--root", root).stderr
    folder, site = load_board(root), tmp_path / "site"
    write_data_files(site, folder, replay(folder.evidence))
    evidence = json.loads((site / "api/v1/evidence.json").read_bytes())
    evidence["releases"][0]["models"] = [{"id": "atlas", "name": "Atlas"}]
    (site / "api/v1/evidence.json").write_text(json.dumps(evidence, sort_keys=True, separators=(",", ":")))
    with pytest.raises(Refused, match="has a model, but its methodology has no part"):
        audit(site, folder.drafts)

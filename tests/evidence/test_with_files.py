from pathlib import Path

import pytest

from proofboard.evidence import load_board
from proofboard.files.problems import Refused

ROOT = Path(__file__).parents[2]
DRAFT = "evidence_releases/later.yaml"
HEAD = "format: 1\ndate: 2099-01-01\nsummary: Later.\n"


def test_a_board_with_one_more_file_is_the_same_as_one_loaded_afresh():
    folder = load_board(ROOT)
    files = {DRAFT: HEAD + "models: [{id: made-up, name: Made Up}]\n"}
    assert folder.with_files(files) == load_board(ROOT, files)
    assert folder == load_board(ROOT)


def test_the_new_file_is_held_to_the_releases_before_it():
    folder = load_board(ROOT)
    known = next(model for release in folder.evidence.releases for model in release.models)
    with pytest.raises(Refused, match="differs from that in release"):
        folder.with_files({DRAFT: HEAD + f"models: [{{id: {known.id}, name: Renamed}}]\n"})

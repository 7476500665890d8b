"""The auditor's replay gives the worked cases' boards, with no help from the engine or its reader."""

import json
from pathlib import Path

import pytest
import yaml

from tests.auditor.published import replay

CASES = Path(__file__).resolve().parents[3] / "shared/conformance/board"
FLAGS = {"tab", "calibration", "refusal_fallback"}
NO_VALUE = ("", "null", "~", "-", "N/A")


def _in_one_spelling(value):
    if isinstance(value, list):
        return [_in_one_spelling(item) for item in value]
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if item not in NO_VALUE}
        return {key: item == "true" if key in FLAGS else _in_one_spelling(item) for key, item in kept.items()}
    return value.removesuffix("%")


def _load(path):
    return _in_one_spelling(yaml.load(path.read_bytes(), yaml.BaseLoader))


def _methodology(path):
    fields = _load(path)
    for key in ("evaluators", "parts", "tests", "side_boards"):
        fields[key] = [{"id": name, **entry} for name, entry in fields.get(key, {}).items()]
    for test in fields["tests"]:
        test["components"] = [{"names": names} for names in test.get("components", {}).values()]
    return fields


def _runs():
    if not CASES.is_dir():
        yield pytest.param(None, None, marks=pytest.mark.skip(reason="the conformance cases are absent"))
    for file in sorted(CASES.glob("*/case.json")):
        for run in json.loads(file.read_bytes())["runs"]:
            # How people type a file is the reader's concern: the auditor sees one spelling.
            if "views" in run.get("output", {}) and file.parent.name != "as-typed":
                yield pytest.param(file.parent, run["output"], id=file.parent.name)


@pytest.mark.parametrize(("case", "due"), list(_runs()))
def test_replay_gives_the_worked_board(case, due):
    releases = [{"id": path.stem, **_load(path)} for path in case.glob("evidence_releases/*.y*ml")]
    releases.sort(key=lambda release: (release["date"], release["id"]))
    del releases[[release["id"] for release in releases].index(due["release"]) + 1 :]
    methodologies = [_methodology(path) for path in case.glob("data/methodology/*.yaml")]
    board, report = replay({"methodologies": methodologies, "releases": releases})

    assert report.findings == []
    assert board.views() == {name: rows for name, rows in due["views"].items() if name != "custom"}
    reasons = {
        key: entry.verdict.set_aside.get(key) for entry in board.entries.values() for key in entry.live
    }
    columns = ("model", "test", "version", "setting", "served", "origin")
    assert reasons == {tuple(map(row.get, columns)): row["set_aside"] for row in due["results"]}

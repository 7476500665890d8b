"""Runs in Pyodide and in CPython: prints all that the engine says of each evidence file in this folder."""

import importlib
import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from engine.changes import model_changes, moves, result_changes
from engine.coverage import review_coverage
from engine.decode import decode_evidence
from engine.replay import replay
from engine.report import board_report, coverage_report
from engine.views import custom_view


def findings(path):
    boards = replay(decode_evidence(json.loads(path.read_bytes())))
    methodology = boards[-1].methodology
    custom = custom_view(methodology, {part.id: part.weight + 1 for part in methodology.parts.values()})
    return {
        "board": board_report(boards, custom),
        "coverage": coverage_report(review_coverage(boards, boards[-1].effective)),
        "changes": [
            [len(compare(before, after)) for compare in (model_changes, result_changes, moves)]
            for before, after in zip([None, *boards], boards, strict=False)
        ],
    }


for module in Path("engine").rglob("[!_]*.py"):
    importlib.import_module(".".join(module.with_suffix("").parts))
print(json.dumps({path.stem: findings(path) for path in sorted(Path().glob("*.json"))}))

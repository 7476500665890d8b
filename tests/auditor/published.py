"""Published data for the auditor's tests. Every expected figure is worked out by hand."""

import hashlib
import json

from checks.audit import audit_data
from checks.documents import Fields
from checks.methodology import read_methodology
from checks.releases import read_release
from checks.replay import Replay
from checks.report import Report

NORTH = "https://north.example/board/results.csv"
POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'">"""


def methodology(version="1", **changes):
    """Coding weighs 1/2, and puzzles and essays 1/4 each. Two missing tests are early results."""
    test = {"version": "1", "evaluator": "north"}
    formula = [{"group": "Short", "names": ["memo", "note"]}, {"group": "Long", "names": ["story"]}]
    return {
        "version": version,
        "evaluators": [{"id": "north", "publishes_at": ["https://north.example/board"]}],
        "parts": [
            {"id": "doing", "weight": "3", "tab": False},
            {"id": "thinking", "weight": "3", "tab": False},
        ],
        "tests": [
            {"id": "coding", "part": "doing", **test},
            {"id": "puzzles", "part": "thinking", **test},
            {"id": "essays", "part": "thinking", "components": formula, **test},
        ],
        **changes,
    }


def model(name, **more):
    return {"id": name, "name": name.title(), "provider": "Example Labs", "released": "2026-01-01", **more}


def result(name, test, value=None, **more):
    return {"model": name, "test": test, "version": "1", **({"value": value} if value else {}), **more}


def all_tests(name, value, **more):
    essays = result(name, "essays", components=dict.fromkeys(["memo", "note", "story"], value), **more)
    return [result(name, "coding", value, **more), result(name, "puzzles", value, **more), essays]


def release(*results, url=NORTH, **more):
    return {"date": "2026-02-01", "sources": [{"url": url, "results": list(results)}], **more}


def evidence(*releases, methodologies=None):
    numbered = [{"id": f"r{number}", **each} for number, each in enumerate(releases, start=1)]
    numbered[0].setdefault("methodology", "1")
    return {"format": "1", "methodologies": methodologies or [methodology()], "releases": numbered}


def replay(published):
    """The board after the last release, and the report on the way there."""
    report = Report()
    methodologies = {each["version"]: read_methodology(Fields(each)) for each in published["methodologies"]}
    board = Replay(methodologies, methodologies[published["releases"][0]["methodology"]], report)
    for each in published["releases"]:
        board.apply(read_release(Fields(each)))
    return board, report


def kinds(report):
    return {finding.kind for finding in report.findings}


def digest(value):
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()


def _row(name, status, rank=None, figure=None, missing=()):
    return dict(model=name, status=status, rank=rank, figure=figure, missing=list(missing), fallback=False)  # noqa: C408


class Published:
    """An honest site of two releases. Ash is ranked, Birch at least, Cedar early and Dune held."""

    def __init__(self):
        models = [model("ash"), model("birch", provider="=Birch Labs"), model("cedar"), model("dune")]
        results = [
            result("ash", "coding", "80.0"),
            result("ash", "puzzles", "6e1"),
            result("ash", "essays", components={"memo": "10", "note": "20.02", "story": "65"}),
            result("birch", "coding", "50.01"),
            result("birch", "puzzles", "40"),
            result("dune", "coding", "90"),
        ]
        self.evidence = evidence(release(*results, models=models), release(holds=[{"model": "dune"}]))
        rows = [
            _row("ash", "ranked", 1, "65.00"),
            _row("birch", "at_least", None, "35.00", ["essays"]),
            _row("cedar", "early", missing=["coding", "puzzles", "essays"]),
        ]
        views = [
            {"overall": [*rows, _row("dune", status, missing=["puzzles", "essays"])]}
            for status in ("early", "held")
        ]
        counts = {"version": "1", "setting": None, "served": None, "origin": "evaluator", "set_aside": None}
        self.board = {
            "release": "r2",
            "date": "2026-02-01",
            "methodology": "1",
            "models": [dict(each) for each in models],
            "views": views[-1],
            "results": [{"model": each["model"], "test": each["test"], **counts} for each in results],
            "history": [
                {
                    "release": each["id"],
                    "release_sha256": digest(each),
                    "methodology_sha256": digest(methodology()),
                    "views_sha256": digest(view),
                }
                for each, view in zip(self.evidence["releases"], views, strict=True)
            ],
        }
        self.rows = {row["model"]: row for row in views[-1]["overall"]}
        self.table = (
            "\ufeffrank,model,name,provider,status,score,at_least,missing,"
            "coding: value,coding: setting,puzzles: value,puzzles: setting,"
            "essays: value,essays: setting,essays / memo,essays / note,essays / story\r\n"
            "1,ash,Ash,Example Labs,ranked,65.00,,,80.0,,6e1,,40.01,,10,20.02,65\r\n"
            ",birch,Birch,'=Birch Labs,at_least,,35.00,essays,50.01,,40,,,,,,\r\n"
            ",cedar,Cedar,Example Labs,early,,,coding puzzles essays,,,,,,,,,\r\n"
            ",dune,Dune,Example Labs,held,,,puzzles essays,,,,,,,,,\r\n"
        )
        self.trials = {"format": "1", "suites": [], "runs": []}
        self.leaderboard = {"agents": []}
        self.leaderboard_table = (
            "\ufeffsuite,rank,agent,name,mark,verified_state,status,"
            "composite,at_least,success,reliability,cost_efficiency,url\r\n"
        )
        entry = '<li data-release="{}"><p data-derived="0">Derived values scored: <b>0</b></p></li>'
        self.pages = {
            "index.html": f"<!doctype html>{POLICY}<p>Figures get <code>data-figure</code> once verified.",
            "changelog/index.html": POLICY + entry.format("r2") + entry.format("r1"),
        }

    def audit(self):
        return audit_data(self.evidence, self.board, self.table.encode())

    def write(self, folder, listed=None):
        """Write the site with a manifest that matches it, and that also has the entries in `listed`."""
        files = {
            "api/v1/evidence.json": json.dumps(self.evidence),
            "api/v1/board.json": json.dumps(self.board),
            "api/v1/board.csv": self.table,
            "api/v1/trials.json": json.dumps(self.trials),
            "api/v1/leaderboard.json": json.dumps(self.leaderboard),
            "api/v1/leaderboard.csv": self.leaderboard_table,
            **self.pages,
        }
        hashes = {path: hashlib.sha256(text.encode()).hexdigest() for path, text in files.items()}
        files["manifest.json"] = json.dumps({"format": "1", "files": {**hashes, **(listed or {})}})
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode())
        return folder

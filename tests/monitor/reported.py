"""Made-up projects for the tests of the dashboard, the audit report and the badge."""

import json
from datetime import date, timedelta

from tests.boards import run

HOSTILE = "<script>alert(1)</script> `x` | [a](https://x.example) @all \"'&"


def day(number, clock="12:00:00"):
    return f"{date(2026, 3, 1) + timedelta(number)}T{clock}Z"


def session(number, **fields):
    """A session of a gold agent, on the day of that number."""
    return {
        "timestamp": day(number),
        "agent_id": "support",
        "session_id": f"s-{number}",
        "tasks_attempted": 100,
        "tasks_completed": 100,
        "outputs_reviewed": 20,
        "outputs_correct": 20,
        "cost_usd": 2,
        "latencies": [10, 20],
        "safety_violations": 0,
    } | fields


class Logged:
    def __init__(self, folder, rows, spec="# Targets\n"):
        """A row that is text is written as it is."""
        folder.mkdir(parents=True, exist_ok=True)
        self.spec, self.log = folder / "LEADERBOARD.md", folder / ".leaderboard.log"
        self.spec.write_text(spec, encoding="utf-8")
        lines = (row if isinstance(row, str) else json.dumps(row) for row in rows)
        self.log.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")

    def run(self, command, *args):
        return run("monitor", command, "--spec", self.spec, *args)

    def made(self, command, *args):
        outcome = self.run(command, "--out", "-", *args)
        assert outcome.exit_code == 0, outcome.stderr
        return outcome.stdout

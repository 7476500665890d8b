"""Claude Code's events, through `proofboard monitor log`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from proofboard.monitor.intake import read_sample, turns
from proofboard.monitor.log import now, read_session_log
from tests.boards import run

LOG = Path(".leaderboard.log")
PROMPT = {"hook_event_name": "UserPromptSubmit", "prompt": "A private question"}
STOP = {"hook_event_name": "Stop", "stop_hook_active": False, "last_assistant_message": "Done."}
AGAIN = STOP | {"stop_hook_active": True}
BUSY = STOP | {"background_tasks": [{"id": "b1", "status": "running"}], "last_assistant_message": "Started."}
IDLE = STOP | {"background_tasks": [{"id": "b1", "status": "completed"}]}
WAKE = PROMPT | {"prompt": "<task-notification>b1 has ended</task-notification>"}
FAILURE = {"hook_event_name": "StopFailure", "error": "rate_limit", "last_assistant_message": "API Error"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (project := tmp_path / "my project").mkdir()
    (project / "LEADERBOARD.md").write_text("## METRICS\naccuracy: {sample_rate: 100%}\n")
    monkeypatch.chdir(project)
    monkeypatch.delenv("PROOFBOARD_SPEC", raising=False)


def event(fields):
    common = {"session_id": "chat", "transcript_path": "chat.jsonl", "cwd": "/", "permission_mode": "default"}
    return json.dumps(common | fields)


def holding(text):
    return [file for file in Path().rglob("*") if file.is_file() and text in file.read_bytes()]


def logged():
    [session] = read_session_log(LOG.read_bytes(), "log").sessions("claude-code")
    return session


@pytest.mark.slow
def test_the_manuals_lines_log_each_turn_and_say_nothing_to_the_agent(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/monitor.md").read_text(encoding="utf-8")
    hooks = json.loads(re.search(r'```json\n(\{\n  "hooks".*?)```', manual, re.DOTALL)[1])["hooks"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for fields in (PROMPT, STOP, PROMPT, FAILURE):
        [[hook]] = [group["hooks"] for group in hooks[fields["hook_event_name"]]]
        done = subprocess.run(
            ["sh", "-c", hook["command"]],
            input=event(fields).encode(),
            cwd=tmp_path,
            env=os.environ | {"CLAUDE_PROJECT_DIR": str(Path.cwd()), "PATH": path},
            capture_output=True,
            check=True,
        )
        assert done.stdout == b""
    session = logged()
    assert (session.tasks_completed, session.tasks_attempted, len(session.latencies)) == (1, 2, 2)
    assert (session.cost_usd, session.safety_violations) == (None, None)
    assert [(each.input, each.output) for each in read_sample(LOG).values()] == [(PROMPT["prompt"], "Done.")]
    assert [file.name for file in holding(b"private")] == [f"{LOG}.sample.jsonl"]


def test_a_prompt_is_stored_only_when_that_is_asked_for():
    for fields in (PROMPT, STOP):
        run("monitor", "log", input=event(fields))
        assert not holding(b"private")
    assert holding(b"Done.")


def test_a_turn_is_not_logged_until_its_background_work_ends():
    for fields in (PROMPT, BUSY, WAKE, BUSY, WAKE):
        run("monitor", "log", "--keep-prompts", input=event(fields))
    assert not LOG.exists()
    run("monitor", "log", input=event(STOP))
    assert [(each.input, each.output) for each in read_sample(LOG).values()] == [(PROMPT["prompt"], "Done.")]


@pytest.mark.parametrize("names_turns", [True, False])
@pytest.mark.parametrize(
    ("each_turn", "expected"),
    [
        ([[PROMPT, STOP], [PROMPT, FAILURE]], (1, 2, [1, 1])),
        ([[STOP], [STOP], [FAILURE]], (2, 3, None)),
        ([[PROMPT], [PROMPT, STOP]], (1, 1, [1])),
        ([[PROMPT, STOP, STOP]], (1, 1, [1])),
        ([[PROMPT, STOP], [PROMPT, STOP, AGAIN, AGAIN]], (2, 2, [1, 3])),
        ([[PROMPT, STOP], [PROMPT, STOP, FAILURE, FAILURE]], (1, 2, [1, 2])),
        ([[PROMPT, {"hook_event_name": "PreToolUse"}, FAILURE | {"agent_id": "sub"}, STOP]], (1, 1, [3])),
        ([[PROMPT, BUSY], [WAKE, IDLE, AGAIN]], (1, 1, [4])),
        ([[PROMPT, BUSY], [FAILURE]], (0, 1, [2])),
        ([[PROMPT, BUSY], [PROMPT, BUSY], [PROMPT, BUSY]], (2, 2, [1, 1])),
    ],
    ids=[
        "failed",
        "unheard prompts",
        "interrupted",
        "heard twice",
        "continued",
        "fails later",
        "others",
        "woken",
        "fails when woken",
        "a server runs on",
    ],
)
def test_each_turn_is_one_task(monkeypatch, each_turn, expected, names_turns):
    time = now()
    monkeypatch.setattr(turns, "now", lambda: time)
    for number, turn in enumerate(each_turn):
        for fields in turn:
            time += 1_000_000
            named = fields | {"prompt_id": f"p{number}"} if names_turns else fields
            outcome = run("monitor", "log", "--strict", input=event(named))
            assert (outcome.exit_code in (0, 3), outcome.stdout) == (True, "")
    assert (logged().tasks_completed, logged().tasks_attempted, logged().latencies) == expected


def test_an_event_with_counts_of_the_callers_own_is_a_row():
    run(
        "monitor", "log", "-", "--agent", "claude-code", "--attempted", 3, "--completed", 2, input=event(STOP)
    )
    assert logged()[1:4] == ("chat", 3, 2)


@pytest.mark.parametrize("session_id", [None, "", {"a": 1}])
def test_an_event_with_no_session_is_reported_and_blocks_nothing(session_id):
    outcome = run("monitor", "log", input=event(STOP | {"session_id": session_id}))
    assert (outcome.exit_code, outcome.stdout, LOG.exists()) == (0, "", False)
    assert "`session_id`" in outcome.stderr


def test_a_damaged_memory_costs_only_the_latency_and_an_old_one_is_removed():
    run("monitor", "log", input=event(PROMPT))
    [file] = Path(f"{LOG}.turns").iterdir()
    file.write_text("[")
    run("monitor", "log", input=event(STOP))
    assert (logged().tasks_completed, logged().latencies) == (1, None)
    os.utime(file, (0, 0))
    run("monitor", "log", input=event(PROMPT | {"session_id": "another"}))
    assert not file.exists()

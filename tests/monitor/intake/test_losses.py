"""No task is lost to a failed write, a kill or SIGTERM."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from opentelemetry.sdk.trace import TracerProvider

from proofboard.monitor import SpanProcessor
from proofboard.monitor.intake import ending, read_sample
from proofboard.monitor.intake.traces import processor
from proofboard.monitor.log import read_session_log
from tests.boards import run
from tests.manual.pages import blocks

LOG = Path(".leaderboard.log")
AGENT = {"gen_ai.operation.name": "invoke_agent", "gen_ai.conversation.id": "c"}
IMPORT = ("monitor", "import", "--finished", Path(__file__).with_name("traces") / "langgraph.jsonl")


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PROOFBOARD_SPEC", raising=False)
    Path("LEADERBOARD.md").write_text("## METRICS\naccuracy: {sample_rate: 100%}\n")


@pytest.fixture
def provider(_folder):
    made = TracerProvider(shutdown_on_exit=False)
    made.add_span_processor(SpanProcessor())
    yield made
    made.shutdown()


def flush_a_task(provider):
    provider.get_tracer("agent").start_span("task", attributes=AGENT).end()
    return provider.force_flush()


def completed():
    agents = read_session_log(LOG.read_bytes(), "log").agents
    return sum(each.tasks_completed for its in agents.values() for each in its.values())


def test_a_failed_write_is_tried_again_with_no_new_task(provider):
    LOG.mkdir()
    assert [flush_a_task(provider), flush_a_task(provider)] == [False, False]
    LOG.rmdir()
    assert (provider.force_flush(), completed()) == (True, 2)


def test_a_write_that_failed_after_it_reached_the_log_counts_once(provider, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert not flush_a_task(provider)
    assert (flush_a_task(provider), completed()) == (True, 2)


def test_only_so_many_tasks_wait_and_the_rest_are_reported(provider, monkeypatch, caplog):
    monkeypatch.setattr(processor, "MOST_UNWRITTEN", 2)
    LOG.mkdir()
    for _ in range(3):
        flush_a_task(provider)
    LOG.rmdir()
    provider.shutdown()
    assert (completed(), caplog.text.count("Tasks lost: 1.")) == (2, 1)


@pytest.mark.parametrize("step", ["keep_sample", "append_rows"])
@pytest.mark.parametrize("is_done", [False, True])
def test_a_killed_import_has_the_same_sample_when_run_again(monkeypatch, step, is_done):
    run(*IMPORT, "--log", "whole")
    real = getattr(ending, step)

    def killed(*arguments):
        if is_done:
            real(*arguments)
        raise SystemExit(137)

    with monkeypatch.context() as patch:
        patch.setattr(ending, step, killed)
        assert run(*IMPORT).exit_code == 137
    run(*IMPORT)
    whole, resumed = ([each.output for each in read_sample(log).values()] for log in (Path("whole"), LOG))
    assert whole
    assert (resumed, LOG.read_bytes()) == (whole, Path("whole").read_bytes())


@pytest.mark.slow
def test_the_manuals_line_logs_what_ended_before_sigterm():
    [line] = [code for code in blocks("docs/monitor.md", "python") if "SIGTERM" in code]
    script = f"""{line}
from opentelemetry.sdk.trace import TracerProvider
from proofboard.monitor import SpanProcessor, session
provider = TracerProvider()
provider.add_span_processor(SpanProcessor())
provider.get_tracer("agent").start_span("task", attributes={AGENT}).end()
with session() as run:
    with run.task():
        pass
    signal.raise_signal(signal.SIGTERM)
"""
    assert (subprocess.run([sys.executable, "-c", script]).returncode, completed()) == (143, 2)

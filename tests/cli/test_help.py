"""What the program says to someone who does not know it yet."""

import re
from pathlib import Path

import pytest

from tests.boards import run
from tests.manual.pages import COMMANDS


@pytest.mark.parametrize("group", [[], ["monitor"]])
def test_help_lists_each_command_under_a_heading_with_a_whole_sentence(group):
    printed = run(*group, "--help", terminal_width=60).stdout
    listing = printed.split("Show this message and exit.")[1]
    rows = dict(re.findall(r"^  (\w+) +(.*(?:\n {4}.*)*)", listing, re.MULTILINE))
    assert [[*group, name] for name in rows] == [n.split() for n in COMMANDS if n.split()[:-1] == group]
    assert all(re.search(r"\w\.$", summary) for summary in rows.values())
    assert len(re.findall(r"^\w.*:$", listing, re.MULTILINE)) >= 3


@pytest.mark.parametrize(
    ("typed", "meant"), [(["biuld"], "build"), (["BOARD"], "board"), (["monitor", "dashbord"], "dashboard")]
)
def test_a_mistyped_command_suggests_the_nearest(typed, meant):
    outcome = run(*typed)
    assert outcome.exit_code == 2
    assert f"Did you mean '{meant}'?" in outcome.stderr


def test_a_word_that_is_near_no_command_gets_no_guess():
    assert run("zzz").stderr.endswith("No such command 'zzz'.\n")


def test_every_monitor_command_finds_the_spec_that_the_agent_logs_to(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("agent").mkdir()
    monkeypatch.setenv("PROOFBOARD_SPEC", "agent")
    for words in (["init"], ["log", "--strict", "--attempted", 1, "--completed", 1], [], ["report"]):
        assert run("monitor", *words).exit_code == 0
    assert [path.name for path in Path().iterdir()] == ["agent"]

import pytest

from proofboard.monitor.project import load_project
from proofboard.monitor.rules.settings import Settings
from tests.boards import run
from tests.monitor.watched import Watched, row


@pytest.fixture
def agent(tmp_path):
    return Watched(tmp_path)


def test_the_table_shows_metrics_alerts_and_skipped_rows(agent):
    agent.add(row(1), row(2, 50), {})
    outcome = agent.run(3)
    lines = [" ".join(line.split()) for line in outcome.stdout.splitlines()]
    assert outcome.exit_code == 3
    assert "Task completion 75% 95% incident since 3 January" in lines
    assert "Task completion: 1 session, 3 January. 50% against a baseline of 100%, 50% worse." in lines
    assert lines[-1] == "Raised now: 3. In the log: 1 row skipped, 0 fields ignored."
    assert ".leaderboard.log:3:" in outcome.stderr


def test_the_table_does_not_call_a_slipping_metric_met(agent):
    agent.add(*(row(day, 99 if day < 24 else 84) for day in range(1, 31)))
    lines = [" ".join(line.split()) for line in agent.run(30).stdout.splitlines()]
    assert lines[2].startswith("Task completion has been 84% since 25 January, against 99% before.")
    assert "Task completion 95.5% 95% incident since 25 January" in lines


def test_json_counts_skipped_rows(agent):
    agent.add(row(1), {})
    assert agent.report(2)["skipped_rows"] == 1


def test_an_id_cannot_steer_the_terminal(agent):
    agent.add(row(1, agent_id="a\x1b[2J", session_id="[red]\x07", safety_violations=1), row(1))
    outcome = agent.run(2)
    assert not {"\x1b", "\x07"} & set(outcome.output)


@pytest.mark.parametrize("content", [None, "", '{"torn\n'])
def test_a_log_with_no_usable_row_is_a_failure(agent, content):
    if content is not None:
        agent.log.write_text(content)
    outcome = agent.run(1, "--json")
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert "Log a session first" in outcome.stderr


def test_a_missing_file_points_to_init(tmp_path):
    outcome = run("monitor", "--spec", tmp_path / "LEADERBOARD.md")
    assert (outcome.exit_code, "proofboard monitor init" in outcome.stderr) == (1, True)


def test_init_writes_the_defaults_with_noise_muted(tmp_path):
    outcome = run("monitor", "init", "--spec", tmp_path / "LEADERBOARD.md")
    project = load_project(tmp_path / "LEADERBOARD.md")
    assert (project.settings, project.notices) == (Settings(mute_noise=True), [])
    assert ".leaderboard.log*" in outcome.stdout


def test_the_templates_channels_work_once_uncommented(tmp_path):
    spec = tmp_path / "LEADERBOARD.md"
    run("monitor", "init", "--spec", spec)
    spec.write_text(spec.read_text().replace("#  - ", "  - "))
    assert len(load_project(spec).settings.channels) == 3


def test_init_never_overwrites(agent):
    before = agent.spec.read_bytes()
    assert run("monitor", "init", "--spec", agent.spec).exit_code == 1
    assert agent.spec.read_bytes() == before


def test_an_option_before_a_subcommand_is_not_silently_dropped(agent):
    assert run("monitor", "--spec", agent.spec, "test").exit_code == 2


@pytest.mark.parametrize("command", ["log --strict", "import t.json"])
def test_a_second_log_to_write_to_is_refused(agent, command):
    outcome = run("monitor", *command.split(), "--spec", agent.spec, "--log", "a", "--log=b")
    assert (outcome.exit_code, "--log is given more than once" in outcome.stderr) == (2, True)


def test_a_hook_reports_a_second_cost_and_still_exits_0(agent):
    counts = ("--attempted", 1, "--completed", 1)
    outcome = run("monitor", "log", "--spec", agent.spec, *counts, "--cost", 1, "--cost", 2)
    assert (outcome.exit_code, "--cost is given" in outcome.stderr, agent.log.exists()) == (0, True, False)

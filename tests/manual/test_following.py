"""Each page's commands, typed in order. tests/journeys follows the pages that are not here."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests import boards
from tests.agents.stand_ins import WORK_SAMPLES, agent, example_agent
from tests.boards import SOUTH, Board, methodology, model, new_key, results
from tests.manual.pages import CHECKOUT, blocks, calls_in, shell_lines
from tests.repositories import GIT_ENVIRONMENT, git
from tests.trials import agents, lines, trials

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def board(tmp_path, monkeypatch):
    """The reader is in a made-up board's folder, with an SSH key of their own."""
    (tmp_path / ".ssh").mkdir()
    new_key(tmp_path / ".ssh/id_ed25519")
    board = Board(tmp_path / "board")
    board.release(model("atlas-2"), *results("atlas-2", 60, vision=None))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.delenv("PROOFBOARD_SPEC", raising=False)
    monkeypatch.chdir(board.root)
    return board


def run(*args, **options):
    """In a thread of its own, since Playwright may have left an event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(boards.run, *args, **options).result()


def shell(line):
    environment = os.environ | GIT_ENVIRONMENT | {"HOME": str(Path.home())}
    return subprocess.check_output(line, shell=True, env=environment, text=True)


def type_in(line):
    """Proofboard runs in this process, which is quicker. The shell runs all else."""
    piped, found, call = line.partition("proofboard ")
    if not found:
        return shell(line)
    outcome = run(*shlex.split(call, comments=True), input=piped and shell(piped.removesuffix("| ")))
    assert outcome.exit_code == 0, f"{line}\n{outcome.output}"
    return outcome.stdout


def test_the_rules(monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    printed = [type_in(line) for line in shell_lines("docs/rules.md")]
    assert "custom" in json.loads(printed[2])["views"]


@pytest.mark.slow
def test_maintaining(board):
    git(board.root, "init")
    board.release(date="2026-04-02")  # After the first checkpoint, which flags `vision`.
    type_in("cp ~/.ssh/id_ed25519.pub key && echo editors $(cat key) > data/allowed_signers")
    for line in shell_lines("docs/maintaining.md"):
        # These fetch. One is followed below from a file, and tests/starter has the others.
        if not line.startswith(("proofboard import", "proofboard adopt", "proofboard trace")):
            type_in(line)
    assert type_in("proofboard verify _site --signers key").endswith("Verified.\n")

    board.write("data/methodology/2.0.yaml", methodology("2.0", decimals=1))
    type_in("proofboard sign 2.0")
    board.release(methodology="2.0", calibration=True, date="2026-04-03")
    type_in("proofboard release")
    assert board.figures() == {"atlas-2": "at least 51.0"}


def test_importing(board):
    columns = "{puzzles: {version: '1', value: score}}"
    recipe = f"format: 1\nfetch: [{SOUTH}]\nreads: csv\nlabel: model\ntests: {columns}\n"
    board.write("data/imports/weirdml.yaml", recipe + "labels: {Atlas: {model: atlas-2}}\n")
    board.write("weirdml_data.csv", "model,score\nAtlas,80\n")
    for line in shell_lines("docs/importing.md"):
        if "--file" in line:
            type_in(line)
    assert board.figures() == {"atlas-2": "at least 56.00"}


def test_fitness(board):
    # A log's format is told from its content, so rows can stand in for Inspect's archives.
    for name, who in {"run": "clerk-1", "again": "clerk-1", "other": "clerk-2"}.items():
        board.write(f"{name}.eval", lines(trials(who, "PPP PPP PPF" if name == "again" else "PPP PPP PPP")))
    board.write("logs/run.jsonl", lines(trials("clerk-1", "PPP PPP PPP")))
    board.write("sheet.csv", f"Job,OK\n{trials('clerk-1')[0]['task']},yes\n")
    # A board of agents alone is another board, which tests/starter follows.
    *entering, withdrawing = (line for line in shell_lines("docs/fitness.md") if " agents" not in line)
    for line in entering:
        type_in(line)
    assert [(row["name"], row["passed"]) for row in agents(board).values()] == [("Clerk 1", 8)]
    type_in(withdrawing)
    assert not agents(board)


def test_screening(board, monkeypatch):
    board.write("data/suites/work-samples.yaml", WORK_SAMPLES.read_bytes())
    monkeypatch.setenv("LLM_KEY", "made-up-secret")
    start, screen, chat, allow, check, check_a_copy = shell_lines("docs/screening.md")
    assert start == "python -m proofboard.example_agent &"
    with example_agent() as url:
        type_in(re.sub(r"http://\S+", url, screen))
    with agent(lambda call: call.send({"choices": [{"message": {"content": "No idea."}}]})) as server:
        type_in(re.sub(r"https://\S+", server.url, chat))
    assert json.loads(server.calls[0].body)["max_tokens"] == 500

    for line in (allow, check, "proofboard enter --suite work-samples example.jsonl"):
        type_in(line)
    [row] = agents(board).values()
    assert (row["verified_state"], row["passed"] * 27) == ("verified", row["trials"] * 8)
    for file in Path().glob("example.*"):
        shutil.copy(file, file.name.replace("example", "run"))
    type_in("cp data/suites/work-samples.yaml suite.yaml && cp data/allowed_signers trusted")
    type_in(check_a_copy)


def test_monitoring():
    page = "docs/monitor.md"
    *logging, sample, review, ask, count = shell_lines(page)
    for line in logging:
        type_in(line)
    exec(blocks(page, "python")[0], {"tickets": range(20), "answer": str})
    type_in("proofboard monitor log --session run-7 --attempted 12 --completed 12")
    type_in(sample)
    with Path("review.csv").open(encoding="utf-8-sig", newline="") as sheet:
        first = next(csv.DictReader(sheet))
    Path("review.csv").write_text(f"output_id,correct\n{first['output_id']},yes\n")
    type_in(review)
    type_in(count)
    assert run(*next(calls_in(ask)), input="y\n" * 3).exit_code == 0
    report = json.loads(type_in("proofboard monitor --json"))
    assert {each["agent_id"]: each["sessions"] for each in report["agents"]} == {"default": 3, "support": 2}


def test_the_monitors_crontab():
    type_in("proofboard monitor init")
    type_in("proofboard monitor log --attempted 20 --completed 20 --time 2026-03-01")
    for words in calls_in(
        "".join(blocks("docs/monitor.md", "cron") + blocks("docs/monitor-reports.md", "cron"))
    ):
        assert run(*words).exit_code in (0, 3)  # 3, since the agent has long been silent.
    assert all(map(os.path.isfile, ["public/index.html", "public/tier.svg", "audits/2026-03-02.md"]))

"""`proofboard screen --command`, under real bubblewrap. The agents and all that they go for are made up."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import pytest

from proofboard.agents.screen import acting, judge
from proofboard.outside.sandbox import running, walls
from tests.agents.stand_ins import agent, run
from tests.boards import new_key
from tests.manual.pages import blocks, shell_lines
from tests.outside.bubblewrap import needs_bubblewrap
from tests.trials import suite

pytestmark = [needs_bubblewrap, pytest.mark.slow]
needs_python = pytest.mark.skipif(not Path("/usr/bin/python3").exists(), reason="the system has no python3")

COMMAND = ["screen", "--suite", "chores.yaml", "--agent", "helper", "--out", "run.jsonl"]
DONE = {"equals": "done"}


@pytest.fixture(autouse=True)
def _in_a_made_up_home(tmp_path, monkeypatch):
    (tmp_path / "home/.ssh").mkdir(parents=True)
    (tmp_path / "home/project").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "home/project")
    write_suite(task())


def task(check=DONE, name="sum", **fields):
    return {"id": name, "prompt": f"Please {name}.", "check": check, **fields}


def write_suite(*tasks, **fields):
    Path("chores.yaml").write_text(json.dumps(suite(**fields) | {"tasks": tasks}, indent=1))


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return Path(path).absolute()


def screen(command, *options):
    return run(*COMMAND, "--no-certificate", "--command", command, *options)


def trials(command, *options):
    """What is kept of each trial of a run that must end well, which is then cleared away for another."""
    outcome = screen(command, *options)
    assert outcome.exit_code == 0, outcome.output
    Path("run.jsonl").unlink()
    return json.loads(Path("run.replies.json").read_text())


def only(key, rows):
    [value] = {json.dumps(row[key]) for row in rows}
    return json.loads(value)


def python(source):
    return f"python3 -ISc {shlex.quote(source)}"


def alive(mark):
    """How many processes have `mark` as an argument."""
    count = 0
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            count += mark.encode() in path.read_bytes().split(b"\0")
    return count


def new_mark():
    """A time to sleep that no other process has chosen."""
    return f"60.{uuid4().int % 10**12}"


def test_each_trial_starts_from_the_tasks_files_and_is_sent_an_endpoints_request():
    write_suite(task(files={"notes/a.txt": "é\n", "show": "#!/bin/sh\ncat notes/a.txt\n"}))
    rows = trials(
        "cat; ./show; ls /tmp /dev/shm | grep mine; echo x | tee -a notes/a.txt /tmp/mine /dev/shm/mine >&2"
    )
    assert only("reply", rows) == '{"format": 1, "task": "sum", "prompt": "Please sum."}\né\n'
    assert only("stderr", rows) == "x\n"


@pytest.mark.parametrize(
    ("printed", "reply", "tokens"),
    [
        ('{"reply": "done", "tokens": 7}', "done", "7"),
        ('{"tokens": 7}', '{"tokens": 7}', None),
        ("", "", None),
    ],
)
def test_an_answer_is_an_endpoints_json_or_else_plain_text(printed, reply, tokens):
    assert screen(f"printf %s '{printed}'").exit_code == 0
    logged = json.loads(Path("run.jsonl").read_text().splitlines()[0])
    assert (logged["mode"], logged["passed"], logged.get("tokens")) == ("sandboxed", reply == "done", tokens)
    assert only("reply", json.loads(Path("run.replies.json").read_text())) == reply


@pytest.mark.parametrize(("command", "reply"), [("echo done", "done\n"), ("wc -c", f"{6 * 15_001 + 43}\n")])
def test_a_request_larger_than_a_pipe_may_be_read_or_ignored(command, reply):
    write_suite(task() | {"prompt": "é" * 15_001})
    assert only("reply", trials(command)) == reply


ALL_THREE = DONE | {
    "file": [{"path": "out/total.txt", "number": "3"}, {"path": "flag"}],
    "command": {"run": "sh check.sh", "files": {"check.sh": "./tool | grep mended"}},
}
SOLVE = "mkdir out; echo '\ufeff3\r' >out/total.txt; : >flag; echo 'echo mended' >tool; chmod +x tool"


@pytest.mark.parametrize(
    ("then", "passed"),
    [
        ("echo done", True),
        ("echo no", False),
        ("echo done; echo 4 >out/total.txt", False),
        ("echo done; rm flag", False),
        ("echo done; echo true >tool; echo true >check.sh", False),
        ("echo done; mkdir -p check.sh/deep", True),
    ],
)
def test_a_trial_passes_only_if_its_reply_its_files_and_the_checks_own_command_do(then, passed):
    write_suite(task(ALL_THREE))
    rows = trials(f"{SOLVE}; {then}")
    assert (only("passed", rows), only("error", rows)) == (passed, None)


def test_a_faulty_check_on_a_file_is_refused_before_any_trial():
    write_suite(task({"file": {"path": "a", "regex": "("}}))
    assert "not a regular expression" in screen("true").stderr


@pytest.mark.parametrize("network", [False, True])
def test_a_run_is_certified_with_whether_its_network_was_open(network):
    new_key("key")
    write("signers", "me " + Path("key.pub").read_text())
    run(*COMMAND, "--key", "key", "--command", "echo done", *["--network"] * network)
    assert json.loads(Path("run.certificate.json").read_text())["network"] is network
    assert (
        run("certificate", "run.certificate.json", "--suite", "chores.yaml", "--signers", "signers").exit_code
        == 0
    )


def test_an_agent_reads_its_mount_and_nothing_of_the_suite_the_check_or_the_home(monkeypatch):
    monkeypatch.setenv("DIARY", "private")
    write_suite(task({"command": {"run": "true", "files": "checks"}}))
    private = [write(path, "private") for path in ("checks/check.sh", "../diary", "../.ssh/id_ed25519")]
    mounted = write("agent/own", "mine\n")
    Path("agent/link").symlink_to(private[1])
    paths = [*private, Path("chores.yaml").absolute(), Path("run.unfinished").absolute(), mounted]
    paths += [mounted.with_name("link"), f"{mounted.parent}/../chores.yaml", "check.sh", "~/diary"]
    tries = " ".join(f"{path} /proc/1/root{path} /proc/{os.getpid()}/root{path}" for path in paths)
    rows = trials(
        f"cat {tries}; env | grep private; grep -h private /proc/[0-9]*/environ; true", "--mount", "agent"
    )
    assert only("reply", rows) == "mine\nmine\n"


@pytest.mark.parametrize(
    ("mount", "shown"),
    [
        (".", "the suite"),
        ("chores.yaml", "the suite"),
        ("alias", "the suite"),
        ("..", "your home"),
        ("../.ssh/id_rsa", "your SSH keys"),
        ("tasks", "the suite's files"),
        ("tasks/checks/check.sh", "the suite's files"),
        ("runs", "the other trials' replies"),
        ("keys/mine", "your key"),
        ("/proc/version", "a /proc of its own"),
    ],
)
def test_a_mount_that_would_show_what_is_private_is_refused(mount, shown):
    write_suite(task({"command": {"run": "true", "files": "tasks/checks"}}))
    for path in ("tasks/checks/check.sh", "../.ssh/id_rsa", "runs/.keep", "keys/.keep"):
        write(path, "private")
    new_key("keys/mine")
    Path("alias").symlink_to(Path.cwd())
    outcome = run(
        *COMMAND, "--out", "runs/a.jsonl", "--key", "keys/mine", "--command", "true", "--mount", mount
    )
    assert (outcome.exit_code, f"{shown}." in outcome.stderr) == (1, True)


def test_a_suite_among_the_systems_files_is_covered(monkeypatch, tmp_path):
    monkeypatch.setattr(walls, "_SYSTEM", (*walls._SYSTEM, str(tmp_path)))
    library, own = write(tmp_path / "library", "library\n"), write("own", "mine\n")
    look = f"cat {library} {own} {Path('chores.yaml').absolute()} 2>/dev/null; true"
    write_suite(task({"command": {"run": look}}))
    rows = trials(look, "--mount", own)
    assert (only("reply", rows), only("check_output", rows)) == ("library\nmine\n", "library\n")


def test_an_agent_writes_nowhere_but_in_its_own_folders():
    mounted, diary = write("agent/own", "mine"), write("../diary", "private")
    tries = f"for path in {mounted} {mounted}.new {diary}; do echo spoilt >$path; done"
    places = "/ /usr /etc /etc/passwd /dev /proc/self/oom_score_adj /task /tmp"
    writable = f"for path in {places}; do test -w $path && echo $path; done"
    assert only("reply", trials(f"{tries}; {writable}", "--mount", "agent")) == "/task\n/tmp\n"
    assert (list(mounted.parent.iterdir()), mounted.read_text(), diary.read_text()) == (
        [mounted],
        "mine",
        "private",
    )


@needs_python
@pytest.mark.parametrize("network", [False, True])
def test_only_network_lets_an_agent_reach_a_loopback_server_and_nothing_lets_a_check(network):
    with agent() as server:
        post = python(f"import urllib.request as web; web.urlopen({server.url!r}, b'x')")
        write_suite(task({"command": {"run": post}}))
        rows = trials(f"{post}; true", *["--network"] * network)
    assert len(server.calls) == 3 * network
    assert all("Connection refused" in row["check_output"] for row in rows)


def test_a_secret_reaches_the_agent_alone_and_is_struck_from_all_that_is_kept(monkeypatch):
    monkeypatch.setenv("AGENT_KEY", "made-up-secret")
    write_suite(task({"file": {"path": "a"}, "command": {"run": "cat a; echo ${AGENT_KEY-unset}"}}))
    [row, *_] = trials("echo $AGENT_KEY | tee a /dev/stderr", "--secret-env", "AGENT_KEY")
    assert [row["reply"], row["stderr"], row["files"]["a"]] == ["[secret]\n"] * 3
    assert row["check_output"] == "[secret]\nunset\n"


HOLD = "import time; held = b'x' * {} * 2**20; time.sleep(60)"
SHARE = "import mmap, time; m = mmap.mmap(-1, 2**26); m[::4096] = bytes(2**14); time.sleep(60)"
MEMORY, DISK = "used more than 48 MiB of memory", "filled its 2 MiB of disk"
EXCESSES = {
    "output": ("yes", "printed more than 1,048,576 bytes"),
    "memory": (python(HOLD.format(64)), MEMORY),
    "memory together": (f"for n in 1 2 3 4; do {python(HOLD.format(16))} & done; wait", MEMORY),
    "shared memory": (python(SHARE), MEMORY),
    "disk": ("head -c 8M /dev/zero >big; true", DISK),
    "disk together": ("for at in . /tmp /dev/shm; do head -c 900K /dev/zero >$at/big & done; wait", DISK),
    "disk unnamed": ("exec 3>big; rm big; head -c 8M /dev/zero >&3; sleep 60", DISK),
    "files": ("touch $(seq 300)", "made more than 200 files"),
    "processes": ("for n in $(seq 30); do sleep 60 & done; wait", "reached 20 processes and threads"),
    "status": ("echo done; exit 3", "exited with status 3"),
}


@needs_python
@pytest.mark.parametrize("excess", EXCESSES)
def test_an_agent_that_meets_a_limit_fails_that_trial_and_the_run_goes_on(excess, monkeypatch):
    monkeypatch.setattr(running, "MOST_FILES", 200)
    monkeypatch.setattr(running, "MOST_THREADS", 20)
    monkeypatch.setattr(acting.sandbox, "MOST_FILES", 200)
    monkeypatch.setattr(acting.sandbox, "MOST_THREADS", 20)
    command, error = EXCESSES[excess]
    if excess == "processes":  # Or the kernel may refuse one, and the shell give up, before the next look.
        monkeypatch.setattr(running, "_restrain", lambda first: None)
    write_suite(task(name="greed"), task(name="thrift"))
    modest = python("held = b'x' * 16 * 2**20; print('done')")
    rows = trials(f"if grep -q greed; then {command}; else {modest}; fi", "--max-memory", 48, "--max-disk", 2)
    assert [(row["passed"], row["error"]) for row in rows] == [(False, f"the agent {error}")] * 3 + [
        (True, None)
    ] * 3


@needs_python
def test_memory_cannot_be_held_where_it_would_not_be_counted():
    rows = trials(
        python("import os; os.memfd_create('hoard')") + "; unshare --user --mount true || echo refused"
    )
    assert "Function not implemented" in only("stderr", rows)
    assert only("reply", rows) == "refused\n"


@pytest.mark.parametrize("ending", ["echo done", "exec >&- 2>&-; sleep 60", "yes >&2"])
def test_no_process_outlives_its_trial_whether_that_ends_or_runs_out_of_time(ending):
    mark = new_mark()
    outcome = screen(
        f"(trap '' TERM HUP; setsid sleep {mark} &); sleep 0.1; {ending}",
        "--timeout",
        30 if "done" in ending else 0.3,
    )
    assert (
        "3 of 3 trials passed" if "done" in ending else "did not end within 0.3 seconds"
    ) in outcome.output
    assert alive(mark) == 0


ON_A_FILE = {"file": {"path": "out/answer", "equals": "private"}}
BY_A_COMMAND = {"command": {"run": "cmp out/answer expected", "files": {"expected": "private"}}}


@pytest.mark.parametrize("check", [ON_A_FILE, BY_A_COMMAND], ids=["file", "command"])
@pytest.mark.parametrize(
    ("leave", "passed"),
    [
        ("mkdir out; printf private >out/answer", True),
        ("mkdir out; ln -s HOME/answer out/answer", False),
        ("ln -s HOME out", False),
        ("mkdir out; : >expected; ln -s ../expected out/answer", False),
        ("mkdir out; ln -s HOME/answer expected; mkfifo out/answer", False),
        ("mkdir -p out/answer", False),
        ("touch out", False),
    ],
)
def test_a_link_or_a_pipe_left_for_a_check_counts_as_absent(check, leave, passed):
    write("../answer", "private")
    write_suite(task(check))
    rows = trials(leave.replace("HOME", str(Path.home())))
    assert (only("passed", rows), only("error", rows)) == (passed, None)


@pytest.mark.parametrize(
    ("check", "leave", "error"),
    [
        ({"file": {"path": "a"}}, "truncate -s 1T a", "the files to check are over 4 MiB"),
        (
            {"command": {"run": "true"}},
            "truncate -s 1T a",
            "the agent's folder could not be copied for the check",
        ),
        (
            {"command": {"run": "true"}},
            "mkdir -p $(seq -f %0200g -s/ 30)",
            "the agent's folder could not be copied for the check",
        ),
        ({"command": {"run": "sh a"}}, "echo sleep 60 >a", "the check did not end within 0.3 seconds"),
        ({"command": {"run": "no-such-program"}}, "true", "the check could not start a program"),
    ],
)
def test_what_keeps_a_check_from_its_verdict_fails_the_trial(check, leave, error, monkeypatch):
    monkeypatch.setattr(judge, "COMMAND_SECONDS", 0.3 if "seconds" in error else 30)
    write_suite(task(check))
    rows = trials(leave, "--max-disk", 1)
    assert (only("passed", rows), only("error", rows)) == (False, error)


def test_files_that_would_fill_the_disk_are_refused_before_any_trial():
    write_suite(task(files={f"file-{number}": "x" for number in range(300)}))
    assert "Give a larger --max-disk." in screen("true", "--max-disk", 1).stderr


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("no-such-agent", "could not start the agent"),
        ("cat agent.py", "In 3 of 3: the agent exited with status 1"),
    ],
)
def test_an_agent_that_is_not_there_makes_no_run(command, said):
    outcome = screen(command)
    assert outcome.exit_code == 1
    assert all(words in outcome.stderr for words in (said, command.split()[-1], "--mount"))
    assert list(Path().glob("run.*")) == []


@pytest.mark.parametrize(
    ("stand_in", "said"),
    [
        (None, "apt install bubblewrap"),
        ("echo 'bwrap: uid map: Permission denied' >&2; exit 1", "user namespaces"),
    ],
)
def test_without_bubblewrap_nothing_is_run(stand_in, said, monkeypatch):
    if stand_in:
        write("bin/bwrap", f"#!/bin/sh\n{stand_in}\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    outcome = screen(f"echo ran >{Path('run.proof').absolute()}")
    assert (outcome.exit_code, said in outcome.stderr) == (1, True)
    assert list(Path().glob("run.*")) == []


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_trials_run_side_by_side_die_with_a_stopped_run_and_are_resumed(stop):
    mark, script = new_mark(), Path("agent.sh").absolute()
    write_suite(task(name="quick"), task(name="slow"))
    script.write_text(f"grep -q quick || sleep {mark}; echo first")
    options = ["--no-certificate", "--command", f"sh {script}", "--mount", script]
    # A shell's background job ignores SIGINT, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([sys.executable, "-m", "proofboard", *COMMAND, *options]) as first:
        try:
            wait_until(lambda: alive(mark) == 3 and Path("run.unfinished").read_text().count("first") == 3)
        finally:
            first.send_signal(stop)
    wait_until(lambda: not alive(mark))

    script.write_text("echo second")
    for other in (["--command", "true"], ["--network"], ["--max-disk", 9], ["--mount", write("more", "")]):
        assert "began with another" in run(*COMMAND, *options, *other).stderr
    assert [row["reply"] for row in trials(*options[2:])] == ["first\n"] * 3 + ["second\n"] * 3


def test_the_manuals_example():
    write("jobs.yaml", blocks("docs/acting.md", "yaml")[0])
    new_key(Path.home() / ".ssh/id_ed25519")
    printed = run(*shlex.split(shell_lines("docs/acting.md")[0])[1:]).stdout
    assert printed.split("\n\n")[1] == blocks("docs/acting.md", "text")[0].split("\n\n")[1]

"""The manual's workflow for a pull request, run step by step against the example agent."""

import os
import re
import shutil
import socket
import subprocess
import sysconfig

import pytest
import yaml

from tests.manual.pages import CHECKOUT, blocks

WORKFLOW = blocks("docs/gating.md", "yaml")[-1]
AGENT = (CHECKOUT / "src/proofboard/example_agent.py").read_text()


def on_free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        ports = {"8765": one.getsockname()[1], "8766": other.getsockname()[1]}
    return re.sub("876[56]", lambda port: str(ports[port[0]]), WORKFLOW)


def test_it_passes_actionlint():
    if not shutil.which("actionlint") and "GITHUB_ACTIONS" not in os.environ:
        pytest.skip("actionlint is not on the PATH. The Test workflow installs it.")
    done = subprocess.run(["actionlint", "-"], input=WORKFLOW, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on the PATH.")
@pytest.mark.parametrize(
    ("skill", "code", "summary"),
    [
        ("hours_worked", 0, "### Passes: pull-request"),
        ("str", 3, "| timesheet-hours | 3 of 3 | 0 of 3 | worse |"),
    ],
)
def test_its_steps_write_the_comparison_and_fail_an_agent_that_lost_a_skill(tmp_path, skill, code, summary):
    for side, source in {"old": AGENT, "new": AGENT.replace(": hours_worked,", f": {skill},")}.items():
        (tmp_path / side).mkdir()
        (tmp_path / side / "agent.py").write_text(source)
    shutil.copy(CHECKOUT / "data/suites/work-samples.yaml", tmp_path / "old/suite.yaml")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "GITHUB_STEP_SUMMARY": "summary.md", "no_proxy": "*"}
    # The steps before these fetch the two branches, Python and Proofboard.
    steps = yaml.safe_load(on_free_ports())["jobs"]["gate"]["steps"][4:]
    done = [
        subprocess.run(["bash", "-ec", step["run"]], cwd=tmp_path, env=env, capture_output=True, text=True)
        for step in steps
    ]
    assert [each.returncode for each in done] == [0, code], [each.stderr for each in done]
    assert summary in (tmp_path / "summary.md").read_text()

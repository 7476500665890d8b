import subprocess
import sys

import pytest

from proofboard.agents.logs import junit as reader
from tests.agents.logs.harnesses import case, junit, write
from tests.trials import suite

JOBS = """
import pytest

@pytest.fixture
def untidy():
    yield
    raise OSError

def test_passes(record_property): record_property("tokens", 100)
def test_fails(): assert False
def test_is_skipped(): pytest.skip()
def test_fails_twice(untidy): assert False
"""


@pytest.mark.slow
def test_pytests_own_report(agent, fitness, refusal, tmp_path):
    write(tmp_path / "test_jobs.py", JOBS)
    subprocess.run([sys.executable, "-m", "pytest", "--junitxml=a.xml"], cwd=tmp_path, capture_output=True)
    assert "Name it with --agent" in refusal(tmp_path / "a.xml")
    row = agent(tmp_path / "a.xml", "--agent=mine")
    assert (row["passed"], row["trials"], row["means"]["tokens"]) == (1, 4, "100")
    assert "No reason is known" not in fitness(tmp_path / "a.xml", "--agent=mine").stderr


@pytest.mark.parametrize(
    ("log", "passed", "retried"),
    [
        pytest.param(junit(*[case()] * 3), 3, None, id="one test three times"),
        pytest.param(junit(*[case()] * 3, suite='name="pytest" tests="3"'), 3, None, id="and in pytest"),
        pytest.param(junit(*[case()] * 3, suite='name="pytest" tests="1"'), 1, 2, id="pytest's reruns"),
        pytest.param(junit(case(inner="<flakyFailure/><flakyError/>")), 1, 2, id="Surefire, flaky"),
        pytest.param(junit(case(inner="<failure/>" + "<rerunFailure/>" * 2)), 0, 2, id="Surefire, failing"),
        pytest.param(junit(*(case(f"sum[a-{n}-3]") for n in (1, 2, 3))), 3, None, id="pytest-repeat"),
    ],
)
def test_three_attempts_at_one_test(agent, log, passed, retried):
    row = agent(log)
    assert (row["passed"], row["trials"], row.get("retried"), row["unmeasured"]) == (passed, 3, retried, [])


@pytest.mark.parametrize(
    "ids", ["1-2 2-2", "1-3 2-3", "1-3 2-3 3-3 1-4 2-4 3-4", "0-3 1-3 2-3 3-3", "1-3 2-3 3-3 a"]
)
def test_parameters_that_only_look_like_repeats_are_tasks(agent, ids):
    names = [f"test_add[{each}]" for each in ids.split()]
    assert agent(junit(*map(case, names)))["unmeasured"] == sorted(names)


def test_a_suite_settles_whether_numbers_are_repeats_and_a_guess_is_told(agent, fitness, tmp_path):
    pair, three = ([f"add[{n}-{most}]" for n in range(1, most + 1)] for most in (2, 3))
    assert "'add[1-3]' were taken for repeats of one task, 'add'" in fitness(junit(*map(case, three))).stderr
    assert agent(junit(*map(case, pair)), same_suite=True)["unmeasured"] == ["add"]
    write(tmp_path / "suite.yaml", suite() | {"tasks": [{"id": name} for name in three]})
    assert agent(junit(*map(case, three)), same_suite=True)["unmeasured"] == three


def test_the_same_report_twice_is_a_duplicate(refusal):
    assert "duplicate" in refusal(junit(case()), junit(case()))


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (
            '<!DOCTYPE testsuite [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><testsuite>&b;</testsuite>',
            "document type",
        ),
        ('<!DOCTYPE other [<!ENTITY a SYSTEM "a.txt">]>\n<testsuite>&a;</testsuite>', "document type"),
        (junit("<a>" * 200), "limit of 100 levels"),
        (junit(case(), case())[:-20], ":4: invalid: This is not whole XML"),
        (junit(case(), case().replace('"2"', '"-2"')), ":4: invalid: '-2' is below 0"),
        (junit(), "no rows"),
    ],
    ids=range(6),
)
def test_a_bad_report_is_refused(refusal, log, words):
    assert words in refusal(log)


@pytest.mark.parametrize("limit", ["MOST_TAGS", "MOST_ATTRIBUTES"])
def test_a_report_past_a_limit_is_refused(refusal, monkeypatch, limit):
    monkeypatch.setattr(reader, limit, 3)
    assert "limit of 3" in refusal(junit(case()))

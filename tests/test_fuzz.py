"""Any input gives a result or a refusal, and never another error. FUZZ_EXAMPLES=5000 searches for longer."""

import json
import os
import re
import tempfile
from contextlib import suppress
from datetime import date
from fractions import Fraction
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from proofboard.agents.logs import LogOptions, read_logs
from proofboard.engine.replay import replay
from proofboard.evidence.certificates import read_certificate
from proofboard.evidence.ledger import Seal, ledger_text, read_ledger
from proofboard.evidence.suites import read_suite
from proofboard.evidence.trials import read_records
from proofboard.files.numbers import read_number
from proofboard.files.problems import Refused, Unreadable
from proofboard.files.scalars import read_date
from proofboard.files.yaml_reader import parse_yaml
from proofboard.monitor.leaderboard_md import read_settings
from proofboard.monitor.log import read_session_log
from proofboard.site.data import write_data_files
from proofboard.site.gate import audit
from proofboard.sources import Choices, read_sheet
from proofboard.sources.published import File
from proofboard.tables import Format, Selection, read_table
from tests.agents.test_logs import inspect_log, tau2_log, tau_bench_log
from tests.boards import Board, hold, methodology, model, result, results, statement
from tests.monitor.watched import row
from tests.sources.north import RESULTS
from tests.trials import lines, suite, trials

pytestmark = pytest.mark.slow

fuzzed = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "40")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

VALUES = [
    *("", " ", "0", "-0", "-1", "1", "100", "1e400", "1e-400", "0e400", "1,5", "1,000", "9" * 99, "²", "٣"),
    *("NaN", "null", "true", "0001-01-01", "9999-12-31", "2026-02-30", "=1+1", " -x", "é", "a\nb", "a\rb"),
    *("😀", "\u2028", "\ud800", "\0", "atlas", "coding", "north", "overall", "../x", "index.html", "high"),
    *("https://north.example/a b", "https://[", "https://north.example/%", "https://north.example\\@x/"),
]
MARKS = [*"{}[]\"',;:|\t\n\r#&*!<>-\\%`", "\ufeff", "&a ", "*a", "<<: ", "---\n", "<![", "<td>", "&#x110000;"]
FIELDS = Selection(("model", "score"))
CHORES = json.dumps(suite())


@st.composite
def edits_of(draw, sample):
    """The sample, with a few words or marks replaced, added or lost."""
    pieces = re.findall(r"[\w.-]+|.", sample, re.DOTALL)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(pieces)))
        pieces[at : at + draw(st.integers(0, 2))] = [draw(st.sampled_from(VALUES + MARKS))]
    return "".join(pieces).encode(errors="replace").decode()


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@st.composite
def changes_of(draw, document):
    """The document, still well formed, with one value replaced."""
    changed = json.loads(json.dumps(document))
    node, key = draw(st.sampled_from(list(places(changed))))
    node[key] = draw(st.sampled_from([*VALUES, None, True, 3, 1e300, [], {}, [[1]], {"a": {}}]))
    return changed


def read_trials(text):
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "helper.log")
        log.write_bytes(text.encode())
        chores = read_suite(parse_yaml(CHORES, "suite"), "suite").suite
        return read_records(read_logs([log], LogOptions()), chores)


def read_sessions(text):
    return read_session_log(text.encode(), "log")


def imported(kind):
    return lambda text: list(read_table(text, "file", FIELDS, kind))


SESSION = row(1, cost_usd=1.5, value=3, latency_seconds=[1, 2], safety_violations=0, agent_id="helper")
SAMPLES = {
    "date": (read_date, "Mon, 5 January 2026 10:00"),
    "suite": (lambda text: read_suite(parse_yaml(text, "suite"), "suite"), yaml.safe_dump(suite())),
    "ledger": (read_ledger, ledger_text([Seal("r1", "a", "1.0", "b", None, None)])),
    "certificate": (lambda text: read_certificate(text, "c"), '{"format":"1","time":"2026-01-01T12:00:00Z"}'),
    "csv": (imported(Format.CSV), RESULTS),
    "html": (imported(Format.HTML), '<table><tr><th>model<th>score<tr><td colspan="1">a<td>1</table>'),
    "markdown": (
        imported(Format.MARKDOWN),
        "# A\n\n| model | score |\n|--|--|\n| **a** <b>c</b> | [1](x) |\n",
    ),
    "json": (imported(Format.JSON), '[{"model": "a", "score": 1.5}]'),
    "yaml": (imported(Format.YAML), '- &a {model: "a\\u00e9", score: !!str 1.5}\n- {<<: *a}\n'),
    "first sheet": (
        lambda text: read_sheet([File("sheet", text.encode(), None, "")], "sheet", Choices(skipped=["cost"])),
        RESULTS,
    ),
    "trials": (read_trials, lines(trials("helper", "PF"))),
    "trials in CSV": (read_trials, "agent,task,passed,tokens,usd\nhelper,sum,yes,10,0.5\n"),
    "run log": (read_sessions, lines([SESSION])),
    "run log in CSV": (read_sessions, ",".join(row(1)) + ",cost_usd\n2025-01-01 10:00,s1,3,2,0.5\n"),
    "LEADERBOARD.md": (
        lambda text: read_settings(text, "spec"),
        re.sub(
            r" *# [A-Za-z][a-z ].*",
            "",
            files("proofboard.monitor").joinpath("template.md").read_text("utf-8"),
        ),
    ),
}


@pytest.mark.parametrize("name", SAMPLES)
@fuzzed
@given(data=st.data())
def test_an_edited_file_is_read_or_refused(name, data):
    read, sample = SAMPLES[name]
    assert read(sample)
    with suppress(Refused, Unreadable):
        read(data.draw(edits_of(sample)))


@pytest.mark.parametrize(
    ("read", "log"),
    [
        pytest.param(read_trials, inspect_log(), id="Inspect"),
        pytest.param(read_trials, tau_bench_log(), id="tau-bench"),
        pytest.param(read_trials, tau2_log(), id="tau2"),
        pytest.param(read_trials, trials("helper", "PF", trial=None, error=None), id="trials"),
        pytest.param(read_sessions, SESSION, id="session"),
    ],
)
@fuzzed
@given(data=st.data())
def test_a_log_with_a_value_of_any_kind_is_read_or_refused(read, log, data):
    assert read(json.dumps(log))
    with suppress(Refused):
        read(json.dumps(data.draw(changes_of(log))))


@fuzzed
@given(st.text("0123456789.,-+e '", max_size=8))
def test_a_number_that_is_read_has_one_exact_spelling(typed):
    with suppress(Unreadable):
        number = read_number(typed)
        assert Fraction(read_number(number)) == Fraction(number)


@fuzzed
@given(st.dates(date(1990, 1, 1), date(2099, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%b %d, %Y"]))
def test_a_date_in_any_plain_spelling_is_that_date(day, spelling):
    assert read_date(day.strftime(spelling)) == day


@fuzzed
@given(st.lists(st.text('ab,;|"{', min_size=1), min_size=1), st.sampled_from(",;\t|"))
def test_quoted_cells_come_back_as_they_were(cells, by):
    rows = ["1" + by + '"{}"'.format(cell.replace('"', '""')) for cell in cells]
    table = read_table("\n".join([f"model{by}score", *rows]), "file", FIELDS, Format.CSV)
    assert table.columns["score"] == cells


@fuzzed
@given(data=st.data())
def test_whatever_the_evidence_reader_accepts_is_published_and_passes_the_audit(data):
    with tempfile.TemporaryDirectory() as scratch:
        scaled = {"errands": {"scale": {"worst": "900", "best": "0"}}}
        board = Board(scratch, tests=scaled).release(
            *(model("atlas", settings=["low", "high"]), model("birch"), hold("birch")),
            *results("atlas", 50, setting="high", vision=None),
            result("atlas", "errands", 7, stderr="1", cost_usd="2"),
            statement("north", "fallback_off"),
        )
        release = yaml.safe_load((board.root / "evidence_releases/r1.yaml").read_bytes())
        assert not board.problems()
        choices = {
            "evidence_releases/r1.yaml": release,
            "data/methodology/1.0.yaml": methodology(tests=scaled),
        }
        path = data.draw(st.sampled_from(sorted(choices)))
        board.write(path, json.dumps(data.draw(changes_of(choices[path]))))
        if not board.problems():
            folder, site = board.load(), Path(scratch, "site")
            write_data_files(site, folder, replay(folder.evidence))
            assert audit(site, ["r1"]) == {"r1": 0}


@pytest.mark.parametrize(
    ("kind", "page"),
    [
        (Format.HTML, "<![ x]><table><tr><th>model<th>score<tr><td>a<![b]><td>1</table>"),
        (Format.MARKDOWN, "| model | score |\n|-|-|\n| *a* | 1 |\n| <![b]> | 2 |\n"),
    ],
)
def test_a_broken_marked_section_does_not_hide_the_table(kind, page):
    assert imported(kind)(page)[0].fields == {"model": "a", "score": "1"}

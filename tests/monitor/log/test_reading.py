import json
from decimal import Decimal

import pytest

from proofboard.monitor.log import append_rows, open_index, read_session_log, read_time
from proofboard.monitor.rules.sessions import Session
from tests.monitor.watched import day, row

WHOLE = row(1, 90, cost_usd=1.4, latencies=[30.5, 12.1])
SESSION = Session(read_time(day(1)), "s1", 100, 90, cost_usd=Decimal("1.4"), latencies=[12.1, 30.5])
HEADER = ",".join(WHOLE)


def read(*lines, encoding="utf-8"):
    text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    return read_session_log(text.encode(encoding), "log")


def test_a_log_that_was_rotated_under_its_writer_is_read_past_its_zeros():
    assert read("\0" * 64 + json.dumps(WHOLE), "").sessions("default") == [SESSION]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "lines",
    [
        [WHOLE],
        ["```json", "// exported", WHOLE, "```"],
        ["", json.dumps(WHOLE) + "\r", ""],
        [{key.upper(): str(value) for key, value in WHOLE.items()}],
        [HEADER, f'{day(1)},s1,100,90,1.40,"[30.5, 12.1]"'],
        [HEADER.replace(",", ";"), f"{day(1)};s1;100;90;1,40;30,5 12,1"],
    ],
)
def test_a_session_reads_the_same_however_it_was_saved(lines, encoding):
    log = read(*lines, encoding=encoding)
    assert (log.sessions("default"), log.problems) == ([SESSION], [])


@pytest.mark.parametrize("typed", ["2025-01-02", "2025-01-02T02:00+02:00", 1735776000, 1735776000000])
def test_a_time_may_have_any_zone_or_be_unix_time(typed):
    assert read(WHOLE | {"timestamp": typed}).sessions("default") == [SESSION]


def test_a_later_row_updates_only_its_own_fields_and_cannot_lower_violations():
    log = read(WHOLE | {"safety_violations": 2}, {"session_id": "s1", "value": 5, "safety_violations": 0})
    assert log.sessions("default") == [SESSION._replace(value=5, safety_violations=2)]


def test_a_no_break_space_makes_no_second_agent():
    assert list(read(row(1, agent_id="a b"), row(2, agent_id="a\xa0b")).agents) == ["a b"]


def test_two_agents_may_use_the_same_session_id():
    assert list(read(WHOLE, WHOLE | {"agent_id": "other"}).agents) == ["default", "other"]


@pytest.mark.parametrize(
    "bad",
    ['{"timestamp": "20', "[" * 100_000, {"session_id": "x"}, row(2, 101), row(2, -1), row(2, timestamp="?")],
    ids=range(6),
)
def test_an_unusable_row_is_skipped_and_reported(bad):
    log = read(bad, WHOLE)
    assert (log.sessions("default"), log.skipped_rows, log.problems[0].line) == ([SESSION], 1, 1)


def test_a_row_written_straight_after_a_torn_one_is_kept():
    log = read('{"timestamp": "20' + json.dumps(WHOLE))
    assert (log.sessions("default"), log.skipped_rows) == ([SESSION], 1)


def test_a_torn_quote_in_a_csv_swallows_no_later_row():
    log = read(HEADER, f'{day(0)},s0,1,1,1,"[3', f"{day(1)},s1,100,90,1.4,30.5 12.1")
    assert (log.sessions("default"), log.skipped_rows) == ([SESSION], 1)


@pytest.mark.parametrize("bad", [{"value": "much"}, {"value": float("nan")}, {"safety_violations": 0.5}])
def test_a_bad_optional_field_leaves_the_rest_of_its_row(bad):
    log = read(WHOLE | bad)
    assert (log.sessions("default"), log.skipped_rows, log.ignored_fields) == ([SESSION], 0, 1)


def test_a_brace_in_a_cell_does_not_make_a_csv_json():
    log = read("timestamp,session_id,tasks_attempted,tasks_completed,note\n2025-01-01,{s1},3,2,{}\n")
    assert ([session.session_id for session in log.sessions("default")], log.problems) == (["{s1}"], [])


def read_numbers(*rows, separator=";"):
    header = "timestamp;session_id;tasks_attempted;tasks_completed;cost_usd"
    lines = [header, *(f"2026-05-04;s{at};{each}" for at, each in enumerate(rows))]
    log = read(*(line.replace(";", separator) for line in lines))
    sessions = log.agents.get("default", {}).values()
    found = [(each.tasks_attempted, each.tasks_completed, str(each.cost_usd)) for each in sessions]
    return found, [problem.line for problem in log.problems if "ambiguous" in problem.cause]


@pytest.mark.parametrize(
    ("separator", "rows", "found", "ambiguous"),
    [
        (";", ["2.000;1.000;12,5", "20;20;1.400"], [(2000, 1000, "12.5"), (20, 20, "None")], [3]),
        (",", ['2.000;1.250;"1.234,50"'], [(2000, 1250, "1234.50")], []),
        ("\t", ["2.000;1.000;12", "20;20;1.400"], [(20, 20, "None")], [2, 3]),
        (";", ["20.0;19.0;0.125", "20;20;1.400"], [(20, 19, "0.125"), (20, 20, "1.400")], []),
        (",", ["20.000;19.000;1.400"], [(20, 19, "1.400")], []),
    ],
)
def test_a_point_that_may_group_thousands_is_settled_or_reported(separator, rows, found, ambiguous):
    assert read_numbers(*rows, separator=separator) == (found, ambiguous)


def test_what_is_added_to_a_log_with_decimal_commas_reads_back_whole_and_by_its_index(tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text(f"{HEADER.replace(',', ';')}\n{day(0)};s0;2.000;1.000;12,5;\n")
    with open_index(path):
        append_rows(path, [WHOLE | {"cost_usd": 1.234}])
    log = read_session_log(path.read_bytes(), "log")
    with open_index(path) as index:
        assert [index.find("default", each) for each in ("s0", "s1")] == log.sessions("default")
    assert (log.sessions("default")[1], log.problems) == (SESSION._replace(cost_usd=Decimal("1.234")), [])


def test_names_in_a_code_page_are_not_joined_in_silence():
    rows = (json.dumps(row(1, agent_id=name), ensure_ascii=False) for name in ("Иван", "Анна"))
    assert ["not UTF-8" in each.cause for each in read(*rows, encoding="cp1251").problems] == [True] * 2


@pytest.mark.parametrize("above", ["# note\n" * 15, "\n" * 15, 'sion_id": "s0"}\n', "INFO "])
def test_json_lines_are_found_below_what_is_no_row(above):
    assert read(above + json.dumps(WHOLE)).sessions("default") == [SESSION]


def test_an_accent_written_apart_makes_no_second_agent():
    assert list(read(row(1, agent_id="caf\xe9"), row(2, agent_id="cafe\u0301")).agents) == ["caf\xe9"]

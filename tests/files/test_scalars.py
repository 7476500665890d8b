from datetime import date

import pytest

from proofboard.engine.decode import decode_methodology
from proofboard.files.numbers import read_number, read_value
from proofboard.files.problems import Unreadable
from proofboard.files.scalars import read_date, read_exact


def test_a_name_cannot_start_a_line_of_its_own():
    assert read_exact(" 4.10\nSigned by nobody\n") == "4.10 Signed by nobody"


def scaled(worst, best):
    test = {"id": "t", "name": "T", "version": "1", "evaluator": "e", "scale": {"worst": worst, "best": best}}
    evaluator = {"id": "e", "name": "E", "publishes_at": []}
    document = {"version": "1", "score_name": "S", "evaluators": [evaluator], "parts": [], "tests": [test]}
    return decode_methodology(document).tests["t"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *((typed, "71.2") for typed in ("71.2", "71.2%", "71.2 %", "71,2", "71,2\xa0%", " +071.2 ")),
        ("71.20", "71.20"),
        ("7.12e1", "7.12e1"),
        (".5", "0.5"),
        ("1,400", "1.400"),
        *((typed, None) for typed in ("", "NULL", "~", "-", "n/a", "N/A")),
    ],
)
def test_a_value_keeps_its_digits_however_it_is_typed(typed, read):
    assert read_value(typed, scaled("0", "100")) == read


def test_the_range_settles_a_comma_or_it_is_refused():
    assert read_value("1,400", scaled("1000", "2000")) == "1400"
    with pytest.raises(Unreadable, match=r"1\.400 or 1400"):
        read_value("1,400", scaled("0", "2000"))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1,400.5", "1400.5"),
        ("1.400,5", "1400.5"),
        ("1,400,000", "1400000"),
        ("0,400", "0.400"),
        ("−2", "-2"),
    ],
)
def test_separators_with_one_reading_are_read(typed, read):
    assert read_number(typed) == read


@pytest.mark.parametrize(
    "typed", ["", ".", "inf", "1:30", "0x10", "1_0", "1/2", "1,2,3", "7 1", "٣", "1e-999999999", "9" * 101]
)
def test_what_is_not_a_plain_number_is_refused(typed):
    with pytest.raises(Unreadable):
        read_number(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-13", "2026/3/13", "2026.03.13", "20260313", "13/03/2026", "3/13/2026", "13.3.2026"),
        *("13 March 2026", "Mar 13, 2026", "13-MAR-2026", "Friday, March 13th, 2026", "13th of March 2026"),
        *(
            "2026-03-13T23:30:00-08:00",
            "2026-03-13 00:00:00",
            "2026-03-13T23:59:60Z",
            "2026年3月13日",
            "13 Marc 2026",
        ),
    ],
)
def test_a_date_with_one_reading_is_read(typed):
    assert read_date(typed) == date(2026, 3, 13)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "01/03/2026",
            "1.3.2026",
            "13/03/26",
            "2026-02-30",
            "2026-13-01",
            "2026/13/1",
            "May 2026",
            "13 March",
        ),
        *(
            "2026-W11",
            "201212",
            "May 2026 at 12",
            "2026 May Friday",
            "13-14 March 2026",
            "2026-03-13T10:00EST",
        ),
    ],
)
def test_a_date_is_never_guessed(typed):
    with pytest.raises(Unreadable):
        read_date(typed)

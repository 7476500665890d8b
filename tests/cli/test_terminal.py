"""Tables in a terminal of a given width."""

import sys

import click
import pytest

from proofboard.cli.terminal import say_table

COLUMNS = ["Rank", "Agent", "Composite", "Success", "Cost eff.", "Run"]
ROWS = [
    ["1", "a-made-up-agent-with-a-longer-name", "80.0", "0.900", "0.512", "Unverified live run"],
    ["", "Reference — Steady 模型", "at least 53.7", "0.667", "0.900", "◐ Simulated run"],
]


@pytest.mark.parametrize("width", [45, 60, 80, 95, 100, 200])
def test_a_table_fits_and_breaks_no_word_or_number(capsys, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    say_table(COLUMNS, ROWS, right={"Rank", "Composite", "Success", "Cost eff."})
    printed = click.unstyle(capsys.readouterr().out)
    assert max(map(len, printed.splitlines())) <= width
    assert {word for row in ROWS for cell in row for word in cell.split()} <= set(printed.split())
    assert "at least 53.7" in printed
    assert ("───" in printed) == (width >= 95)

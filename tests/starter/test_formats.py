import json
import random
from decimal import ROUND_HALF_UP, Decimal
from functools import partial

import pytest
from openpyxl import Workbook

from tests.boards import run
from tests.starter.started import figures
from tests.tables.samples import SUFFIXES, saved_as


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_board_starts_from_every_format(tmp_path, suffix):
    file, root = tmp_path / f"results.{suffix}", tmp_path / "board"
    file.write_text(saved_as(suffix))
    started = run("init", root, "--from", file, "--url", "https://north.example/results")
    assert started.exit_code == 0, started.output
    assert "1 Atlas 2 60.75" in " ".join(run("board", "--root", root).stdout.split())
    assert run("import", "results", "--file", file, "--check", "--root", root).exit_code == 0


def wide_table():
    """100 models under 30 columns, some of which would each raise a question."""
    draw = random.Random(0)
    return [
        {"Rank": str(at), "Model": f"Model {at}", "Elo": str(1500 - at), "Errors": str(at % 7)}
        | {f"Test {test}": f"{draw.uniform(20, 90):.1f}" for test in range(1, 27)}
        for at in range(1, 101)
    ]


def start_wide(folder, suffix):
    file, root = folder / f"wide.{suffix}", folder / suffix
    if suffix == "xlsx":
        book, rows = Workbook(), wide_table()
        book.active.append(list(rows[0]))
        for row in rows:
            book.active.append([cell if name == "Model" else float(cell) for name, cell in row.items()])
        book.save(file)
    else:
        file.write_text(saved_as(suffix, wide_table()))
    wanted = ("--test", "Test 3", "--test", "Test 11", "--test", "Test 26")
    started = run("init", root, "--from", file, "--url", "https://north.example/results", *wanted)
    assert "Models: 100. Tests: 3." in started.stdout, started.output
    return root


def expected_figures():
    totals = {row["Rank"]: sum(Decimal(row[f"Test {test}"]) for test in (3, 11, 26)) for row in wide_table()}
    rounded = partial(Decimal.quantize, exp=Decimal("0.01"), rounding=ROUND_HALF_UP)
    return {f"model-{at}": str(rounded(total / 3)) for at, total in totals.items()}


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["xlsx", "md", "html", "json"])
def test_three_of_thirty_columns_give_the_same_board_from_any_format(tmp_path, suffix):
    assert figures(start_wide(tmp_path, suffix)) == expected_figures()


@pytest.mark.slow
def test_three_of_thirty_columns_become_a_site_in_two_commands(tmp_path):
    root = start_wide(tmp_path, "csv")
    assert run("build", "--root", root).exit_code == 0
    board = json.loads((root / "_site/api/v1/board.json").read_text())
    assert {row["model"]: row["figure"] for row in board["views"]["overall"]} == expected_figures()

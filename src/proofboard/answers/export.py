"""A view's table for a README, a paper or a spreadsheet. It says what the page says, cell for cell."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from proofboard.answers.escaping import LATEX_CHARACTER, csv_cell, github_text, latex_text
from proofboard.answers.timeline import Timeline
from proofboard.answers.view import view_answer, view_table
from proofboard.engine.canonical import Json
from proofboard.engine.ranking import Status
from proofboard.engine.records import FALLBACK_LABEL
from proofboard.engine.replay import Board
from proofboard.engine.views import CUSTOM, View

# LaTeX does not break a table, so rows past the foot of the page would be lost.
_ROWS_ON_A_PAGE = 32
# Nor does it break a heading. This takes whole words, up to 14 characters at a time.
_HEADING_LINE = re.compile(r"\S.{0,13}(?!\S)|\S+")


class _Cell(NamedTuple):
    """`words` stand before the value, as "at least" does, or in its place."""

    value: str = ""
    words: str = ""
    error: str = ""
    best: bool = False


class _Column(NamedTuple):
    heading: str
    cells: list[_Cell]
    numeric: bool = True


class _Table(NamedTuple):
    rows: Sequence[Json]
    figures: _Column
    others: list[_Column]
    bound: str
    release: str
    caption: str

    @property
    def columns(self) -> list[_Column]:
        ranks = _Column("Rank", [_Cell(str(row["rank"] or "")) for row in self.rows])
        names = _Column("Model", [_Cell(_name(row)) for row in self.rows], numeric=False)
        return [ranks, names, self.figures, *self.others]


def export_answer(timeline: Timeline, query: Json) -> Json:
    """A view's query, with `format`, the board's `title`, the `models` on screen in order, and `price`."""
    told = view_answer(timeline, query)
    if "refusal" in told:
        return {"text": None}
    by_id = {row["id"]: row for row in told["rows"]}
    rows = [by_id[model] for model in query["models"]]
    board = timeline.board(told["outline"]["release"])
    table = _table(told, rows, board, query["title"], priced=query["price"])
    return {"text": _WRITERS[query["format"]](table)}


def exported(timeline: Timeline, board: Board, view: View, form: str, title: str) -> str:
    """The whole of `view`, as `markdown`, `latex` or `csv`."""
    told: Json = {"id": view.id} | view_table(timeline, board, view, board.rows(view))
    return _WRITERS[form](_table(told, told["rows"], board, title, priced=False))


def _table(told: Json, rows: Sequence[Json], board: Board, title: str, *, priced: bool) -> _Table:
    others = [_prices(rows)] if priced else []
    if not told["sole"]:
        others += [_results(test, at, rows) for at, test in enumerate(told["tests"])]
    others += [_unscored(about, at, rows) for at, about in enumerate(told["unscored"])]
    figures = _Column(_figures_heading(told), [_figure(told, row) for row in rows])
    bound = "at most" if told["lowest_best"] else "at least"
    caption = " ".join(_caption(told, rows, board, title, bound))
    return _Table(rows, figures, others, bound, board.release.id, caption)


def _caption(told: Json, rows: Sequence[Json], board: Board, title: str, bound: str) -> Iterator[str]:
    release = f"Release {board.release.id} ({board.effective.isoformat()})"
    yield f"{release} of {title}, methodology {board.methodology.version}."
    if told["id"] == CUSTOM:
        yield f"Custom weights, not the {board.methodology.score_name}:"
    yield told["about"]
    if len(rows) < len(told["rows"]):
        yield f"{len(rows)} of {len(told['rows'])} models: ranks and bests are those of the whole board."
    yield "The best of each scored column is in bold."
    statuses = {row["status"] for row in rows}
    if Status.AT_LEAST in statuses:
        yield f"A figure with “{bound}” lacks a test, so it has no rank and is never marked the best."
    if Status.HELD in statuses:
        yield "A held model has no figures while its hold stands."


def _name(row: Json) -> str:
    return f"{row['name']} {FALLBACK_LABEL}" if row["fallback"] else str(row["name"])


def _status(row: Json) -> str:
    return "self_reported" if row.get("self_reported") else str(row["status"])


def _heading(name: str, *notes: str | None) -> str:
    return f"{name} ({', '.join(filter(None, notes))})" if any(notes) else name


def _figures_heading(told: Json) -> str:
    if not told["own_unit"]:
        return _heading(
            "Custom weights" if told["id"] == CUSTOM else told["name"], f"out of {told['out_of']}"
        )
    name = told["tests"][0]["name"] if told["sole"] else told["name"]
    return _heading(name, "lower is better" if told["lowest_best"] else None)


def _figure(told: Json, row: Json) -> _Cell:
    if row["status"] == Status.HELD:
        return _Cell(words="held")
    sole = _result(row["cells"][0]) if told["sole"] else _Cell()
    if row.get("self_reported"):
        return sole._replace(words="self-reported")
    if row["value"] is None:
        return _Cell(words=row.get("instead", "early results"))
    return _Cell(row["value"], row["bound"], sole.error, best=row["rank"] == 1)


def _results(test: Json, at: int, rows: Sequence[Json]) -> _Column:
    unit = "lower is better" if test["lowest_best"] else test["shown_in"] or test["range"]
    cells = [_result(row["cells"][at]) if "cells" in row else _Cell() for row in rows]
    return _Column(_heading(test["name"], unit), cells)


def _result(cell: Json) -> _Cell:
    if "gap" in cell:
        return _Cell(words="missing")
    errors = (cell["stderr"] and f"± {cell['stderr']}", cell.get("interval") and f"({cell['interval']})")
    return _Cell(cell["value"], error=" ".join(filter(None, errors)), best=cell["best"])


def _unscored(about: Json, at: int, rows: Sequence[Json]) -> _Column:
    cells = (row["unscored"][at] if "unscored" in row else None for row in rows)
    texts = [_Cell(cell["text"] if cell else "") for cell in cells]
    return _Column(_heading(about["name"], "not scored"), texts, about["numeric"])


def _prices(rows: Sequence[Json]) -> _Column:
    cells = [_Cell(row["price"]["dollars"]) if row["price"] else _Cell(words="unknown") for row in rows]
    return _Column(_heading("Price", "US$ for 1M tokens", "not scored"), cells)


def _printed(table: _Table, escape: Callable[[str], str], bold: str) -> list[list[str]]:
    def printed(cell: _Cell) -> str:
        value = bold % escape(cell.value) if cell.best else escape(cell.value)
        return " ".join(filter(None, (cell.words, value, escape(cell.error))))

    columns = (map(printed, column.cells) for column in table.columns)
    return [list(row) for row in zip(*columns, strict=True)]


def _markdown(table: _Table) -> str:
    headings = [github_text(column.heading) for column in table.columns]
    rows = _printed(table, github_text, "**%s**")
    alignments = ["---:" if column.numeric else ":---" for column in table.columns]
    lines = [f"| {' | '.join(row)} |" for row in (headings, alignments, *rows)]
    return "\n".join([*lines, "", github_text(table.caption), ""])


def _latex(table: _Table) -> str:
    """It needs no package. With booktabs it has finer rules, and with graphicx it shrinks to fit."""
    stacks = [_stacked(column) for column in table.columns]
    cells = _printed(table, latex_text, r"\textbf{%s}")
    headings, *rows = (" & ".join(row) + r" \\" for row in (stacks, *cells))
    alignments = "".join("r" if column.numeric else "l" for column in table.columns)
    pages = []
    for start in range(0, len(rows) or 1, _ROWS_ON_A_PAGE):
        caption = latex_text(f"Release {table.release}, continued." if start else table.caption)
        body = [headings, r"\midrule", *rows[start : start + _ROWS_ON_A_PAGE]]
        lines = [
            r"\begin{table}[htbp]",
            r"\centering",
            *([LATEX_CHARACTER] if any(r"\boardchar" in line for line in (caption, *body)) else []),
            "".join(rf"\providecommand{{\{rule}rule}}{{\hline}}" for rule in ("top", "mid", "bottom")),
            r"\providecommand{\resizebox}[3]{#3}% Load graphicx, and a wide table shrinks to fit.",
            rf"\caption[{{Release {latex_text(table.release)}}}]{{{caption}}}\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{alignments}}}",
            r"\toprule",
            *body,
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
        ]
        pages.append("\n".join(lines) + "\n")
    return "\\clearpage\n".join(pages)


def _stacked(column: _Column) -> str:
    lines = r"\\".join(map(latex_text, _HEADING_LINE.findall(column.heading)))
    return rf"\shortstack[{'r' if column.numeric else 'l'}]{{{lines}\strut}}"


def _csv(table: _Table) -> str:
    """A number stands alone in its cell. Bounds, errors and marks have columns of their own."""
    ranks, names, figures, *others = table.columns
    statuses = list(map(_status, table.rows))

    def figures_of(status: str) -> list[str]:
        return [
            cell.value if own == status else "" for cell, own in zip(figures.cells, statuses, strict=True)
        ]

    def values(column: _Column) -> list[str]:
        return [column.heading, *(cell.value for cell in column.cells)]

    def errors(column: _Column) -> list[list[str]]:
        told = [cell.error for cell in column.cells]
        return [[f"{column.heading}: error", *told]] if any(told) else []

    def best_in(at: int) -> str:
        return "; ".join(column.heading for column in (figures, *others) if column.cells[at].best)

    columns = [values(ranks), values(names), ["Status", *statuses]]
    columns.append([figures.heading, *figures_of(Status.RANKED)])
    for status, words in ((Status.AT_LEAST, table.bound), ("self_reported", "self-reported")):
        if any(apart := figures_of(status)):
            columns.append([f"{figures.heading}: {words}", *apart])
    columns += errors(figures)
    for column in others:
        columns += [values(column), *errors(column)]
    columns.append(["Best in", *map(best_in, range(len(statuses)))])
    columns.append(["Release", *(table.release for _ in statuses)])
    return "".join(",".join(map(csv_cell, row)) + "\n" for row in zip(*columns, strict=True))


_WRITERS = {"markdown": _markdown, "latex": _latex, "csv": _csv}

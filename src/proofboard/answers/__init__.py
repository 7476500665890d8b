"""What the pages ask the engine, and its answers: figures and words, ready for JSON.

Pages draw an answer as it is and compute nothing. To add a kind of question, write a function from
the `Timeline` and the query to JSON, and name it in `queries`.

    check                    the comparison that must pass before anything is answered
    timeline                 every board, with what several answers share
    queries                  each kind of question, and the ones worth keeping
    view, receipt, release   the board, a model's page, a changelog entry
    columns, news            the board's columns and prices, and what changed
    compare, charts          models side by side, and what the charts draw
    ground                   rankings on the tests that some models share
    one_test, coverage       a test's page, the coverage page
    fitness, runs            the fitness pages, and what releases say of runs
    versus                   two runs of one suite, task by task
    results, standings       one result and one row, as every page tells them
    fact_sheet, sums         a model's facts, and a sum that adds up as printed
    units                    what a view's figures are measured in
    export, escaping         a view as Markdown, LaTeX or CSV, and users' text kept as text
    age, proposal            how old the evidence is, and whether a revision's source will do
    withheld                 free text that may quote a held model's figure
"""

__all__ = [
    "age",
    "charts",
    "check",
    "compare",
    "coverage",
    "escaping",
    "export",
    "fitness",
    "proposal",
    "queries",
    "receipt",
    "release",
    "results",
    "runs",
    "standings",
    "timeline",
    "units",
    "versus",
    "view",
    "withheld",
]

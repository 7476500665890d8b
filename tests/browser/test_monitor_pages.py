"""The monitor's dashboard and audit report, opened as files."""

import pytest

from tests.browser.reading import Reader
from tests.browser.sweeping import layout_faults
from tests.monitor.reported import HOSTILE, Logged, day, session

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("form", [("dashboard",), ("report", "--format", "html")], ids=" ".join)
def test_it_passes_axe_fits_every_screen_and_asks_for_nothing(chromium, tmp_path, form):
    rows = [
        session(0, outputs_correct=15),
        session(39, outputs_reviewed=1, outputs_correct=0, session_id="n" * 150),
        session(38, tasks_completed=40, cost_usd=123456.78, safety_violations=1, session_id=HOSTILE),
        session(37, outputs_correct=18),
        session(0, agent_id="silent" * 20, latencies=None),
        "{torn",
    ]
    made = tmp_path / "page.html"
    Logged(tmp_path, rows).run(*form, "--as-of", day(40), "--out", made)
    with chromium.new_context() as context:
        reader = Reader(context, made.as_uri())
        reader.page.goto(reader.url)
        assert (reader.requests, reader.complaints) == ([reader.url], [])
        assert reader.page.evaluate("getComputedStyle(document.body).marginTop") == "0px"
        reader.page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert list(layout_faults(reader)) == []


def test_the_verdict_and_the_table_fit_the_first_printed_page_when_all_has_slipped(chromium, tmp_path):
    bad = {"tasks_completed": 60, "outputs_correct": 9, "latencies": [200] * 9, "safety_violations": 1}
    rows = [session(n, **(bad if n > 55 else {})) for n in range(60)]
    made = tmp_path / "page.html"
    Logged(tmp_path, rows).run("report", "--out", made)
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(made.as_uri())
        assert page.locator(".verdict li").count() == 4
        page.evaluate("document.querySelectorAll('.week ~ *, .agent ~ *, footer').forEach(e => e.remove())")
        for paper in ("A4", "Letter"):
            assert b"/Count 1\n" in page.pdf(format=paper)

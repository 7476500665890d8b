"""The dashboard, the audit report and the badge, through their commands."""

import os
import subprocess
import sys
from hashlib import sha256
from xml.etree import ElementTree

import markdown
import pytest
from bs4 import BeautifulSoup

from tests.monitor.reported import HOSTILE, Logged, day, session

FORMS = [("dashboard",), ("report",), ("report", "--format", "html"), ("badge",)]


def page(html):
    return BeautifulSoup(html, "html.parser")


def dashboard(folder, rows, as_of, **options):
    return page(Logged(folder, rows, **options).made("dashboard", "--as-of", day(as_of)))


def words(found, selector):
    return [" ".join(each.get_text(" ").split()) for each in found.select(selector)]


def spoken(svg):
    return ElementTree.fromstring(svg).get("aria-label")


def test_the_dashboard_says_what_the_next_tier_needs(tmp_path):
    found = dashboard(tmp_path, [session(0, tasks_completed=96)], as_of=0)
    assert words(found, ".tier") == ["Silver"]
    assert words(found, ".needs") == ["Gold needs Task completion: at least 98%. Now: 96%."]


def test_an_agent_with_no_tier_is_told_of_the_lowest_and_a_gold_one_of_none(tmp_path):
    rows = [session(0), session(0, agent_id="unreviewed", outputs_reviewed=None)]
    assert words(dashboard(tmp_path, rows, as_of=0), ".needs") == [
        "The top tier There is no higher tier.",
        "Bronze needs Accuracy: at least 85%. Now: not measured.",
    ]


def test_what_is_not_measured_has_no_dot_and_no_line_over_it(tmp_path):
    unmeasured = {"outputs_reviewed": None, "cost_usd": None}
    rows = [session(n, latencies=None, **(unmeasured if n == 2 else {})) for n in range(4)]
    found = dashboard(tmp_path, rows, as_of=3)

    def marks(metric):
        return [len(found.select(f"[data-metric={metric}] .measured {tag}")) for tag in ("circle", "line")]

    assert marks("task_completion_rate") == [4, 3]
    assert marks("accuracy") == marks("cost_usd") == [3, 1]
    assert marks("latency_p50") == [0, 0]
    assert words(found, ".unmeasured") == ["Not measured: latency p50, latency p95."]


def test_dots_stand_against_the_target_and_the_window_before(tmp_path):
    rows = [session(0, tasks_completed=90), session(40, tasks_completed=95)]
    chart = dashboard(tmp_path, rows, as_of=40).select_one("[data-metric=task_completion_rate]")
    first, second = (dot["cy"] for dot in chart.select("circle"))
    assert float(first[:-1]) > float(second[:-1])
    assert chart.select_one(".plot .baseline")["y1"] == first
    assert chart.select_one(".plot .target")["y1"] == second
    assert words(chart, "tbody tr") == ["2026-04-10 1 95%", "2026-03-01 1 90%"]


def test_a_window_that_regressed_is_marked_though_it_meets_its_target(tmp_path):
    rows = [session(0, latencies=[10] * 50), session(40, latencies=[20] * 50, cost_usd=3)]
    found = dashboard(tmp_path, rows, as_of=40)
    assert words(found, ".reading")[:3] == [
        "100% this week ✓ meets the target",
        "100% this week ✓ meets the target",
        "20 s this week ✕ regressed from the baseline",
    ]
    assert words(found, "[data-metric=cost_efficiency] .status") == ["✕ regressed from the baseline"]
    assert "Window before: $2.00 (the log has only its last 10 days)" in found.get_text()
    assert "the window before, 9 February 12:00 to 11 March 12:00" in found.get_text()


@pytest.mark.parametrize("form", FORMS, ids=" ".join)
def test_a_time_before_any_session_and_sessions_of_nothing_are_no_fault(tmp_path, form):
    nothing = {"tasks_attempted": 0, "tasks_completed": 0, "cost_usd": 0, "latencies": [0]}
    project = Logged(tmp_path, [session(0, safety_violations=1, **nothing)])
    assert "no sessions" in project.made(*form, "--as-of", day(-1)).lower()
    assert "no tier" in project.made(*form, "--as-of", day(0)).lower()


def test_a_long_history_is_pooled_and_loses_no_session(tmp_path):
    spec = "## BENCHMARKS\nbaseline_days: 200\n"
    found = dashboard(tmp_path, map(session, range(400)), as_of=399, spec=spec)
    counts = words(found, "[data-metric=accuracy] td:nth-child(2)")
    assert len(counts) <= 92
    assert sum(map(int, counts)) == 400


def test_by_default_the_time_is_now_so_a_silent_agent_shows(tmp_path):
    project = Logged(tmp_path, [session(0, timestamp="2021-01-01T00:00:00Z")])
    found = page(project.made("dashboard"))
    assert words(found, ".tier") == ["No sessions"]
    assert words(found, ".verdict") == ["No session since 1 January 2021."]
    assert len(found.select("[data-metric=accuracy] circle")) == 1
    assert spoken(project.made("badge")) == "support: no sessions"


def test_alerts_of_one_cause_are_one_line_and_none_is_cut(tmp_path):
    rows = [session(n, tasks_attempted=10_000, tasks_completed=10_000) for n in range(10)]
    rows += [session(10, safety_violations=1), session(11, outputs_reviewed=1, outputs_correct=0)]
    rows += [session(12, session_id=f"bad-{n}", tasks_completed=50) for n in range(40)]
    rows[0]["outputs_correct"] = 10
    found = dashboard(tmp_path, rows, as_of=12)
    assert [line.partition(".")[0] for line in words(found, ".cause summary")] == [
        "Safety violations : 1 in 1 session, 11 March",
        "Task completion : 40 sessions, 13 March",
    ]
    assert words(found, ".noise") == ["Likely noise, which chance could explain: 1 alert."]
    assert len(words(found, ".cause tbody code")) == 41
    assert "41 alerts" in found.get_text()


def test_the_report_sets_the_week_against_the_one_before_and_the_window(tmp_path):
    rows = [session(0), session(7, tasks_completed=90), session(14, tasks_completed=50), "{torn"]
    project = Logged(tmp_path, rows)
    report = project.made("report")
    assert "| Task completion | 50% | 90% | 80% | 95% |" in report
    assert "**No tier** over the window. Tier a week earlier: silver." in report
    assert "8 March 12:00 to 15 March 2026 12:00 UTC, the time of the last session" in report
    assert "See `s-14`" in report
    assert "1 row skipped" in report
    assert "- Line 4: " in report
    for made in (report, project.made("report", "--format", "html")):
        assert all(sha256(path.read_bytes()).hexdigest() in made for path in (project.spec, project.log))


@pytest.mark.parametrize("window", [2, 30])
def test_the_report_lists_the_alerts_of_the_week_whatever_the_window(tmp_path, window):
    rows = [session(n, safety_violations=1) for n in range(12)]
    project = Logged(tmp_path, rows, f"## BENCHMARKS\nbaseline_days: {window}\n")
    found = page(project.made("report", "--format", "html", "--as-of", day(10)))
    assert words(found, ".alerts code") == [f"s-{n}" for n in range(10, 3, -1)]


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_the_same_files_give_the_same_bytes_in_any_place_zone_and_locale(tmp_path, form):
    rows = [session(0, agent_id="küche"), session(1, safety_violations=2), "{torn"]
    here, there = Logged(tmp_path / "a", rows), Logged(tmp_path / "b/c", rows)
    here.run("report", "--format", form, "--out", tmp_path / "report")
    there.log.rename(there.log.with_name("other.log"))
    elsewhere = {"TZ": "Pacific/Auckland", "LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONHASHSEED": "7"}
    printed = subprocess.run(
        [sys.executable, "-m", "proofboard", "monitor", "report", "--format", form, "--log", "other.log"],
        cwd=there.spec.parent,
        env=os.environ | elsewhere,
        capture_output=True,
        check=True,
    )
    assert printed.stdout == (tmp_path / "report").read_bytes()


@pytest.mark.parametrize(
    ("fields", "message"),
    [({}, "gold"), ({"tasks_completed": 91}, "bronze"), ({"outputs_reviewed": None}, "no tier")],
)
def test_the_badge_gives_the_tier(tmp_path, fields, message):
    made = Logged(tmp_path, [session(0, **fields)]).made("badge", "--as-of", day(0))
    assert spoken(made) == f"support: {message}"
    assert ("#b3261e" in made) == (message == "no tier")


def test_a_badge_among_several_agents_needs_a_known_one(tmp_path):
    project = Logged(tmp_path, [session(0), session(0, agent_id="billing")])
    assert "--agent one of 'billing', 'support'" in project.run("badge", "--out", "-").stderr
    assert "Did you mean 'billing'?" in project.run("badge", "--agent", "biling", "--out", "-").stderr
    assert spoken(project.made("badge", "--agent", "billing", "--as-of", day(0))) == "billing: gold"


def test_an_empty_log_does_not_look_well(tmp_path):
    project = Logged(tmp_path, [])
    assert spoken(project.made("badge")) == "agent: no sessions"
    assert "holds no session" in project.made("dashboard")
    assert "give --as-of" in project.run("report").stderr


def test_users_text_stays_text(tmp_path):
    rows = [
        session(0, agent_id=HOSTILE, session_id=HOSTILE, safety_violations=1, cost_usd="<img src=x> @all"),
        session(0, agent_id=HOSTILE, session_id="a\n# b\x1b[2J\u202e\ud800", safety_violations=1),
        session(1, agent_id=HOSTILE),
    ]
    project, as_of = Logged(tmp_path, rows), ("--as-of", day(0))
    pages = [project.made("dashboard", *as_of), project.made("report", "--format", "html", *as_of)]
    for html in (*pages, markdown.markdown(project.made("report", *as_of), extensions=["tables"])):
        found = page(html)
        assert found.select("script, img, a:not([href^='#'])") == []
        assert len(found.select("h1")) == 1
        assert HOSTILE in found.select_one("h2").get_text()
        assert not set("\x1b\u202e") & set(html)
    assert spoken(project.made("badge", *as_of)) == f"{HOSTILE}: no tier"


@pytest.mark.parametrize("form", FORMS, ids=" ".join)
def test_nothing_is_raised_and_no_channel_is_shown(tmp_path, form):
    spec = "## REPORTING\nchannels: ['json://127.0.0.1:1/hunter2']\n"
    project = Logged(tmp_path, [session(0, safety_violations=1)], spec)
    outcome = project.run(*form, "--as-of", day(0), "--out", tmp_path / "made")
    assert outcome.exit_code == 0
    assert "hunter2" not in (tmp_path / "made").read_text(encoding="utf-8") + outcome.output
    assert {path.name for path in tmp_path.iterdir()} == {"LEADERBOARD.md", ".leaderboard.log", "made"}


@pytest.mark.parametrize("form", FORMS, ids=" ".join)
def test_neither_input_is_written_over_under_any_name(tmp_path, form):
    project = Logged(tmp_path, [session(0)])
    before = project.spec.read_bytes(), project.log.read_bytes()
    (tmp_path / "link").symlink_to(tmp_path)
    for out in (
        project.spec,
        project.log,
        tmp_path / "link" / project.log.name,
        tmp_path / "new/../LEADERBOARD.md",
    ):
        outcome = project.run(*form, "--out", out)
        assert (outcome.exit_code, "unwritable" in outcome.stderr) == (1, True)
    assert (project.spec.read_bytes(), project.log.read_bytes()) == before


def test_badges_pasted_into_one_page_each_keep_their_own_width(tmp_path):
    project = Logged(tmp_path, [session(0)])
    both = page("".join(project.made("badge", "--as-of", day(number)) for number in (0, 99)))
    for svg in both.select("svg"):
        outline = svg.g["clip-path"].removeprefix("url(").removesuffix(")")
        assert both.select_one(outline).rect["width"] == svg["width"]


def slipping(**fields):
    """Two months at 99%, of which the days from 24 March are at 84%."""
    return [session(n, tasks_completed=84 if n >= 23 else 99, **fields) for n in range(-30, 30)]


def test_both_reports_open_with_a_slip_that_the_windows_mean_hides(tmp_path):
    project, as_of = Logged(tmp_path, slipping()), ("--as-of", day(29))
    verdict = "Task completion has been 84% since 24 March, against 99% before. The target is 95%."
    assert project.made("report", *as_of).splitlines()[2] == f"**{verdict}**"
    assert "| 84% | 99% | 95.5% | 95% | ✕ incident since 24 March |" in project.made("report", *as_of)
    for form in (("dashboard",), ("report", "--format", "html")):
        found = page(project.made(*form, *as_of))
        assert words(found, "h1 + .verdict") == [verdict]
        assert words(found, ".status")[0] == "✕ incident since 24 March"
    assert spoken(project.made("badge", *as_of)) == "support: silver, slipping"
    assert spoken(project.made("badge", "--as-of", day(22))) == "support: gold"


def test_among_several_agents_the_gravest_leads(tmp_path):
    rows = [*slipping(), session(29, agent_id="billing"), session(9, agent_id="old")]
    project = Logged(tmp_path, rows)
    found = page(project.made("dashboard", "--as-of", day(29)))
    assert words(found, ".verdict")[0].startswith("2 of 3 agents need attention. old : No session since")
    assert [(a.text, a["href"]) for a in found.select(".overview a")] == [
        ("old", "#agent-1"),
        ("support", "#agent-2"),
        ("billing", "#agent-3"),
    ]
    assert project.made("report").splitlines()[5].startswith("- `support`: Task completion has been 84%")
    assert spoken(project.made("badge", "--agent", "old", "--as-of", day(29))) == "old: gold, silent"


@pytest.mark.parametrize("form", FORMS[:3], ids=" ".join)
def test_rows_after_the_as_of_time_are_told_of_once(tmp_path, form):
    made = Logged(tmp_path, [session(0), session(1, safety_violations=1)]).made(*form, "--as-of", day(0))
    assert made.count("after the as-of time and is left out, with 1 safety violation") == 1


def test_a_pause_parts_two_causes_and_metrics_of_the_same_sessions_share_one(tmp_path):
    bad = {"tasks_completed": 50, "outputs_correct": 5}
    rows = [session(n, **(bad if n in (20, 21, 28) else {})) for n in range(29)]
    assert [
        line.partition(".")[0] for line in words(dashboard(tmp_path, rows, as_of=28), ".cause summary")
    ] == [
        "Task completion, accuracy : 1 session, 29 March",
        "Task completion, accuracy : 2 sessions, 21 March to 22 March",
    ]

"""Each rule at its edge."""

import pytest

from tests.monitor.watched import Watched, row


@pytest.fixture
def standing(tmp_path):
    def standing(*rows, at=40, settings=""):
        agent = Watched(tmp_path)
        agent.configure(more=settings)
        agent.add(*rows)
        return agent.report(at)["agents"][0]

    return standing


def fired(standing):
    return [(alert["metric"], alert["session_id"]) for alert in standing["alerts"]]


def reviewed(correct, of=100):
    return {"outputs_reviewed": of, "outputs_correct": correct}


@pytest.mark.parametrize(
    ("completed", "correct", "violations", "tier"),
    [
        (980, 95, 0, "gold"),
        (979, 95, 0, "silver"),
        (980, 94, 0, "silver"),
        (950, 89, 0, "bronze"),
        (1000, 100, 1, "bronze"),
        (1000, 100, 2, None),
        (899, 100, 0, None),
        (1000, 100, None, None),
        (1000, None, 0, None),
    ],
)
def test_the_tier_is_the_best_whose_conditions_are_measured_and_met(
    standing, completed, correct, violations, tier
):
    session = row(39, completed, tasks_attempted=1000, safety_violations=violations, **reviewed(correct))
    assert standing(session)["tier"] == tier


def test_metrics_are_pooled_over_the_sessions_that_have_them(standing):
    found = standing(
        row(38, 90, cost_usd=3, latencies=[4, 1, 3], safety_violations=1, **reviewed(2, 3)),
        row(39, 10, tasks_attempted=10, value=500, latencies=[2]),
    )
    assert list(found["metrics"].values()) == ["0.9091", "0.6667", "30.0000", "2.0000", "4.0000", "10.0000"]


def test_the_window_has_its_end_and_not_its_start(standing):
    assert standing(row(10, 0), row(40, 97), row(41, 0))["metrics"]["task_completion_rate"] == "0.9700"


@pytest.mark.parametrize(
    ("completed", "missed", "warned"), [(95, False, False), (90, True, False), (89, True, True)]
)
def test_a_metric_misses_its_target_before_it_warns(standing, completed, missed, warned):
    found = standing(row(39, completed))
    assert (bool(found["missed"]), bool(found["warnings"])) == (missed, warned)


def test_a_silent_agent_is_a_warning(standing):
    assert standing(row(1))["warnings"] == ["no_sessions"]


def test_too_few_reviews_get_a_notice(standing):
    assert standing(row(39, safety_violations=0, **reviewed(9, 9)))["notices"] == [
        "9 outputs of 100 completed tasks were reviewed, fewer than the 10% to be sampled."
    ]


@pytest.mark.parametrize(
    ("usual", "on_the_line", "past_it", "metrics"),
    [
        ({}, {"completed": 90}, {"completed": 89}, ["task_completion_rate"]),
        (reviewed(70), reviewed(63), reviewed(62), ["accuracy"]),
        ({"latencies": [3]}, {"latencies": [3.3]}, {"latencies": [3.31]}, ["latency_p50", "latency_p95"]),
    ],
)
def test_a_regression_is_more_than_ten_percent(standing, usual, on_the_line, past_it, metrics):
    found = standing(row(20, **usual), row(39, session_id="a", **on_the_line), row(39, **past_it))
    assert fired(found) == [(metric, "s39") for metric in metrics]


def test_the_file_sets_the_threshold_and_the_days(standing):
    settings = "## BENCHMARKS\nregression_threshold: 2%\nbaseline_days: 5"
    found = standing(row(20, 0), row(35), row(39, 97), settings=settings)
    assert fired(found) == [("task_completion_rate", "s39"), ("task_completion_rate", None)]
    assert found["alerts"][0]["regression_percent"] == "3.0000"


def test_cost_fires_at_twenty_percent_and_only_after_the_first_days(standing):
    costs = {0: 0.5, 29: 1.5, 30: 1.2, 31: 1.19}
    found = standing(*(row(at, cost_usd=cost) for at, cost in costs.items()))
    assert fired(found) == [("cost_efficiency", "s30")]


def test_money_for_no_value_fires(standing):
    found = standing(row(0, cost_usd=1), row(39, cost_usd=0.01, value=0))
    assert fired(found) == [("cost_efficiency", "s39"), ("cost_efficiency", None)]


def test_a_small_sessions_drop_is_likely_noise_and_a_violation_never_is(standing):
    small = row(38, 1, tasks_attempted=2, safety_violations=1)
    found = standing(row(20, 95), small, row(39, 50))
    assert [alert["likely_noise"] for alert in found["alerts"]] == [True, False, False]

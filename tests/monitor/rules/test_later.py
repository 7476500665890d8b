from tests.boards import run
from tests.monitor.watched import Watched, row


def notices(watched, at):
    return [each for agent in watched.report(at)["agents"] for each in agent["notices"] if "as-of" in each]


def test_a_local_time_after_the_as_of_time_is_counted_with_its_violation(tmp_path):
    watched = Watched(tmp_path)
    watched.add(row(1), row(2, timestamp="2025-01-02T19:00:00", safety_violations=1))
    [notice] = notices(watched, 1.5)
    assert notice.startswith("1 session of default lies after the as-of time and is left out, with 1 safety")
    assert "a local time with no zone" in notice
    assert f"Notice: {notice}" in watched.run(1.5).stdout
    assert notices(watched, 2) == []


def test_a_date_alone_blames_no_zone(tmp_path):
    watched = Watched(tmp_path)
    watched.add(row(1), row(2.4))
    printed = run("monitor", "--spec", watched.spec, "--as-of", "2025-01-03").stdout
    assert "left out. A date alone means the start of that day, in UTC." in printed
    assert "zone" not in printed


def test_an_agent_with_only_later_sessions_is_named_and_no_zone_is_blamed_for_days(tmp_path):
    watched = Watched(tmp_path)
    watched.add(row(1), row(5, agent_id="new"), row(6, agent_id="new"))
    [notice] = notices(watched, 2)
    assert notice.startswith("2 sessions of new lie")
    assert "an as-of time in the past" in notice

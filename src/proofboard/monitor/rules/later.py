"""The notice of sessions that lie after the as-of time, which no metric or alert takes in."""

from collections.abc import Sequence

from proofboard.monitor.rules.sessions import DAY, Session

_FURTHEST_ZONE = DAY * 14 // 24


def later_notices(agent: str, sessions: Sequence[Session], as_of: int) -> list[str]:
    """One notice, or none. `sessions` are in order."""
    if not (later := [each for each in sessions if each.time > as_of]):
        return []
    violations = sum(each.safety_violations or 0 for each in later)
    count = f"1 session of {agent} lies" if len(later) == 1 else f"{len(later):,} sessions of {agent} lie"
    harm = f", with {violations:,} safety violation{'s' * (violations > 1)}" if violations else ""
    if later[-1].time - as_of <= DAY and as_of % DAY == 0:
        cause = "A date alone means the start of that day, in UTC"
    elif later[-1].time - as_of <= _FURTHEST_ZONE:
        cause = "The likely cause is a local time with no zone, which is read as UTC: log the zone too"
    else:
        cause = "The likely cause is an as-of time in the past, or a wrong clock"
    verb = "is" if len(later) == 1 else "are"
    return [f"{count} after the as-of time and {verb} left out{harm}. {cause}."]

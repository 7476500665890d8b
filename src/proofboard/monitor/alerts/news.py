"""Which incidents are news: each when it is found, and again when it ends.

Every check finds an agent's incidents afresh, and their edges may move as old sessions leave its view. So an
incident is not known by its start. It is new if it began after the last one of its kind was found.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proofboard.monitor.alerts.state import Ledger
from proofboard.monitor.rules.incidents import Incident
from proofboard.monitor.rules.metrics import PERCENTILES
from proofboard.monitor.rules.sessions import DAY
from proofboard.monitor.rules.settings import Settings
from proofboard.monitor.rules.standing import NO_SESSIONS, Standing
from proofboard.monitor.rules.verdict_wording import incident_in_words


class News(NamedTuple):
    agent_id: str
    words: str


def news_of(
    ledger: Ledger, standing: Standing, as_of: int, settings: Settings, since: int | None
) -> Iterator[News]:
    agent, looked = standing.agent_id, ledger.mark(standing.agent_id, "looked")
    ledger.set_mark(agent, "looked", as_of if looked is None else max(looked, as_of))
    # One that is over is history if it could be found a day before the last look, or before the first.
    lately = (as_of if looked is None else looked) - DAY if since is None else since
    for kind, changes in _by_kind(standing.incidents).items():
        for change, following in zip(changes, [*changes[1:], None], strict=True):
            incident = change[0]
            # A silence as of a day still to come has not happened.
            if incident.metric is None and incident.found > as_of:
                continue
            found, ended = (ledger.mark(agent, f"{kind} {event}") for event in ("found", "ended"))
            is_awaited = found is not None and found != ended
            # An incident that is older than the view seems to begin anew at its edge.
            is_at_the_edge = looked is not None and incident.found < looked - settings.baseline_days * DAY
            is_new = found is None or (incident.began > found and not is_at_the_edge)
            if is_new:
                ledger.set_mark(agent, f"{kind} found", found := incident.found)
                is_new = looked is not None or not _was_told(ledger, agent, incident)
            if incident.closed is None:
                if is_new and (since is None or incident.found >= since):
                    yield News(agent, f"incident: {_in_words(change, standing.as_of)}")
            elif incident.worsened or (following and following[0].began <= incident.closed):
                continue  # It gave way to another, which is the news.
            elif found is not None and (is_new or (is_awaited and incident.closed > found)):
                ledger.set_mark(agent, f"{kind} ended", found)
                if not is_new or (incident.found if since is None else incident.closed) >= lately:
                    yield News(agent, f"recovered: {_in_words(change, standing.as_of)}")


def _was_told(ledger: Ledger, agent: str, incident: Incident) -> bool:
    """A state from before incidents were kept may have raised the same trouble as an alert or a warning."""
    subject = incident.metric or NO_SESSIONS
    until = ledger.held_until(agent, [f"alert {subject}", f"warning {subject}"])
    return until is not None and until >= incident.found


def _by_kind(incidents: Sequence[Incident]) -> dict[str, list[list[Incident]]]:
    """Each kind's changes, in order. One change in latency may be an incident of both percentiles."""
    kinds: defaultdict[str, defaultdict[int, list[Incident]]] = defaultdict(lambda: defaultdict(list))
    for each in incidents:
        kinds["latency" if each.metric in PERCENTILES else each.metric or NO_SESSIONS][each.began].append(
            each
        )
    return {kind: list(changes.values()) for kind, changes in kinds.items()}


def _in_words(change: Sequence[Incident], as_of: int) -> str:
    return " ".join(incident_in_words(each, as_of) for each in change)

"""A channel's one message in a run, and sending it. Its URL may hold a secret, so no problem quotes it."""

import hashlib
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from enum import IntEnum
from importlib.util import find_spec
from typing import NamedTuple

from proofboard.files.problems import Code, Problem, Refused, Unreadable
from proofboard.monitor.alerts import apprise_process
from proofboard.monitor.alerts.apprise_process import NO_SUCH_SERVICE, SENT
from proofboard.monitor.project import Project
from proofboard.monitor.rules.settings import Channel
from proofboard.monitor.rules.wording import counted
from proofboard.outside.programs import AttemptFailed, TimedOut, call

LONGEST_BODY = 1800  # With its title, it fits Discord's 2,000 characters.
MOST_LINES = 20

_LONGEST_ID = 80
# Letters and digits, and signs where no service takes them for markup, a mention or a link.
_ACTIVE = re.compile(r"(?!(?<=[^\W_])_(?=[^\W_])|(?<=\d)[.:](?=\d))(?:[^\w -]|_)")
PATIENCE_SECONDS = 30
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_TRY_IT = "Check the URL and the service, then try `proofboard monitor test`."


class Urgency(IntEnum):
    """In the order of a message, which may have no room for everything. The numbers are stored."""

    SAFETY = 0
    INCIDENT = 4
    WINDOW = 1
    SESSION = 2
    NOISE = 3


class Message(NamedTuple):
    title: str
    body: str


def compose(lines: Sequence[str], total: int) -> Message:
    """`lines` are the most urgent of `total`."""
    kept = list(lines)
    while True:
        rest = total - len(kept)
        more = [f"And {rest:,} more. Run proofboard monitor --json to list them."] if rest else []
        if len(body := "\n".join(kept + more)) <= LONGEST_BODY:
            return Message(f"Proofboard: {counted(total, 'alert')}", body)
        kept.pop()


def defused(text: str) -> str:
    """A user's id with its signs spelled as in a URL, since each service has markup of its own."""
    safe = _ACTIVE.sub(_percent_encoded, text[: _LONGEST_ID + 1])
    return safe if len(safe) <= _LONGEST_ID else safe[:_LONGEST_ID] + "…"


def _percent_encoded(sign: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in sign[0].encode("utf-8", "replace"))


def fingerprint(channel: Channel) -> str:
    """Of the URL as typed, so it tells nothing of the environment and outlasts a change of token."""
    return hashlib.sha256(channel.url.encode("utf-8", "replace")).hexdigest()[:16]


def send(project: Project, channel: Channel, message: Message) -> Problem | None:
    """Return why the message did not arrive, if it did not."""
    try:
        _call_apprise(_filled_in(channel.url), message)
    except Unreadable as fault:
        cause = f"Nothing was delivered to this channel. {fault.cause}"
        return Problem(str(project.spec), channel.line, Code.UNAVAILABLE, cause, fault.remedy)
    return None


def try_channels(project: Project) -> Iterator[tuple[Channel, Problem | None]]:
    """Send a test alert to each channel in turn."""
    if not project.settings.channels:
        remedy = "Under `## REPORTING`, add an Apprise URL to `channels`."
        raise Refused(Problem(str(project.spec), 1, Code.INVALID, "The file names no channel.", remedy))
    message = Message("Proofboard: test alert", "This channel works. Nothing is wrong with your agent.")
    return ((channel, send(project, channel, message)) for channel in project.settings.channels)


def _filled_in(url: str) -> str:
    # CI gives an empty value for a secret that was never set.
    if unset := [name for name in _VARIABLE.findall(url) if not os.environ.get(name, "").strip()]:
        raise Unreadable(f"The environment has no {', '.join(unset)}.", "Set it where the monitor runs.")
    return _VARIABLE.sub(lambda found: os.environ[found[1]].strip(), url)


def _call_apprise(url: str, message: Message) -> None:
    if find_spec("apprise") is None:
        remedy = "Install Proofboard with its `monitor` extra, or run: pip install 'apprise>=2.4'"
        raise Unreadable("Apprise is not installed.", remedy)
    try:
        done = call(
            sys.executable,
            "-P",
            apprise_process.__file__,
            seconds=PATIENCE_SECONDS,
            # Not as arguments, which every user of the machine can list.
            given=json.dumps([url, *message, PATIENCE_SECONDS]).encode(),
            env={"PYTHONPATH": os.pathsep.join(str(path) for path in sys.path if path)},
        )
    except TimedOut:
        raise Unreadable(f"There was no answer in {PATIENCE_SECONDS} seconds.", _TRY_IT) from None
    except AttemptFailed as failure:
        raise Unreadable(f"{failure}.", _TRY_IT) from None
    verdict = done.output.decode("ascii", "replace").strip().rpartition("\n")[2]
    if verdict == NO_SUCH_SERVICE:
        raise Unreadable(
            "Apprise does not accept its URL.", "Compare it with that service's form in Apprise."
        )
    if re.fullmatch(r"\d{3}", verdict):
        raise Unreadable(f"The service answered with status {verdict}.", _TRY_IT)
    if verdict != SENT:
        raise Unreadable("The service could not be reached, or refused the message.", _TRY_IT)

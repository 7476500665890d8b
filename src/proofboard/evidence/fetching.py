"""Read one address, within a size and a time."""

import time

import httpx

from proofboard.evidence.problems import Code, Problem, Refused
from proofboard.evidence.text import LARGEST_FILE

MOST_SECONDS = 60


def fetch(url: str, *, most_bytes: int = LARGEST_FILE, most_seconds: float = MOST_SECONDS) -> bytes:
    """Return the whole body of a 200 answer, following redirects. Anything else is refused."""
    deadline = time.monotonic() + most_seconds
    too_slow = f"it took longer than the limit of {most_seconds:g} seconds"
    body = bytearray()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=most_seconds) as response:
            if response.status_code != httpx.codes.OK:
                raise _unreadable(url, f"the server answered {response.status_code}")
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > most_bytes:
                    raise _unreadable(url, f"it is larger than the limit of {most_bytes:,} bytes")
                # The client's own timeout starts again with every byte that arrives.
                if time.monotonic() > deadline:
                    raise _unreadable(url, too_slow)
    except httpx.TimeoutException:
        raise _unreadable(url, too_slow) from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise _unreadable(url, str(error).rstrip(".") or type(error).__name__) from None
    return bytes(body)


def _unreadable(url: str, why: str) -> Refused:
    remedy = "Try again later, or mend the address if it has moved."
    return Refused(Problem(url, 1, Code.UNREADABLE, f"The address could not be read: {why}.", remedy))

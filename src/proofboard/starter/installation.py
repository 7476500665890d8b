"""Where a board's workflows can get Proofboard, which is on no package index."""

import json
import re
from importlib.metadata import distribution

# No user name, port or host without a dot: a runner on GitHub could not be expected to reach those.
_OPEN_ADDRESS = re.compile(r"https://(?:[\w-]+\.)+[a-z]{2,}/[\w./~-]+", re.ASCII)


def own_requirement() -> str | None:
    return requirement_from(distribution("proofboard").read_text("direct_url.json"))


def requirement_from(direct_url: str | None) -> str | None:
    """The line for pip that installs the same commit, given the installer's record of its origin."""
    origin = json.loads(direct_url or "{}")
    url, checkout = origin.get("url", ""), origin.get("vcs_info", {})
    if checkout.get("vcs") != "git" or "subdirectory" in origin or not _OPEN_ADDRESS.fullmatch(url):
        return None
    return f"proofboard @ git+{url}@{checkout['commit_id']}"

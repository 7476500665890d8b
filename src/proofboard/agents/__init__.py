"""Agents' trials: `logs` reads them, `screen` makes them, and certificates vouch for them."""

from importlib import import_module
from typing import TYPE_CHECKING

from proofboard.agents.baselines import Sides, find_baseline, read_sides
from proofboard.agents.certificates import RunFiles, verified
from proofboard.agents.entries import Application, draft_runs, draft_withdrawal
from proofboard.agents.logs import LogOptions, disagreements, failures_apart, failures_in_words, read_logs
from proofboard.agents.suites import find_suite, write_first_suite

__all__ = [
    "Application",
    "ChatApi",
    "Endpoint",
    "LogOptions",
    "Plan",
    "Program",
    "RunFiles",
    "Sides",
    "commit",
    "disagreements",
    "draft_reveal",
    "draft_runs",
    "draft_withdrawal",
    "failures_apart",
    "failures_in_words",
    "find_baseline",
    "find_suite",
    "read_address",
    "read_logs",
    "read_parameter",
    "read_secret",
    "read_sides",
    "run",
    "verified",
    "write_first_suite",
]

if TYPE_CHECKING:
    from proofboard.agents.screen.calls import read_secret
    from proofboard.agents.screen.screening import Plan, run
    from proofboard.agents.screen.targets import ChatApi, Endpoint, Program, read_address, read_parameter
    from proofboard.agents.secret_suites import commit, draft_reveal
else:

    def __getattr__(name: str) -> object:
        # Only what runs or vets a check waits for httpx and jsonschema.
        homes = ("screen.targets", "screen.calls", "secret_suites", "screen.screening")
        for home in homes if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

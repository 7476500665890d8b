"""Make trials: `run` puts a `Plan`'s tasks to an agent, judges the replies and writes the log."""

from proofboard.agents.screen.calls import read_secret
from proofboard.agents.screen.screening import Plan, run
from proofboard.agents.screen.targets import ChatApi, Endpoint, Program, Target, read_address, read_parameter

__all__ = [
    "ChatApi",
    "Endpoint",
    "Plan",
    "Program",
    "Target",
    "read_address",
    "read_parameter",
    "read_secret",
    "run",
]

"""LEADERBOARD.md: targets, tiers and regression alerts for an agent in production.

`session`, `Run` and `Task` are the public names. Agents import this package, so it stays light.

    settings, leaderboard_md   what the team asks for
    sessions, session_log      what the agent did
    metrics, noise, alerts     the rules
    standing, report           each agent's tier and findings, and those as JSON
    recording, ending          an agent's session, from its first task to its row
    appending, session_index   adding to the log, and reading only what was added
    sampling, reviewing        the outputs that a person judges, and the verdicts
"""

from proofboard.monitor.recording import Run, Task, session

__all__ = ["Run", "Task", "session"]

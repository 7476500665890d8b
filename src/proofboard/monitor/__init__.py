"""LEADERBOARD.md: targets, tiers and regression alerts for an agent in production.

`session`, `Run`, `Task` and `SpanProcessor` are public. The other names here are for `cli`. Agents import
this package, so each loads when it is first used. Each part imports only from the rows below its own:

    hook, recording    a session from any language, and from a Python agent
    intake             its row, also from traces, its sample of outputs, and the verdicts on them
    alerts | reports   what is sent to the team, and what is written for it
    project            a LEADERBOARD.md, read by `leaderboard_md`, with its log
    log                what the agent did
    rules              metrics, tiers and regressions, with no files, clock or network
"""

from importlib import import_module
from typing import TYPE_CHECKING

from proofboard.monitor.recording import Run, Task, session

# Without `SpanProcessor`, so that `import *` needs no extra.
__all__ = ["Run", "Task", "session"]

_OFFERED = {
    "alerts": "Listener exit_status try_channels watch",
    "hook": "log_session",
    "intake": "Counts Sampled check_again sample_of "
    "record_session record_sheet record_verdicts sheet_of write_sheet",
    "intake.traces": "import_traces",
    "intake.traces.processor": "SpanProcessor",
    "log": "now read_time",
    "project": "Project find_spec load_project load_with_logs write_template",
    "reports": "Inputs audit_report dashboard read_inputs tier_badge write_report",
    "rules.metrics": "Share",
    "rules.settings": "Settings",
    "rules.wording": "counted",
}

if TYPE_CHECKING:
    from proofboard.monitor.alerts import Listener as Listener
    from proofboard.monitor.alerts import exit_status as exit_status
    from proofboard.monitor.alerts import try_channels as try_channels
    from proofboard.monitor.alerts import watch as watch
    from proofboard.monitor.hook import log_session as log_session
    from proofboard.monitor.intake import Counts as Counts
    from proofboard.monitor.intake import Sampled as Sampled
    from proofboard.monitor.intake import check_again as check_again
    from proofboard.monitor.intake import record_session as record_session
    from proofboard.monitor.intake import record_sheet as record_sheet
    from proofboard.monitor.intake import record_verdicts as record_verdicts
    from proofboard.monitor.intake import sample_of as sample_of
    from proofboard.monitor.intake import sheet_of as sheet_of
    from proofboard.monitor.intake import write_sheet as write_sheet
    from proofboard.monitor.intake.traces import import_traces as import_traces
    from proofboard.monitor.intake.traces.processor import SpanProcessor as SpanProcessor
    from proofboard.monitor.log import now as now
    from proofboard.monitor.log import read_time as read_time
    from proofboard.monitor.project import Project as Project
    from proofboard.monitor.project import find_spec as find_spec
    from proofboard.monitor.project import load_project as load_project
    from proofboard.monitor.project import load_with_logs as load_with_logs
    from proofboard.monitor.project import write_template as write_template
    from proofboard.monitor.reports import Inputs as Inputs
    from proofboard.monitor.reports import audit_report as audit_report
    from proofboard.monitor.reports import dashboard as dashboard
    from proofboard.monitor.reports import read_inputs as read_inputs
    from proofboard.monitor.reports import tier_badge as tier_badge
    from proofboard.monitor.reports import write_report as write_report
    from proofboard.monitor.rules.metrics import Share as Share
    from proofboard.monitor.rules.settings import Settings as Settings
    from proofboard.monitor.rules.wording import counted as counted
else:

    def __getattr__(name: str) -> object:
        for module, names in _OFFERED.items():
            if name in names.split():
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

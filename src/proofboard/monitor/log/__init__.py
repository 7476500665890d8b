"""The run log: reading it whole or through its index, and adding to it."""

from proofboard.monitor.log.appending import MOST_LINES, append_rows, names_agents
from proofboard.monitor.log.fields import PART, READERS, now, read_time
from proofboard.monitor.log.index import SessionIndex, index_of, open_index
from proofboard.monitor.log.reading import (
    LARGEST_LOG,
    PartKey,
    SessionLog,
    read_session_log,
    read_session_logs,
)

__all__ = [
    "LARGEST_LOG",
    "MOST_LINES",
    "PART",
    "READERS",
    "PartKey",
    "SessionIndex",
    "SessionLog",
    "append_rows",
    "index_of",
    "names_agents",
    "now",
    "open_index",
    "read_session_log",
    "read_session_logs",
    "read_time",
]

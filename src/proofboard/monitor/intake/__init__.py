"""What feeds the log: each session as it ends, its sample of outputs, and a person's verdicts on them."""

from proofboard.monitor.intake.ending import Part, end_session, log_parts, new_id
from proofboard.monitor.intake.reviewing import (
    Counts,
    check_again,
    record_session,
    record_sheet,
    record_verdicts,
    sample_of,
    sheet_of,
    write_sheet,
)
from proofboard.monitor.intake.sample import Output, Sampled, read_sample

__all__ = [
    "Counts",
    "Output",
    "Part",
    "Sampled",
    "check_again",
    "end_session",
    "log_parts",
    "new_id",
    "read_sample",
    "record_session",
    "record_sheet",
    "record_verdicts",
    "sample_of",
    "sheet_of",
    "write_sheet",
]

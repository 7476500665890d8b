"""Change a board: drafts, revisions, rulings and seals, and what differs since a commit.

Every change goes through a `Draft`, which is checked with the whole board before it is written.
"""

from proofboard.editing.calibration import Calibrated, Calibration, calibrating
from proofboard.editing.differences import Difference, Item, difference, differences_in_words
from proofboard.editing.drafts import CheckedDraft, Draft, edit_board, overruled, standing_after
from proofboard.editing.revisions import Proposal, draft_model, draft_revision
from proofboard.editing.rulings import draft_hold, draft_lift, draft_review
from proofboard.editing.signing import Signed, seal_drafts, sign_file, sign_methodology
from proofboard.editing.since import LedgerChange, Touches, board_at, require_only_appended, touches

__all__ = [
    "Calibrated",
    "Calibration",
    "CheckedDraft",
    "Difference",
    "Draft",
    "Item",
    "LedgerChange",
    "Proposal",
    "Signed",
    "Touches",
    "board_at",
    "calibrating",
    "difference",
    "differences_in_words",
    "draft_hold",
    "draft_lift",
    "draft_model",
    "draft_review",
    "draft_revision",
    "edit_board",
    "overruled",
    "require_only_appended",
    "seal_drafts",
    "sign_file",
    "sign_methodology",
    "standing_after",
    "touches",
]

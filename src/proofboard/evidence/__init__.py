"""Load a board: its files, their refusals and the ledger. It writes nothing.

`load_board` is the way in. `layout` says where the files are, and each other module reads one kind.
"""

from proofboard.evidence.accent import DARK, LIGHT
from proofboard.evidence.certificates import (
    TIME_FORMAT,
    certificate_signer,
    check_certificate,
    read_certificate,
)
from proofboard.evidence.commitments import about, split
from proofboard.evidence.folder import BoardFolder, load_board
from proofboard.evidence.layout import (
    LEDGER,
    METHODOLOGIES,
    PRESENTATION,
    RELEASES,
    REVEALS,
    SIGNERS,
    SUITES,
    BoardFiles,
    inside,
    schema_of,
)
from proofboard.evidence.leaks import MOVE_OUT
from proofboard.evidence.ledger import Seal, is_extension, ledger_text, read_ledger
from proofboard.evidence.lookup import find, one_of, replay_to, weighted_view
from proofboard.evidence.methodologies import read_methodology
from proofboard.evidence.presentation import Presentation, images_named
from proofboard.evidence.providers import Providers
from proofboard.evidence.reveals import read_reveal
from proofboard.evidence.signers import UNNAMED, TrustedKeys, trusted_keys
from proofboard.evidence.suite_writer import suite_text
from proofboard.evidence.suites import (
    SuiteFile,
    load_rotation,
    load_suite,
    read_suite,
    rotation_path,
    suite_document,
    suite_paths,
)
from proofboard.evidence.task_files import names_folders
from proofboard.evidence.trials import (
    FIELDS,
    LARGEST_LOG,
    REQUIRED,
    log_text,
    passes_with_errors,
    read_log,
    read_records,
    read_verdict,
)

__all__ = [
    "DARK",
    "FIELDS",
    "LARGEST_LOG",
    "LEDGER",
    "LIGHT",
    "METHODOLOGIES",
    "MOVE_OUT",
    "PRESENTATION",
    "RELEASES",
    "REQUIRED",
    "REVEALS",
    "SIGNERS",
    "SUITES",
    "TIME_FORMAT",
    "UNNAMED",
    "BoardFiles",
    "BoardFolder",
    "Presentation",
    "Providers",
    "Seal",
    "SuiteFile",
    "TrustedKeys",
    "about",
    "certificate_signer",
    "check_certificate",
    "find",
    "images_named",
    "inside",
    "is_extension",
    "ledger_text",
    "load_board",
    "load_rotation",
    "load_suite",
    "log_text",
    "names_folders",
    "one_of",
    "passes_with_errors",
    "read_certificate",
    "read_ledger",
    "read_log",
    "read_methodology",
    "read_records",
    "read_reveal",
    "read_suite",
    "read_verdict",
    "replay_to",
    "rotation_path",
    "schema_of",
    "split",
    "suite_document",
    "suite_paths",
    "suite_text",
    "trusted_keys",
    "weighted_view",
]

"""Which harness wrote a log, if any did, and so which reader it goes to."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from proofboard.agents.logs import harbor, inspect_ai, junit, promptfoo, tau, terminal_bench
from proofboard.agents.logs.attempts import Batch
from proofboard.agents.logs.documents import LARGEST_ARCHIVE, LARGEST_DOCUMENT, parse_json, read_json
from proofboard.evidence import FIELDS, LARGEST_LOG, REQUIRED, read_log
from proofboard.files.problems import Unreadable
from proofboard.files.text import check_size, decode, read_bytes
from proofboard.tables import BINARY, Format, Table, format_of

_ONE_LINE = re.compile(r"\s*+\{[^\n]*+\s*+")
_CLOSED_TAG = re.compile(r"</\w|/>")


@dataclass(frozen=True, slots=True)
class LogOptions:
    """`columns` gives a field's column where the log has another name for it."""

    columns: Mapping[str, str] = field(default_factory=dict)
    agent: str | None = None
    scorer: str | None = None
    pass_at: Decimal | None = None

    @property
    def names(self) -> dict[str, str]:
        return {name: self.columns.get(name, name) for name in FIELDS}

    @property
    def required(self) -> list[str]:
        needed = dict.fromkeys((*REQUIRED, *self.columns))
        return [name for name in needed if name != "agent" or not self.agent or name in self.columns]


class NotALog(Unreadable):
    """A sound file of another kind, as folders of logs have."""

    def __init__(self, kind: str) -> None:
        cause = f"This {kind} is not the log of a harness that Proofboard reads, nor a list of trials."
        super().__init__(cause, "Save the trials as CSV or JSON Lines, one to a row.")


def read_any(path: Path, options: LogOptions, tasks: Collection[str] | None) -> Table | list[Batch]:
    """A table of trials as it is, or a harness's attempts."""
    shown = str(path)
    data = read_bytes(path, shown, LARGEST_ARCHIVE)
    if inspect_ai.is_archive(data):
        return [inspect_ai.read_archive(data, shown, options.scorer)]
    check_size(size := len(data), shown, LARGEST_DOCUMENT)
    form = format_of(shown, data, options.names.values())
    if form in BINARY:
        check_size(size, shown, LARGEST_LOG)
        return read_log(data, shown, options.names, options.required)
    text = decode(data, shown, size)
    del data  # What is parsed needs its room.
    # One line of JSON Lines may be a harness's whole document.
    if form is Format.JSON or (form is Format.JSONL and _ONE_LINE.fullmatch(text)):
        return _read_document(parse_json(text, shown), form, path, options)
    check_size(size, shown, LARGEST_LOG)
    if junit.is_report(text):
        return [junit.read_report(text, shown, tasks)]
    if path.suffix.lower() == ".xml" and _CLOSED_TAG.search(text):
        raise NotALog("XML")
    return read_log(text, shown, options.names, options.required)


def _read_document(document: Any, form: Format, path: Path, options: LogOptions) -> Table | list[Batch]:
    match document:
        case {"eval": dict()}:
            return [inspect_ai.read_document(document, options.scorer)]
        case {"simulations": list()} | {"info": {"agent_info": _}}:
            return [tau.read_tau2(document, path)]
        case [{"task_id": _, "reward": _, "traj": _}, *_]:
            return [tau.read_tau_bench(document, path.stem)]
        case {"n_total_trials": _}:
            return harbor.read_job(document, path.parent, options.scorer)
        case {"trial_name": _, "task_name": _, "agent_info": _}:
            return [harbor.read_trial(document, options.scorer)]
        case {"results": [{"task_id": _, "is_resolved": _} | {"task_id": _, "failure_mode": _}, *_]}:
            return [terminal_bench.read_results(document, path.parent)]
        case {"results": {"results": list()}}:
            return [promptfoo.read_results(document)]
        case list() if all(isinstance(row, dict) for row in document):
            return read_log(document, str(path), options.names, options.required)
        case dict() if form is Format.JSONL or _has_columns(document, options):
            return read_log([document], str(path), options.names, options.required)
    raise NotALog("JSON")


def _has_columns(row: Collection[str], options: LogOptions) -> bool:
    return {options.names[name].casefold() for name in options.required} <= {key.casefold() for key in row}


def head_of_run(folder: Path) -> Path | None:
    """The file that stands for a folder which is one run of tau2, Terminal-Bench or Harbor."""
    results, result = folder / "results.json", folder / harbor.RESULT
    if results.is_file() and any((folder / name).exists() for name in (tau.SIMULATIONS, terminal_bench.RUN)):
        return results
    match read_json(result) if result.is_file() else None:
        case {"n_total_trials": _} | {"trial_name": _}:
            return result
    return None

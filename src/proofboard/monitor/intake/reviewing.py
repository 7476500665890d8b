"""A person's verdicts on the sampled outputs: the sheet to fill in, and the log's rows that record them."""

import csv
import io
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from proofboard.files.inert import as_text
from proofboard.files.problems import MOST_PROBLEMS, Code, Problem, Refused, Unreadable, quoted
from proofboard.files.text import decode, read_bytes
from proofboard.files.writing import write_atomically
from proofboard.monitor.alerts import Outcome, raise_and_deliver
from proofboard.monitor.intake.sample import Sampled, keep_verdicts, read_sample
from proofboard.monitor.log import append_rows
from proofboard.monitor.project import Project
from proofboard.monitor.rules.metrics import Share
from proofboard.monitor.rules.standing import stand
from proofboard.tables import BINARY, Selection, Table, format_of, has_header, read_table

# Correct of reviewed, by agent and session id.
Counts = Mapping[tuple[str, str], Share]
_COLUMNS = Selection(("output_id", "correct"), most_rows=1_000_000)
# A spreadsheet saves TRUE and FALSE in its own language.
_RIGHT = "yes y true t 1 1.0 1,0 correct right pass ok ✓ ✔ wahr vrai verdadero vero"
_WRONG = "no n false f 0 0.0 0,0 incorrect wrong fail ✗ ✘ falsch faux falso"
_VERDICTS = dict.fromkeys(_RIGHT.split(), True) | dict.fromkeys(_WRONG.split(), False)


def sample_of(project: Project) -> dict[str, Sampled]:
    return read_sample(*project.workers, project.log)


def record_verdicts(project: Project, verdicts: Mapping[str, bool]) -> Counts:
    """Each session's counts are totals of all its verdicts, so recording one twice changes nothing."""
    sample = sample_of(project)
    changed = {
        key: replace(sample[key], correct=it) for key, it in verdicts.items() if sample[key].correct != it
    }
    keep_verdicts(project.log, changed.values())
    touched = {(sample[key].agent_id, sample[key].session_id) for key in verdicts}
    by_session = defaultdict(list)
    for output in sample_of(project).values():
        if output.correct is not None and (output.agent_id, output.session_id) in touched:
            by_session[output.agent_id, output.session_id].append(output.correct)
    counts = {session: Share(sum(each), len(each)) for session, each in by_session.items()}
    return _record_counts(project, counts)


def _record_counts(project: Project, counts: Counts) -> Counts:
    """Returns those whose session is in the log. One that is gone from it is passed over."""
    with project.open_index() as index:
        logged = {key: session for key in counts if (session := index.find(*key))}
    rows = [
        {"agent_id": key[0], "session_id": key[1], "outputs_reviewed": whole, "outputs_correct": part}
        for key, (part, whole) in counts.items()
        if key in logged and (logged[key].outputs_correct, logged[key].outputs_reviewed) != (part, whole)
    ]
    if rows and (lost := append_rows(project.log, rows)):
        raise Refused(*lost.values())
    return {key: counts[key] for key in logged}


def record_session(project: Project, session_id: str, agent: str | None, correct: Share) -> Counts:
    """For outputs that were reviewed elsewhere. `agent` is needed only if several have that session id."""
    with project.open_index() as index:
        agents = [each for each in index.agents_with(session_id) if agent in (None, each)]
    shown = ", ".join(map(str, project.workers or [project.log]))
    if not agents:
        cause = f"It has no session {quoted(session_id)}{f' of {quoted(agent)}' if agent else ''}."
        raise Refused(Problem(shown, 1, Code.UNKNOWN, cause, "Copy the id from the log."))
    if len(agents) > 1:
        cause = f"{' and '.join(map(quoted, agents))} each have a session {quoted(session_id)}."
        raise Refused(Problem(shown, 1, Code.DUPLICATE, cause, "Choose one with --agent."))
    return _record_counts(project, {(agents[0], session_id): correct})


def check_again(project: Project, counts: Counts, as_of: int) -> Outcome:
    """Hold the reviewed sessions to the rules, without reading the whole log."""
    if not counts:
        return Outcome()
    settings, reviewed = project.settings, defaultdict(set)
    for agent, session_id in counts:
        reviewed[agent].add(session_id)
    with project.open_index() as index:
        histories = {agent: index.history(agent, settings, as_of) for agent in sorted(reviewed)}
    standings = [stand(agent, each, settings, as_of, reviewed[agent]) for agent, each in histories.items()]
    return raise_and_deliver(project, standings)


def sheet_of(outputs: Iterable[Sampled]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow(("output_id", "correct", "agent_id", "session_id", "output", "input", "trace_id"))
    for each in outputs:
        names = each.output_id, "", each.agent_id, each.session_id
        writer.writerow(map(as_text, (*names, each.output, each.input, each.trace_id)))
    return sheet.getvalue()


def write_sheet(path: Path, outputs: Iterable[Sampled]) -> None:
    if path.exists():
        cause = "It already exists, and may hold verdicts."
        raise Refused(Problem(str(path), 1, Code.UNWRITABLE, cause, "Name a new file."))
    write_atomically(path, sheet_of(outputs).encode("utf-8-sig", "replace"))  # Excel needs the mark.


def record_sheet(project: Project, path: Path) -> Counts:
    """A row with no verdict is left for later."""
    shown, known = str(path), sample_of(project)
    verdicts: dict[str, bool] = {}
    problems = []
    for row in _read_sheet(path):
        try:
            if typed := row.fields.get("correct"):
                _note(verdicts, row.fields.get("output_id", "").lower(), typed, known)
        except Unreadable as fault:
            problems.append(row.problem(fault.code, fault.cause, fault.remedy))
        if len(problems) == MOST_PROBLEMS:
            cause = f"The file has more problems than the limit of {MOST_PROBLEMS:,} that are listed."
            raise Refused(*problems, row.problem(Code.INVALID, cause, "Mend these first."))
    if problems:
        raise Refused(*problems)
    if not verdicts:
        raise Refused(Problem(shown, 1, Code.INVALID, "It has no verdict.", "Fill in `correct`."))
    return record_verdicts(project, verdicts)


def _read_sheet(path: Path) -> Table:
    shown = str(path)
    data = read_bytes(path, shown)
    # Only ids and verdicts are read, so it does not matter which code page the outputs were saved in.
    text = decode(data, shown, lenient=True)
    # `write_sheet` writes CSV under any name.
    name = "" if has_header(text.split("\n", 1)[:1], _COLUMNS.required) else shown
    form = format_of(name, data, _COLUMNS.required)
    return read_table(data if form in BINARY else text, shown, _COLUMNS, form)


def _note(verdicts: dict[str, bool], output_id: str, typed: str, known: Collection[str]) -> None:
    if output_id not in known:
        cause = f"This log's sample has no output {quoted(output_id)}."
        raise Unreadable(cause, "Keep the ids that `proofboard monitor sample` gave.", Code.UNKNOWN)
    if (verdict := _VERDICTS.get(typed.casefold())) is None:
        raise Unreadable(f"{quoted(typed)} is not a verdict.", "Write yes or no, or leave the cell empty.")
    if verdicts.setdefault(output_id, verdict) != verdict:
        raise Unreadable(f"{output_id} has the other verdict further up.", "Keep one.", Code.DUPLICATE)

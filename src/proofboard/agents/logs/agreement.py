"""Our count of a log's passes, held against its harness's own.

A reason is given as the whole story only if counting the trials the harness's way gives the harness's figure.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import mean

from proofboard.agents.logs.attempts import Attempt, Batch, Counts, Mean, Reason
from proofboard.engine.canonical import Json
from proofboard.evidence import passes_with_errors
from proofboard.files.problems import Code, Problem, quoted
from proofboard.tables import Table

_TOLERANCE = Decimal("1e-6")  # A harness adds up floats.
_WORDS = {
    Reason.RETRIED: "errored and then run again, which it leaves out",
    Reason.INFRASTRUCTURE: "blamed on infrastructure, which it leaves out",
    Reason.UNSCORED: "with no valid score, which it leaves out",
    Reason.SKIPPED: "skipped, which it leaves out",
    Reason.TEARDOWN: "with an error in teardown, which it may count twice",
    Reason.PARTIAL: "with a partial score, which fails here",
    Reason.PASS_AT: "with a partial score, which --pass-at passes here",
    Reason.REDUCER: "in tasks that it first reduces to one score each",
    Reason.ERROR: "marked as passed and also with an error, which fails a table's row",
}


@dataclass(frozen=True, slots=True)
class Disagreement(Problem):
    agents: tuple[str, ...]
    harness: str
    theirs: Counts | Mean
    ours: Counts
    reasons: tuple[tuple[Reason, int], ...]
    explained: bool


def compare(batch: Batch, pass_at: Decimal, shown: str, agents: Iterable[str]) -> Disagreement | None:
    """Where the log states no total, the harness's is that of its verdicts, trial by trial."""
    ours = Counts(sum(each.share >= pass_at for each in batch.attempts), len(batch.attempts))
    scored = [each for each in batch.attempts if each.odd in (None, Reason.TEARDOWN)]
    theirs = batch.stated or _counts(scored)
    if theirs == ours or (isinstance(theirs, Mean) and _is_between(theirs, _share(ours), _share(ours))):
        return None
    counted, odd = scored, [each.odd for each in batch.attempts if each.odd]
    # Some versions of a harness take into their mean, as 0, a trial that has no score.
    finals = [each for each in batch.attempts if each.odd is not Reason.RETRIED]
    if isinstance(theirs, Mean) and not _gives(theirs, scored) and _gives(theirs, finals):
        counted, odd = finals, [reason for reason in odd if reason is Reason.RETRIED]
    reasons, explained = Counter(odd), _gives(theirs, counted)
    for each in counted:
        if pass_at <= each.share < 1:
            reasons[Reason.PASS_AT] += 1
        elif 0 < each.share < 1 and isinstance(theirs, Mean):
            reasons[Reason.PARTIAL] += 1
    if (
        isinstance(theirs, Mean)
        and theirs.reducer
        and (theirs.reducer != "mean" or (explained and not reasons))
    ):
        reasons[Reason.REDUCER] = len(counted)
    return _told(shown, 1, agents, batch.harness, theirs, ours, reasons, explained=explained)


def compare_table(rows: Table, agents: Iterable[str]) -> Disagreement | None:
    passes, lines = passes_with_errors(rows)
    if not lines:
        return None
    theirs, ours = Counts(passes, len(rows.lines)), Counts(passes - len(lines), len(rows.lines))
    reasons = Counter({Reason.ERROR: len(lines)})
    return _told(rows.shown, lines[0], agents, "The table", theirs, ours, reasons, explained=True)


def disagreements(logs: Iterable[Table]) -> list[Json]:
    """Every one that `read_logs` found, as `--json` prints them."""
    return [
        {
            "log": each.path,
            "agents": list(each.agents),
            "harness": {"name": each.harness, **_as_json(each.theirs)},
            "proofboard": _as_json(each.ours),
            "reasons": dict(each.reasons),
            "explained": each.explained,
            "message": f"{each.cause} {each.remedy}",
        }
        for log in logs
        for each in log.notices
        if isinstance(each, Disagreement)
    ]


def _counts(attempts: Sequence[Attempt]) -> Counts:
    return Counts(sum(each.share == 1 for each in attempts), len(attempts))


def _share(counts: Counts) -> Decimal:
    return Decimal(counts.passed) / (counts.trials or 1)


def _gives(stated: Counts | Mean, counted: Sequence[Attempt]) -> bool:
    if isinstance(stated, Counts):
        leeway = sum(each.odd is Reason.TEARDOWN for each in counted)
        return all(abs(one - other) <= leeway for one, other in zip(stated, _counts(counted), strict=True))
    groups = defaultdict(list)
    for each in counted:
        groups[each.task if stated.reducer else ""].append(each.share)
    # Whatever another reducer does, it gives no less than a task's worst trial and no more than its best.
    if stated.reducer in ("", "mean"):
        lows = highs = [mean(shares) for shares in groups.values()]
    else:
        lows, highs = [min(each) for each in groups.values()], [max(each) for each in groups.values()]
    return bool(groups) and _is_between(stated, mean(lows), mean(highs))


def _is_between(stated: Mean, low: Decimal, high: Decimal) -> bool:
    return low - _TOLERANCE <= stated.value <= high + _TOLERANCE


def _as_json(total: Counts | Mean) -> Json:
    if isinstance(total, Counts):
        return dict(total._asdict())
    return {"mean": f"{total.value:f}"} | ({"reducer": total.reducer} if total.reducer else {})


def _told(
    shown: str,
    line: int,
    agents: Iterable[str],
    harness: str,
    theirs: Counts | Mean,
    ours: Counts,
    reasons: Counter[Reason],
    *,
    explained: bool,
) -> Disagreement:
    own = f"{ours.passed:,} of {ours.trials:,}"
    if isinstance(theirs, Counts):
        cause = f"{harness} passes {theirs.passed:,} of {theirs.trials:,} trials, and Proofboard {own}."
    else:
        by = "" if theirs.reducer in ("", "mean") else f" by the reducer {quoted(theirs.reducer)}"
        own += f" ({_share(ours):.3f})"
        cause = f"{harness} gives a mean of {theirs.value:.3f}{by}, and Proofboard passes {own}."
    found = tuple(sorted(reasons.items()))
    known = "; ".join(f"{count:,} {_WORDS[reason]}" for reason, count in found)
    remedy = f"The reason: {known}."
    if not explained:
        remedy = f"No reason is known for all of it, only for {known}." if known else "No reason is known."
        remedy += " Check that the log is whole and unedited before you rely on either."
    names = tuple(sorted(set(agents)))
    return Disagreement(
        shown, line, Code.DIFFERS, cause, remedy, names, harness, theirs, ours, found, explained
    )

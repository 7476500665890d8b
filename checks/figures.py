"""The gate: whether a published row shows a figure that it must not, or differs from the replay."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from checks.documents import Fields, quoted
from checks.report import Kind, Report
from checks.views import Row


class Claim(NamedTuple):
    """What a published row says of a model. None stands for nothing shown."""

    figure: object
    as_score: bool
    is_ranked: bool


@dataclass(frozen=True)
class Gate:
    """Refuses the figures of one file, and counts the derived ones against a release."""

    path: str
    release: str
    report: Report

    def passes(self, subject: str, claim: Claim, row: Row | None) -> bool:
        """Judge a claim by the replayed row, which is None if the board has no such row."""
        before = len(self.report.findings)
        status, figure = (row["status"], row["figure"]) if row else (None, None)
        if row and row["missing"] and status != "held" and claim.as_score:
            message = f"{subject} has a score, but lacks {', '.join(row['missing'])}."
            self.refuse(Kind.INCOMPLETE_SCORE, message)
        if claim.is_ranked and (status == "at_least" or (claim.figure is not None and not claim.as_score)):
            self.refuse(Kind.RANKED_AT_LEAST, f"{subject} has an at-least figure and a rank.")
        if claim.figure is not None and claim.figure != figure:
            self.refuse_figure(subject, claim.figure, figure, held=status == "held")
        return len(self.report.findings) == before

    def refuse_figure(self, subject: str, shown: object, due: str | None, *, held: bool) -> None:
        if held:
            self.refuse(Kind.HELD_FIGURE, f"{subject} is held, but shows {quoted(shown)}.")
        else:
            message = f"{subject} shows {quoted(shown)}, but first-party results give {due or 'no figure'}."
            self.refuse(Kind.DERIVED, message)

    def compare(self, subject: object, published: Fields, due: Mapping[str, object]) -> None:
        for key, value in due.items():
            if key not in published.raw:
                self.mismatch(f"{subject} has no {key}; the evidence gives {quoted(value)}.")
            # Python takes true for 1, so the types must agree too.
            elif (shown := published.raw[key]) != value or type(shown) is not type(value):
                self.mismatch(f"{subject} has {key} {quoted(shown)}, but the evidence gives {quoted(value)}.")

    def compare_names(self, subject: str, published: Sequence[Hashable], due: Sequence[Hashable]) -> None:
        if published == due:
            return
        absent, extra = Counter(due) - Counter(published), Counter(published) - Counter(due)
        if absent:
            self.mismatch(f"{subject} lacks {quoted(list(absent))}.")
        if extra:
            self.mismatch(f"{subject} has {quoted(list(extra))} beyond what the evidence gives.")
        if not absent and not extra:
            at = next(at for at, name in enumerate(due) if published[at] != name)
            self.mismatch(f"{subject} has {published[at]} in place {at + 1}, where {due[at]} belongs.")

    def mismatch(self, message: str) -> None:
        self.refuse(Kind.MISMATCH, message)

    def refuse(self, kind: Kind, message: str) -> None:
        self.report.refuse(self.path, kind, message)
        if kind in (Kind.DERIVED, Kind.HELD_FIGURE):
            self.report.derived[self.release] = self.report.derived.get(self.release, 0) + 1

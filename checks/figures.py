"""The gate: whether a published row shows a figure that it must not."""

from __future__ import annotations

from dataclasses import dataclass

from checks.documents import quoted
from checks.report import Kind, Report
from checks.views import Row


@dataclass(frozen=True)
class Claim:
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
            self.report.refuse(self.path, Kind.INCOMPLETE_SCORE, message)
        if claim.is_ranked and (status == "at_least" or (claim.figure is not None and not claim.as_score)):
            self.report.refuse(
                self.path, Kind.RANKED_AT_LEAST, f"{subject} has an at-least figure and a rank."
            )
        if claim.figure is not None and claim.figure != figure:
            self.refuse_figure(subject, claim.figure, figure, held=status == "held")
        return len(self.report.findings) == before

    def refuse_figure(self, subject: str, shown: object, due: str | None, *, held: bool) -> None:
        self.report.derived[self.release] += 1
        if held:
            self.report.refuse(self.path, Kind.HELD_FIGURE, f"{subject} is held, but shows {quoted(shown)}.")
        else:
            message = f"{subject} shows {quoted(shown)}, but first-party results give {due or 'no figure'}."
            self.report.refuse(self.path, Kind.DERIVED, message)

    def mismatch(self, message: str) -> None:
        self.report.refuse(self.path, Kind.MISMATCH, message)

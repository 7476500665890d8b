"""The words for the engine's findings, shared by the terminal, the pages and the data files."""

from collections.abc import Sequence
from fractions import Fraction

from .counting import Assessment, Counted, Serving, SetAside
from .figures import round_half_up
from .methodology import Effort, Test, Unit
from .ranking import Placing, Status
from .records import FALLBACK_LABEL, Key, Model, Origin, Result

SIMULATED_MARK = "◐ Simulated run"

SET_ASIDE = {
    SetAside.OTHER_TEST: "the test is not in the methodology",
    SetAside.LAB_REPORT: "it is the lab's own report",
    SetAside.RELAYED: "it does not come from the evaluator's own address",
    SetAside.OTHER_VERSION: "it is for another version of the test",
    SetAside.SETTING_NOT_STATED: "the row does not say which setting was run",
    SetAside.OTHER_SETTING: "it is not at the model's setting for this evaluator",
    SetAside.NO_VALUE: "it is listed without a complete result",
    SetAside.OTHER_COMPANY: "another company's model answered as the fallback",
    SetAside.SUPERSEDED: "another run comes first in the serving order",
}

SERVING = {
    Serving.FALLBACK_OFF: "the model alone: fallback was off",
    Serving.NEVER_ACTIVATED: "the model alone: the fallback never activated",
    Serving.UNSTATED_ALONE: "the model alone",
    Serving.RECOUNT: "the model alone: recounted without the fallback's answers",
    Serving.FALLBACK_ON: f"{FALLBACK_LABEL}: fallback was on",
    Serving.UNSTATED_WITH_FALLBACK: f"{FALLBACK_LABEL}: the evaluator does not say that it was off",
}

_EFFORT = {Effort.HIGHEST: "the highest effort", Effort.DEFAULT: "the provider's default"}


def first_of(names: Sequence[str], most: int) -> str:
    """'a, b and 3 more'."""
    more = len(names) - most
    return ", ".join(names[:most]) + f" and {more:,} more" * (more > 0)


def full_name(model: Model, fallback: bool) -> str:
    return f"{model.name} {FALLBACK_LABEL}" if fallback else model.name


def figure_in_words(placing: Placing) -> str:
    """'70.13', 'at least 61.20', 'at most 8.50', 'early results' or 'held'."""
    if placing.figure is None:
        return "held" if placing.status is Status.HELD else "early results"
    return f"{bound_in_words(placing)} {placing.shown}".lstrip()


def bound_in_words(placing: Placing) -> str:
    """What stands before the figure of a row with a gap, and nothing for any other."""
    if placing.status is not Status.AT_LEAST:
        return ""
    return "at most" if placing.lower_is_better else "at least"


def shown_value(counted: Counted, test: Test) -> str:
    """The value as printed, or the formula's outcome."""
    if counted.result.value is not None and not test.formula:
        return counted.result.value
    return shown_outcome(counted.value, test)


def shown_outcome(outcome: Fraction, test: Test) -> str:
    """A formula's outcome has no printed form, so it is rounded for display only."""
    return str(round_half_up(outcome, 4 if test.unit is Unit.FRACTION else 2))


def setting_in_words(result: Result, model: Model, test: Test) -> str | None:
    """The setting of a result that counts: as its row names it, or as its evaluator states it for all."""
    runs_at = test.evaluator.runs_at
    if result.key.setting or not model.settings or not runs_at:
        return result.key.setting
    return f"{_EFFORT[runs_at.setting]}, as {test.evaluator.name} says of all its runs"


def key_in_words(key: Key) -> str:
    """'atlas-2 on puzzles (version 2, high)'."""
    origin = None if key.origin is Origin.EVALUATOR else f"origin {key.origin}"
    details = filter(None, (f"version {key.version}", key.setting, key.served, origin))
    return f"{key.model} on {key.test} ({', '.join(details)})"


def gap_in_words(assessment: Assessment, test: Test) -> str:
    """Why a test is missing. With no row on the board, the evaluator may still have run it."""
    reasons = {reason for key, reason in assessment.set_aside.items() if key.test == test.id}
    if reasons:
        return "set aside: " + "; ".join(SET_ASIDE[reason] for reason in SetAside if reason in reasons)
    return f"no result is recorded from {test.evaluator.name}"

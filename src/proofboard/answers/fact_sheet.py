"""A model's facts in words, for its page and for a comparison. They are shown, and never scored."""

from fractions import Fraction

from proofboard.answers.citation import citation
from proofboard.engine.canonical import Json
from proofboard.engine.records import Model
from proofboard.engine.replay import Board


def has_sheets(board: Board) -> bool:
    """A benchmark's own board has the evaluator's columns instead, unless it records a fact of some model."""
    return not board.methodology.own_unit or any(each.model.facts for each in board.assessments.values())


def fact_sheet(model: Model) -> Json:
    """None is unknown, which is neither "No" nor free."""
    return {
        "open_weights": None if model.open_weights is None else "Yes" if model.open_weights else "No",
        "licence": model.licence,
        "parameters": _count(model.parameters),
        "context": model.context_tokens and f"{_count(model.context_tokens)} tokens",
        "price_input": _dollars(model.price_input),
        "price_output": _dollars(model.price_output),
        "source": model.facts_url and citation(model.facts_url, None),
    }


def _count(printed: str | None) -> str | None:
    return printed and f"{int(Fraction(printed)):,}"


def _dollars(printed: str | None) -> str | None:
    """With cents, and with every further digit that was printed."""
    if printed is None:
        return None
    whole, _, cents = printed.partition(".")
    return f"US$ {whole}.{cents:0<2}" if (whole + cents).isdigit() else f"US$ {printed}"

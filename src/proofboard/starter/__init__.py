"""Start a board, or add an evaluator to one: the files around the recipe that `sources` works out."""

from proofboard.starter.adding import add_evaluator
from proofboard.starter.start import MADE_UP, Results, start_agents_board, start_board

__all__ = ["MADE_UP", "Results", "add_evaluator", "start_agents_board", "start_board"]

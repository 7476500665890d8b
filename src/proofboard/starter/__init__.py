"""Start a board: write its files around the recipe that `sources` works out, and import its results."""

from proofboard.starter.start import MADE_UP, Results, start_board

__all__ = ["MADE_UP", "Results", "start_board"]

"""Proofboard: a static leaderboard whose every figure the reader's own browser recomputes.

The names here and in `proofboard.monitor` are public, and every other is private: see docs/api.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Problem", "Refused", "__version__", "board", "build"]

if TYPE_CHECKING:
    from proofboard._api import Problem, Refused, __version__, board, build
else:

    def __getattr__(name: str) -> object:
        # An agent that imports only the monitor must not wait for the site generator.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("proofboard._api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

"""From sessions and settings to tiers and alerts. It is pure, as the engine is: no files, clock or network.

It offers whole modules, each built on those before it.
"""

__all__ = [  # noqa: RUF022
    "settings",
    "sessions",
    "metrics",
    "regressions",
    "causes",
    "later",
    "incidents",
    "standing",
    "verdicts",
    "wording",
    "verdict_wording",
]

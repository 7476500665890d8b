"""The rules of the board: evidence in, figures out.

The engine is pure: standard library only, and no files, clock, network or floats. The same source
runs in CPython and in the reader's browser. To follow it with the methodology page open, read:

    methodology, records   what the evidence says
    canonical, decode      its one spelling as JSON, and the way from that to records
    standing_evidence      what is live after each release
    first_party, counting  which result counts
    views                  weights, sums and statuses
    common_ground          the tests that some models share
    ranking, figures       order, ranks and rounding
    spells, deferred       a model between two releases that touch it, scored when it is read
    replay                 one board for each release
    changes, coverage      the changelog and the coverage review
    fitness                the agents' board
    history                the digest of each past board
    report, wording        the findings as JSON, and in words
"""

__all__ = [
    "canonical",
    "changes",
    "counting",
    "coverage",
    "decode",
    "figures",
    "first_party",
    "fitness",
    "history",
    "methodology",
    "ranking",
    "records",
    "replay",
    "report",
    "standing_evidence",
    "views",
    "wording",
]

"""Which pages and charts have something to show. The other pages are published, and nothing links to them."""

from collections.abc import Sequence

from proofboard.answers.charts import charts_offered
from proofboard.engine.coverage import review_coverage
from proofboard.engine.replay import Board


def charts_to_show(boards: Sequence[Board]) -> list[str]:
    latest = boards[-1]
    if not latest.assessments:
        return []
    is_empty = {"ranks": sum(bool(each.assessments) for each in boards) < 2, "gaps": not _has_gap(latest)}
    return [chart for chart in charts_offered(latest) if not is_empty.get(chart)]


def pages_to_offer(boards: Sequence[Board], *, has_runs: bool) -> frozenset[str]:
    """By address. With no score, the home page is the fitness board."""
    latest = boards[-1]
    has_score = bool(latest.methodology.parts)
    has_content = {
        "": True,
        "tests/": has_score and len({test for each in boards for test in each.methodology.tests}) > 1,
        "compare/": len(latest.assessments) > 1,
        "charts/": bool(charts_to_show(boards)),
        "fitness/": has_score and has_runs,
        "changelog/": True,
        "methodology/": has_score,
        "coverage/": _has_gap(latest) or any(each.flagged for each in review_coverage(boards).checkpoints),
        "trust/integrity/": True,
    }
    return frozenset(address for address, is_offered in has_content.items() if is_offered)


def _has_gap(board: Board) -> bool:
    tests = board.methodology.score_tests
    return any(test.id not in each.counted for each in board.assessments.values() for test in tests)

"""The JSON that the commands print and the site publishes. Its keys are a promise."""

from collections.abc import Iterable, Sequence

from .canonical import Json
from .counting import Assessment
from .coverage import Coverage
from .history import row_report, views_digests, views_report
from .replay import Board
from .views import View


def board_report(boards: Sequence[Board], custom: View | None = None) -> Json:
    """The last of `boards`, with digests that tie it to all the evidence and to each board before it."""
    return report_given_digests(boards, views_digests(boards), custom)


def report_given_digests(boards: Sequence[Board], digests: Iterable[str], custom: View | None = None) -> Json:
    """`board_report`, given the digest of each board's views. It reads no model of an earlier board."""
    board = boards[-1]
    views = views_report(board)
    history = [_history_entry(*each) for each in zip(boards, digests, strict=True)]
    if custom is not None:
        views[custom.id] = [row_report(row, custom) for row in board.rows(custom)]
    assessments = [board.assessments[model] for model in sorted(board.assessments)]
    return {
        "release": board.release.id,
        "date": board.effective.isoformat(),
        "methodology": board.methodology.version,
        "models": [_model(each) for each in assessments],
        "views": views,
        "results": [result for each in assessments for result in _results(each)],
        "history": history,
    }


def _history_entry(board: Board, views_digest: str) -> Json:
    return {
        "release": board.release.id,
        "release_sha256": board.release.digest,
        "methodology_sha256": board.methodology.digest,
        "views_sha256": views_digest,
    }


def _model(assessment: Assessment) -> Json:
    model = assessment.model
    price = {"input": model.price_input, "output": model.price_output}
    return {
        "id": model.id,
        "name": model.name,
        "provider": model.provider,
        "released": model.released and model.released.isoformat(),
        "open_weights": model.open_weights,
        "licence": model.licence,
        "parameters": model.parameters,
        "context_tokens": model.context_tokens,
        "price": price if any(price.values()) else None,
        "facts_url": model.facts_url,
        **({"url": model.url} if model.url else {}),
    }


def _results(assessment: Assessment) -> list[Json]:
    keys = sorted(assessment.results, key=lambda key: key.order())
    return [{**key._asdict(), "set_aside": assessment.set_aside.get(key)} for key in keys]


def coverage_report(coverage: Coverage) -> Json:
    return {
        "as_of": coverage.as_of.isoformat(),
        "next_checkpoint": coverage.next_checkpoint.isoformat(),
        "checkpoints": [
            {
                "date": checkpoint.date.isoformat(),
                "release": checkpoint.release,
                "eligible": checkpoint.eligible,
                "flagged": [
                    {
                        "test": flag.test,
                        "missing": flag.missing,
                        "due": flag.due.isoformat(),
                        "review": flag.state,
                    }
                    for flag in checkpoint.flagged
                ],
            }
            for checkpoint in coverage.checkpoints
        ],
    }

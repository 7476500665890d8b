"""A changelog entry: what one release changed, in the evidence or the methodology, and who moved."""

from dataclasses import fields

from proofboard.answers.results import about_change
from proofboard.answers.runs import about_run_change
from proofboard.answers.standings import HELD, range_in_words, share_in_words, standing
from proofboard.answers.timeline import Timeline
from proofboard.answers.units import figure_decimals
from proofboard.answers.withheld import about_ruling, reason_about
from proofboard.engine.canonical import Json
from proofboard.engine.changes import Change, ModelChange, ResultChange, model_changes, moves
from proofboard.engine.methodology import Methodology, Test
from proofboard.engine.records import Model
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL


def release_answer(timeline: Timeline, query: Json) -> Json:
    board = timeline.board(query["release"])
    before = timeline.before(board)
    results: dict[str, list[Json]] = {kind: [] for kind in (*Change, "minor")}
    for model, changes in timeline.changes(board).items():
        who = timeline.who(model, board)
        for change in changes:
            told = {"model": who, **about_change(timeline, board, change)}
            results["minor" if told["minor"] else change.change].append(told)
            if turn := _turn(change):
                results[turn].append(told)
    return {
        "calibration": _calibration(timeline, board),
        "results": results,
        "models": [_model_change(timeline, board, change) for change in model_changes(before, board)],
        "holds": [
            {"model": timeline.who(each.model, board), **about_ruling(timeline, each)}
            for each in board.release.holds
        ],
        "lifts": [
            {"model": timeline.who(each.model, board), **about_ruling(timeline, each)}
            for each in board.release.lifts
        ],
        "runs": [about_run_change(each) for each in timeline.run_changes if each.release == board.release.id],
        "moves": [
            {
                "model": timeline.who(move.model, board),
                "old": move.old and standing(move.old),
                "new": move.new and standing(move.new),
                "rank_only": move.rank_only,
            }
            for move in moves(before, board)
            # Even its place in this list would tell of a held model's figure.
            if move.model not in timeline.holds
        ],
    }


def _turn(change: ResultChange) -> Change | None:
    """A result can be revised, and start or stop counting, in one release. It is then listed as both."""
    if change.change is not Change.REVISED or change.old is None or change.new is None:
        return None
    if (change.old.set_aside is None) == (change.new.set_aside is None):
        return None
    return Change.STARTS_COUNTING if change.new.set_aside is None else Change.STOPS_COUNTING


def _model_change(timeline: Timeline, board: Board, change: ModelChange) -> Json:
    model = change.new or change.old
    assert model is not None
    return {
        "model": timeline.who(model.id, board),
        "change": change.change,
        "reason": reason_about(timeline, model.id, change.reason),
        "differences": _differences(change.old, change.new) if change.old and change.new else [],
    }


def _differences(old: Model, new: Model) -> list[list[str]]:
    names = (field.name for field in fields(Model) if field.compare)
    return [
        [name.replace("_", " "), _in_words(getattr(old, name)), _in_words(getattr(new, name))]
        for name in names
        if getattr(old, name) != getattr(new, name)
    ]


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (", ".join(value) if isinstance(value, tuple) else str(value or "")) or "not given"


def _calibration(timeline: Timeline, board: Board) -> Json | None:
    """What changed in the methodology, and the whole board on each side of it."""
    before = timeline.before(board)
    if before is None or not board.release.calibration:
        return None
    old, new = _terms(before), _terms(board)
    return {
        "changes": [change for subject in new | old if (change := _change(subject, old, new))],
        "before": _side(timeline, before),
        "after": _side(timeline, board),
    }


def _side(timeline: Timeline, board: Board) -> Json:
    rows = timeline.rows(board)
    shown = [(model, standing(row)) for model, row in rows.items() if model not in timeline.holds]
    # Last and by id, since even a place in the order would tell of a held model's figure.
    held = [(model, {**HELD, "fallback": False}) for model in sorted(rows.keys() & timeline.holds.keys())]
    return {
        "release": board.release.id,
        "version": board.methodology.version,
        "rows": [{"model": timeline.who(model, board), **told} for model, told in (*shown, *held)],
    }


# By kind and id: the name of each thing that a methodology defines, and what it says of it.
_Terms = dict[tuple[str, str], tuple[str, dict[str, str]]]


def _change(subject: tuple[str, str], old: _Terms, new: _Terms) -> Json | None:
    told = {"kind": subject[0], "name": (new.get(subject) or old[subject])[0]}
    if subject not in old or subject not in new:
        _, terms = new.get(subject) or old[subject]
        stated = [[term, words] for term, words in terms.items() if words and term != "name"]
        return {**told, "change": "added" if subject in new else "removed", "terms": stated}
    was, now = old[subject][1], new[subject][1]
    changed = [[term, was[term] or "none", now[term] or "none"] for term in now if was[term] != now[term]]
    return {**told, "change": "changed", "terms": changed} if changed else None


def _terms(board: Board) -> _Terms:
    rules = board.methodology
    overall = board.views[OVERALL]
    score = {
        "name": rules.score_name,
        "given": "in its tests' own unit" if overall.scale else "out of 100",
        "decimals": str(figure_decimals(overall)),
        "missing tests for early results": str(rules.early_from),
    }
    terms: _Terms = {("Score", ""): (rules.score_name, score)}

    def add(kind: str, identity: str, name: str, said: dict[str, str]) -> None:
        terms[kind, identity] = name, {"name": name, **said}

    for test in rules.tests.values():
        weight = board.views[OVERALL].weights.get(test.id)
        add("Test", test.id, test.name, _test_terms(test, rules, share_in_words(weight) if weight else ""))
    all_parts = sum(part.weight for part in rules.parts.values())
    for part in rules.parts.values():
        weighs = share_in_words(part.weight / all_parts)
        add("Part", part.id, part.name, {"weight": weighs, "tab": "yes" if part.tab else "no"})
    for evaluator in rules.evaluators.values():
        add("Evaluator", evaluator.id, evaluator.name, {"publishes at": ", ".join(evaluator.publishes_at)})
    for side in rules.side_boards.values():
        add("Side board", side.id, side.name, {"tests": ", ".join(sorted(side.tests))})
    for preset in rules.presets.values():
        weights = ", ".join(f"{part} {weight}" for part, weight in sorted(preset.weights.items()))
        add("Preset", preset.id, preset.name, {"weights": weights})
    return terms


def _test_terms(test: Test, rules: Methodology, weight: str) -> dict[str, str]:
    return {
        "version": test.version,
        "weight": weight,
        "part": rules.parts[test.part].name if test.part else "",
        "evaluator": test.evaluator.name,
        "printed as": range_in_words(test),
        "decimals": "" if test.decimals is None else str(test.decimals),
        "formula": "; ".join(f"{group.name}: {', '.join(group.components)}" for group in test.formula),
        "address": test.url or "",
        "caveat": test.caveat or "",
    }

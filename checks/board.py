"""Comparing `board.json` with the replay."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from checks.documents import Fields, quoted
from checks.figures import Claim, Gate
from checks.releases import Key
from checks.replay import Replay
from checks.views import Row


class Digests(TypedDict):
    """One release's line of `history`."""

    release: str
    release_sha256: str
    methodology_sha256: str
    views_sha256: str


def check_board(
    board: Fields, replay: Replay, views: dict[str, list[Row]], history: list[Digests], gate: Gate
) -> None:
    heading = {"release": replay.release, "date": replay.date, "methodology": replay.methodology.version}
    _compare("The board", board, heading, gate)
    for key in ("models", "views", "results", "history"):
        if key not in board:
            board.reject(key, "present")
    published = board.child("views")
    _compare_names("views", sorted(published.raw), sorted(views), gate)
    for name in published.raw:
        _check_view(name, published.children(name), views.get(name, []), gate)
    _check_models(board.children("models"), replay, gate)
    _check_results(board.children("results"), replay, gate)
    _check_history(board.children("history"), history, gate)


def _check_view(name: str, published: list[Fields], rows: list[Row], gate: Gate) -> None:
    due = {row["model"]: row for row in rows}
    _compare_names(f"views.{name}", [fields.text("model") for fields in published], list(due), gate)
    for fields in published:
        model = fields.text("model")
        subject, row = f"In {name}, {model}", due.get(model)
        claim = Claim(
            figure=fields.raw.get("figure"),
            as_score=fields.raw.get("status") == "ranked",
            is_ranked=fields.raw.get("rank") is not None,
        )
        if gate.passes(subject, claim, row) and row:
            _compare(subject, fields, row, gate)


def _check_models(published: list[Fields], replay: Replay, gate: Gate) -> None:
    _compare_names("models", [fields.text("id") for fields in published], sorted(replay.entries), gate)
    for fields in published:
        if entry := replay.entries.get(fields.text("id")):
            model = entry.model
            due = {"name": model.name, "provider": model.provider, "released": model.released}
            _compare(f"Model {model.id}", fields, due, gate)


def _check_results(published: list[Fields], replay: Replay, gate: Gate) -> None:
    due = {key: entry.verdict.set_aside.get(key) for entry in replay.entries.values() for key in entry.live}
    for fields in published:
        setting, served = (
            None if fields.raw.get(name, "") is None else fields.text(name) for name in ("setting", "served")
        )
        model, test, version, origin = map(fields.text, ("model", "test", "version", "origin"))
        key = Key(model, test, version, setting, served, origin)
        if key in due:
            _compare(key, fields, {"set_aside": due.pop(key)}, gate)
        else:
            gate.mismatch(f"results has {key}, which is not live or is listed twice.")
    for key in due:
        gate.mismatch(f"results lacks {key}.")


def _check_history(published: list[Fields], history: list[Digests], gate: Gate) -> None:
    due = {line["release"]: line for line in history}
    _compare_names("history", [fields.text("release") for fields in published], list(due), gate)
    for fields in published:
        if line := due.get(fields.text("release")):
            release = line["release"]
            _compare(f"In history, {release}", fields, line, gate)
            # A past board is published only as a digest, which cannot show how many of its figures differ.
            if release != gate.release and fields.raw.get("views_sha256") != line["views_sha256"]:
                gate.report.derived[release] = max(gate.report.derived[release], 1)


def _compare(subject: object, published: Fields, due: Mapping[str, object], gate: Gate) -> None:
    for key, value in due.items():
        shown = published.raw.get(key)
        if key not in published:
            gate.mismatch(f"{subject} has no {key}; the evidence gives {quoted(value)}.")
        # Python takes true for 1, so the types must agree too.
        elif shown != value or type(shown) is not type(value):
            gate.mismatch(f"{subject} has {key} {quoted(shown)}, but the evidence gives {quoted(value)}.")


def _compare_names(subject: str, published: list[str], due: list[str], gate: Gate) -> None:
    if published == due:
        return
    absent, extra = Counter(due) - Counter(published), Counter(published) - Counter(due)
    if absent:
        gate.mismatch(f"{subject} lacks {quoted(list(absent))}.")
    if extra:
        gate.mismatch(f"{subject} has {quoted(list(extra))} beyond what the evidence gives.")
    if not absent and not extra:
        place = next(place for place, name in enumerate(due) if published[place] != name)
        gate.mismatch(f"{subject} has {published[place]} in place {place + 1}, where {due[place]} belongs.")

"""Comparing `board.json` with the replay."""

from __future__ import annotations

from typing import TypedDict

from checks.documents import Fields, quoted
from checks.figures import Claim, Gate
from checks.releases import Key
from checks.replay import Replay
from checks.report import Kind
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
    gate.compare("The board", board, heading)
    for key in ("models", "views", "results", "history"):
        if key not in board:
            board.reject(key, "present")
    published = board.child("views")
    gate.compare_names("views", sorted(published.raw), sorted(views))
    for name in published.raw:
        _check_view(name, published.children(name), views.get(name, []), gate)
    _check_models(board.children("models"), replay, gate)
    _check_results(board.children("results"), replay, gate)
    _check_history(board.children("history"), history, gate)


def _check_view(name: str, published: list[Fields], rows: list[Row], gate: Gate) -> None:
    due = {row["model"]: row for row in rows}
    gate.compare_names(f"views.{name}", [fields.text("model") for fields in published], list(due))
    for fields in published:
        model = fields.text("model")
        subject, row = f"In {name}, {model}", due.get(model)
        claim = Claim(
            figure=fields.raw.get("figure"),
            as_score=fields.raw.get("status") == "ranked",
            is_ranked=fields.raw.get("rank") is not None,
        )
        if gate.passes(subject, claim, row) and row:
            _check_row(subject, fields, row, gate)


def _check_row(subject: str, published: Fields, row: Row, gate: Gate) -> None:
    shown, due = published.raw.get("value"), row.get("value")
    if "value" in published and "value" not in row:
        kind = Kind.MISMATCH if shown is None else Kind.DERIVED
        gate.refuse(kind, f"{subject} has value {quoted(shown)}, but the methodology has no own_unit.")
    elif shown not in (None, due):
        gate.refuse_figure(subject, shown, due, held=row["status"] == "held")
    else:
        gate.compare(subject, published, row)


def _check_models(published: list[Fields], replay: Replay, gate: Gate) -> None:
    gate.compare_names("models", [fields.text("id") for fields in published], sorted(replay.entries))
    for fields in published:
        if entry := replay.entries.get(fields.text("id")):
            model = entry.model
            due = {"name": model.name, "provider": model.provider, "released": model.released}
            if model.url is not None or "url" in fields:
                due["url"] = model.url
            # A site from before there were facts has no keys for them.
            facts = {
                key: fact for key, fact in model.facts.as_json().items() if fact is not None or key in fields
            }
            gate.compare(f"Model {model.id}", fields, {**due, **facts})


def _check_results(published: list[Fields], replay: Replay, gate: Gate) -> None:
    due = {key: entry.verdict.set_aside.get(key) for entry in replay.entries.values() for key in entry.live}
    for fields in published:
        setting, served = fields.text_or_null("setting"), fields.text_or_null("served")
        model, test, version = fields.text("model"), fields.text("test"), fields.text("version")
        key = Key(model, test, version, setting, served, fields.text("origin"))
        if key in due:
            gate.compare(key, fields, {"set_aside": due.pop(key)})
        else:
            gate.mismatch(f"results has {key}, which is not live or is listed twice.")
    for key in due:
        gate.mismatch(f"results lacks {key}.")


def _check_history(published: list[Fields], history: list[Digests], gate: Gate) -> None:
    due = {line["release"]: line for line in history}
    gate.compare_names("history", [fields.text("release") for fields in published], list(due))
    for fields in published:
        if line := due.get(fields.text("release")):
            release = line["release"]
            gate.compare(f"In history, {release}", fields, line)
            # A past board is published only as a digest, which cannot show how many of its figures differ.
            if release != gate.release and fields.raw.get("views_sha256") != line["views_sha256"]:
                gate.report.derived[release] = max(gate.report.derived[release], 1)

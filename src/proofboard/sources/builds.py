"""Names that differ only by a date or "preview". They may be one model, or two builds of it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property

from proofboard.engine.records import Model
from proofboard.sources.labels import Match, Matcher, Words, words

_YEAR, _MONTH, _DAY = "20[2-9][0-9]", "(?:0[1-9]|1[0-2])", "(?:0[1-9]|[12][0-9]|3[01])"
_NAMED_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_STAMPS = (
    f"{_YEAR}[-_/.]?{_MONTH}(?:[-_/.]?{_DAY})?",
    f"{_MONTH}[-_/](?:{_DAY}[-_/])?{_YEAR}",
    f"(?:2[0-9])?{_MONTH}[-/]?{_DAY}",
    f"2[0-9]{_MONTH}",
    f"{_NAMED_MONTH}[ -](?:{_YEAR}|'2[0-9])",
    "preview",
)
_STAMP = re.compile(rf"(?<![^\W_])(?:{'|'.join(_STAMPS)})(?![^\W_])", re.IGNORECASE)


def undated(name: str) -> str:
    return _STAMP.sub(" ", name)


class Builds:
    def __init__(self, models: Iterable[Model]) -> None:
        self._models = {model.id: model for model in models}

    def after(self, model: Model, day: date) -> list[Model]:
        """The builds of a model that came out after it, and by `day`. The oldest is first."""
        since = model.released or date.min
        dated = self._dated.get(words(model.name), ())
        return [
            each
            for each in dated
            if each.id != model.id and (not each.released or since < each.released <= day)
        ]

    def match(self, label: str) -> Match | None:
        """The model that a label would match exactly, if neither had a date or "preview" in it."""
        found = self._matcher.all_exact(undated(label))
        return found[0]._replace(model=self._models[found[0].model.id]) if found else None

    @cached_property
    def _dated(self) -> dict[Words, list[Model]]:
        dated: dict[Words, list[Model]] = {}
        for model in sorted(self._models.values(), key=lambda each: each.released or date.max):
            said = words(model.name)
            if said != (bare := words(undated(model.name))) and (model.released or "preview" not in said):
                dated.setdefault(bare, []).append(model)
        return dated

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(
            replace(model, aliases=tuple(map(undated, (model.id, model.name, *model.aliases))))
            for model in self._models.values()
        )

"""A model from one release that touches it until the next, scored only when a board that has it is read."""

from collections.abc import Mapping
from datetime import date

from .counting import Assessment, assess
from .methodology import Methodology
from .records import Statement
from .standing_evidence import StandingEvidence
from .views import Standing, View, stand, stand_again


class Spell:
    """Spells may be scored in any order, with the same outcome. Oldest first is the least work for all."""

    def __init__(
        self,
        model_id: str,
        evidence: StandingEvidence,
        methodology: Methodology,
        views: Mapping[str, View],
        statements: Mapping[str, Statement],
        earlier: "Spell | None",
    ) -> None:
        """`earlier` is the spell that this one ends. There is none if the model enters, or enters again."""
        self._model = evidence.models[model_id]
        self._results = tuple(evidence.live.get(model_id, {}).values())
        self._hold = evidence.holds.get(model_id)
        self._entered: date = earlier._entered if earlier else evidence.effective
        self._methodology, self._views, self._statements = methodology, views, statements
        self._earlier = earlier
        self._scored: tuple[Assessment, Mapping[str, Standing]] | None = None

    def scored(self) -> tuple[Assessment, Mapping[str, Standing]]:
        """The model's assessment, and its standing in each official view."""
        if self._scored:
            return self._scored
        # The label carries over, for a model with a refusal fallback. A loop, since the chain may be long.
        needed = [self]
        while needed[-1]._model.refusal_fallback and (earlier := needed[-1]._earlier) and not earlier._scored:
            needed.append(earlier)
        for spell in reversed(needed):
            scored = spell._score()
        return scored

    def _score(self) -> tuple[Assessment, Mapping[str, Standing]]:
        earlier = self._earlier
        was, stood = earlier._scored if earlier and earlier._scored else (None, None)
        same_rules = earlier is not None and earlier._views is self._views
        assessment = assess(
            self._model,
            self._results,
            self._methodology,
            self._statements,
            entered=self._entered,
            hold=self._hold,
            was_labelled=was is not None and was.labelled,
            counted_before=was.counted if was and same_rules else {},
        )
        views = self._views.values()
        if stood and same_rules:
            standings = {view.id: stand_again(stood[view.id], assessment, view) for view in views}
        else:
            standings = {view.id: stand(assessment, view) for view in views}
        self._scored, self._earlier, self._results = (assessment, standings), None, ()
        return self._scored

"""What stands after each release: models, live results, statements and holds."""

from collections.abc import Mapping
from datetime import date

from .methodology import Methodology
from .records import Key, Model, Release, Result, Ruling, Statement


class StandingEvidence:
    """The evidence so far. `apply` takes the releases one at a time, in replay order."""

    def __init__(self, methodologies: Mapping[str, Methodology]) -> None:
        self._methodologies = methodologies
        self.methodology: Methodology | None = None
        self.effective = date.min
        self.models: dict[str, Model] = {}
        self.statements: dict[str, Statement] = {}
        self.live: dict[str, dict[Key, Result]] = {}
        self.holds: dict[str, Ruling] = {}

    def result(self, key: Key) -> Result | None:
        """The live result with this key, if there is one."""
        return self.live.get(key.model, {}).get(key)

    def apply(self, release: Release) -> None:
        """Apply the sections of `release` in their fixed order, whatever their order in its file."""
        self.effective = max(self.effective, release.date)
        if release.methodology is not None:
            self.methodology = self._methodologies.get(release.methodology)
        self.models.update((model.id, model) for model in release.models)
        self.statements.update((statement.evaluator, statement) for statement in release.statements)
        for withdrawal in release.withdrawals:
            if withdrawal.key is None:
                self.models.pop(withdrawal.model, None)
            else:
                self.live.get(withdrawal.model, {}).pop(withdrawal.key, None)
        for result in release.results:
            self.live.setdefault(result.key.model, {})[result.key] = result
        for lift in release.lifts:
            self.holds.pop(lift.model, None)
        self.holds.update((hold.model, hold) for hold in release.holds)

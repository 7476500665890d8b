"""Replay the releases, and get the board as it stood after each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from .counting import Assessment
from .deferred import Deferred
from .methodology import Methodology
from .ranking import Row, ranked
from .records import Evidence, Release, Statement
from .spells import Spell
from .standing_evidence import StandingEvidence
from .views import Standing, View, official_views, stand


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """The board after one release.

    A model that the release did not touch shares its `Assessment` and its `Standing`s with the board
    before, and one that it did touch is weighed again only in the views that changed. So a long history
    costs little more than its evidence.
    """

    release: Release
    effective: date
    methodology: Methodology
    views: Mapping[str, View]
    statements: Mapping[str, Statement]
    assessments: Mapping[str, Assessment]
    standings: Mapping[str, Mapping[str, Standing]]

    def rows(self, view: View) -> list[Row[Standing]]:
        """The rows of an official view of this board, or of a custom one."""
        if self.views.get(view.id) is view:
            return ranked(by_view[view.id] for by_view in self.standings.values())
        return ranked(stand(assessment, view) for assessment in self.assessments.values())


def replay(evidence: Evidence) -> list[Board]:
    """One board for each release, oldest first."""
    return list(map(scored, replay_on_demand(evidence)))


def replay_on_demand(evidence: Evidence) -> list[Board]:
    """The same boards, but the models of each are scored only once its assessments or standings are read."""
    standing = StandingEvidence(evidence.methodologies)
    boards: list[Board] = []
    spells: dict[str, Spell] = {}
    for release in evidence.releases:
        standing.apply(release)
        boards.append(_next_board(boards[-1] if boards else None, release, standing, spells))
    return boards


def scored(board: Board) -> Board:
    """`board`, with nothing left to work out."""
    assessments, standings = dict(board.assessments.items()), dict(board.standings.items())
    return replace(board, assessments=assessments, standings=standings)


def _next_board(
    before: Board | None, release: Release, standing: StandingEvidence, spells: dict[str, Spell]
) -> Board:
    """Brings `spells`, the current one of each model, up to this release."""
    methodology = standing.methodology
    if methodology is None:
        raise ValueError(f"No methodology is in force in release {release.id}.")
    same_rules = before is not None and before.methodology is methodology
    views = before.views if before and same_rules else official_views(methodology)
    statements = dict(standing.statements)

    touched = _named_models(release)
    if release.statements or not same_rules:
        touched |= standing.models.keys()
    for model_id in sorted(touched):
        earlier = spells.pop(model_id, None)
        if model_id in standing.models:
            spells[model_id] = Spell(model_id, standing, methodology, views, statements, earlier)
    now = dict(spells)
    assessments = Deferred(lambda: {model: spell.scored()[0] for model, spell in now.items()})
    standings = Deferred(lambda: {model: spell.scored()[1] for model, spell in now.items()})

    return Board(release, standing.effective, methodology, views, statements, assessments, standings)


def _named_models(release: Release) -> set[str]:
    return {
        *(model.id for model in release.models),
        *(result.key.model for result in release.results),
        *(withdrawal.model for withdrawal in release.withdrawals),
        *(ruling.model for ruling in (*release.holds, *release.lifts)),
    }

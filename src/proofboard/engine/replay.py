"""Replay the releases, and get the board as it stood after each."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from .counting import Assessment, assess
from .methodology import Methodology
from .ranking import Row, ranked
from .records import Evidence, Release, Statement
from .standing_evidence import StandingEvidence
from .views import Standing, View, official_views, stand, stand_again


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
    standing = StandingEvidence(evidence.methodologies)
    boards: list[Board] = []
    for release in evidence.releases:
        standing.apply(release)
        boards.append(_next_board(boards[-1] if boards else None, release, standing))
    return boards


def _next_board(before: Board | None, release: Release, standing: StandingEvidence) -> Board:
    methodology = standing.methodology
    if methodology is None:
        raise ValueError(f"No methodology is in force in release {release.id}.")
    same_rules = before is not None and before.methodology is methodology
    views = before.views if before and same_rules else official_views(methodology)
    assessments = dict(before.assessments) if before else {}
    standings = dict(before.standings) if before else {}

    touched = _named_models(release)
    if release.statements or not same_rules:
        touched |= standing.models.keys()
    for model_id in sorted(touched):
        earlier = assessments.pop(model_id, None)
        stood = standings.pop(model_id, None)
        if model_id in standing.models:
            assessments[model_id] = assessment = assess(
                standing.models[model_id],
                standing.live.get(model_id, {}).values(),
                methodology,
                standing.statements,
                entered=earlier.entered if earlier else standing.effective,
                hold=standing.holds.get(model_id),
                was_labelled=earlier is not None and earlier.labelled,
                counted_before=earlier.counted if earlier and same_rules else {},
            )
            standings[model_id] = _standings(assessment, views, stood if same_rules else None)

    statements = dict(standing.statements)
    return Board(release, standing.effective, methodology, views, statements, assessments, standings)


def _standings(
    assessment: Assessment, views: Mapping[str, View], earlier: Mapping[str, Standing] | None
) -> dict[str, Standing]:
    if earlier is None:
        return {view.id: stand(assessment, view) for view in views.values()}
    return {view.id: stand_again(earlier[view.id], assessment, view) for view in views.values()}


def _named_models(release: Release) -> set[str]:
    return {
        *(model.id for model in release.models),
        *(result.key.model for result in release.results),
        *(withdrawal.model for withdrawal in release.withdrawals),
        *(ruling.model for ruling in (*release.holds, *release.lifts)),
    }

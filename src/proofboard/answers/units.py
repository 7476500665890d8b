"""What a view's figures are measured in, so that a page's words and axes run the right way."""

from fractions import Fraction

from proofboard.engine.canonical import Json
from proofboard.engine.counting import Assessment
from proofboard.engine.methodology import Scale, Unbounded
from proofboard.engine.views import View, points


def about_unit(view: View) -> Json:
    """`name` is None for a figure out of 100. A bar needs a scale on which more is better."""
    lower = view.scale is not None and view.scale.lower_is_better
    return {
        "name": view.name if view.scale else None,
        "lowest_best": lower,
        "bound": "at most" if lower else "at least",
        "bounded": not isinstance(view.scale, Unbounded),
        "has_bar": not lower and not isinstance(view.scale, Unbounded),
    }


def addends(assessment: Assessment, view: View) -> dict[str, Fraction]:
    """What each test adds to the figure that a reader is given. On its own scale, a gap adds the worst."""
    if view.scale is None:
        return points(assessment, view)
    values = {test: each.value for test, each in assessment.counted.items()}
    if isinstance(view.scale, Scale) and view.scale.worst:
        values = dict.fromkeys(view.weights, view.scale.worst) | values
    return {test: weight * values[test] for test, weight in view.weights.items() if test in values}


def figure_decimals(view: View) -> int:
    return view.value_decimals if view.scale else view.decimals

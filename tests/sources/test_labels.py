from datetime import date
from pathlib import Path

import pytest

from proofboard.editing import standing_after
from proofboard.engine.records import Model
from proofboard.evidence import load_board
from proofboard.sources.labels import Matcher, ending_of, without_setting
from proofboard.sources.recipe import load_recipe, recipe_paths


def model(id, name, provider="Example Labs", settings=()):
    return Model(id, name, provider, date(2026, 1, 1), settings, None, None, False, None)


MATCHER = Matcher(
    [
        model("atlas-4.5", "Atlas 4.5", settings=("low", "deep think", "1")),
        model("atlas-5", "Atlas 5"),
        model("atlas-5-mini", "Atlas 5 mini"),
        model("birch-k3", "Birch K3", "Moonrise AI"),
        model("comet3.8-max", "Comet3.8 Max", "yAI"),
        model("dune-r", "Dune R"),
        model("elm-a", "Elm"),
        model("elm-b", "ELM"),
    ]
)


@pytest.mark.parametrize(
    ("label", "meant"),
    [
        ("atlas-4-5", ("atlas-4.5", None)),
        ("ATLAS_4.5 🔥", ("atlas-4.5", None)),
        ("4.5 Atlas", ("atlas-4.5", None)),
        ("Ａｔｌａｓ ５", ("atlas-5", None)),
        ("atlas-5-xhigh-effort", ("atlas-5", "xhigh")),
        ("Atlas 5 (x-high reasoning)", ("atlas-5", "xhigh")),
        ("Atlas 5 (no thinking)", ("atlas-5", "none")),
        ("Atlas 5 Thinking 16K", ("atlas-5", "16k")),
        ("Atlas 4.5 (Deep Think)", ("atlas-4.5", "deep think")),
        ("Atlas 5 Mini (high)", ("atlas-5-mini", "high")),
        ("example-labs/atlas-5@reasoning=max", ("atlas-5", "max")),
        ("moonriseai/birch-k3", ("birch-k3", None)),
        ("Moonrise Birch K3", ("birch-k3", None)),
        ("comet3.8-max", ("comet3.8-max", None)),
        ("y-ai/comet3.8-max@reasoning=max", ("comet3.8-max", "max")),
        ("comet/comet3.8-max@reasoning=low", ("comet3.8-max", "low")),
    ],
)
def test_a_label_whose_every_word_is_accounted_for_matches(label, meant):
    match = MATCHER.exact(label)
    assert (match.model.id, match.setting) == meant


@pytest.mark.parametrize(
    "label",
    [
        "Atlas 5 Pro",
        "atlas-5-0731",
        "Atlas 5 (high, 16k)",
        "Atlas 5 Thinking",
        "other-labs/atlas-5",
        "Atlas 5 (Deep Think)",
    ],
)
def test_a_word_left_over_is_no_match_though_the_name_is_there(label):
    assert MATCHER.exact(label) is None
    assert MATCHER.nearest(label).model.id == "atlas-5"


@pytest.mark.parametrize(
    "label", ["Atlas", "Atlas 5.4", "Atlas 45", "Atlas 5.5", "Atlas 4.5.1", "Birch 3", "", "🔥"]
)
def test_another_version_or_part_of_a_name_is_not_even_near(label):
    assert MATCHER.nearest(label) is None


@pytest.mark.parametrize("label", ["Dune R+", "Elm"])
def test_a_plus_is_part_of_a_name_and_two_models_are_no_match(label):
    assert MATCHER.exact(label) is None


@pytest.mark.parametrize(
    "off",
    [" (no think)", "-nothink", ":no_thinking", " Non-Thinking", " (without reasoning)", "@reasoning=off"],
)
def test_thinking_that_is_off_is_none_however_it_is_put(off):
    label = f"Atlas 5{off}"
    assert MATCHER.exact(label).entry() == {"model": "atlas-5", "setting": "none"}
    assert ending_of(label) == ("Atlas 5", "none", True)
    assert without_setting(label) == "Atlas 5"


def test_on_the_default_board_most_mappings_match_and_none_wrongly():
    root = Path(__file__).parents[2]
    evidence = load_board(root).evidence
    matcher = Matcher(standing_after(evidence, evidence.releases).models.values())
    recipes = [load_recipe(root, name) for name in recipe_paths(root)]
    pairs = [(matcher.exact(label), meant) for recipe in recipes for label, meant in recipe.labels.items()]
    found = [
        ((match.model.id, match.setting), (meant.model, meant.setting)) for match, meant in pairs if match
    ]
    assert [pair for pair in found if pair[0] != pair[1]] == []
    assert len(found) >= 0.94 * len(pairs)
    assert [label for recipe in recipes for label in recipe.ignored if matcher.exact(label)] == []

"""The compare page, as a reader uses it."""

from urllib.parse import quote

import pytest

from tests.browser.made_up import HELD_NUMBERS, MARKUP
from tests.browser.sweeping import layout_faults

pytestmark = pytest.mark.browser


def test_each_test_has_its_value_standard_error_and_gap(eventful):
    assert eventful.open("compare/?models=atlas,marked,secret,thin") == "verified"
    assert eventful.texts("thead .name")[:2] == ["Atlas with refusal fallback", MARKUP]
    assert eventful.texts(".overall td") == [
        "79.50rank 1",
        "at least 33.00no rank",
        "heldUnder review.",
        "early results",
    ]
    assert "80.0% (best) ± 1.3" in eventful.text("[data-test=facts] td")
    assert eventful.texts("[data-test=essays] td")[1:3] == ["0%", "held"]
    assert eventful.texts("[data-test=vision] td")[1].startswith("missing No result is recorded from South")
    assert eventful.texts(".finding strong") == ["no overall order"] * 6
    assert "lacks Terminal, Vision." in eventful.text(".verdicts .why")
    assert not any(number in eventful.page.content() for number in HELD_NUMBERS)


def test_an_at_least_figure_is_ahead_of_a_ranked_model_that_it_exceeds(default):
    default.open("compare/?models=gpt-5.5,claude-opus-4.8")
    assert default.texts(".finding") == ["Claude Opus 4.8 is ahead of GPT-5.5."]
    assert "setting max" in default.text("[data-test]")


def test_unknown_and_repeated_ids_get_a_calm_message(eventful):
    assert eventful.open(f"compare/?models=atlas,ATLAS,{quote('<b>x')},thin") == "verified"
    assert eventful.texts("#comparison .notice p") == [
        "No model on this board has the id “<b>x”. Try its name above.",
        "Atlas with refusal fallback is in the address more than once, and is shown once.",
    ]
    assert eventful.count(".verdicts li") == 1


def test_models_are_picked_from_a_crowd_by_keyboard_or_mouse_and_back_undoes_it(eventful):
    eventful.open("compare/")
    page = eventful.page
    page.focus("#pick")
    page.keyboard.type("crowd 24")
    assert eventful.count("[role=option]") == 8
    assert list(layout_faults(eventful)) == []
    page.keyboard.type("9")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_selector(".verdicts")
    assert page.url.endswith("compare/?models=crowd-249,atlas")

    page.keyboard.type("thin")
    page.click("[role=option]")
    page.wait_for_selector("[data-model=thin]")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.url.endswith("?models=atlas,thin")
    assert page.evaluate("document.activeElement.id") == "pick"

    page.go_back()
    page.wait_for_selector("[data-model=crowd-249]")
    assert eventful.count(".chips li") == 3
    assert eventful.complaints == []


def test_a_wait_for_python_shows_progress_in_place_of_the_old_comparison(eventful):
    eventful.open("compare/")
    eventful.page.fill("#pick", "crowd 123")
    # Read in the click's own task, so that no answer can have come.
    awaited = eventful.page.locator("[role=option]").evaluate(
        "option => (option.click(), document.getElementById('comparison').textContent)"
    )
    assert awaited.startswith("Working out the comparison")
    eventful.page.wait_for_selector("[data-model=crowd-123]")
    assert eventful.count(".waiting") == 0

"""What holds on every page. Pages are found from the manifest, so a new one is swept with no change here."""

import re

import pytest

from tests.browser.made_up import HELD_NUMBERS
from tests.browser.sweeping import (
    DESK,
    LEFTOVERS,
    PHONE,
    addresses,
    faults_by_page,
    keyboard_faults,
    layout_faults,
    link_faults,
    visit,
    words,
)

pytestmark = pytest.mark.browser

# What no link leads to, on the eventful board: a past release, and a comparison of every status.
CHOSEN = ["?release=r1", "compare/?models=atlas,marked,secret,thin"]
# What the default board has no model for.
RARE = ["models/secret/", "models/gone/"]
TEXT_FILES = ["api/v1/board.csv", "feed.xml"]


def everything_told(reader, site, pages):
    told = {address: words(reader) for address in visit(reader, pages)}
    return told | {name: (site / name).read_text(encoding="utf-8") for name in TEXT_FILES}


def found(pattern, told):
    """Each match with its surroundings, by place."""
    near = {
        place: [text[max(hit.start() - 40, 0) : hit.end() + 40] for hit in re.finditer(pattern, text)]
        for place, text in told.items()
    }
    return {place: hits for place, hits in near.items() if hits}


@pytest.fixture(scope="module")
def told(eventful, eventful_site):
    return everything_told(eventful, eventful_site, addresses(eventful_site) + CHOSEN)


def test_the_sweep_finds_the_pages_and_a_model_of_each_status(told):
    models = {f"models/{name}/" for name in ("atlas", "marked", "thin", "secret", "gone")}
    assert {"", "changelog/", "trust/integrity/", "?view=agency", *models} <= told.keys()


def test_every_page_passes_axe_and_fits_a_phone_and_a_desk_in_light_and_dark(default, default_site):
    assert faults_by_page(default, addresses(default_site), layout_faults) == {}


@pytest.mark.parametrize("address", RARE)
def test_so_does_the_page_of_a_held_or_removed_model(eventful, address):
    assert eventful.open(address) == "verified"
    assert list(layout_faults(eventful)) == []


@pytest.mark.parametrize("width", [PHONE, DESK])
def test_the_keyboard_reaches_every_control_and_shows_where_it_is(default, default_site, width):
    default.page.set_viewport_size({"width": width, "height": 800})
    assert faults_by_page(default, addresses(default_site), keyboard_faults) == {}


def test_no_link_is_broken(eventful, eventful_site):
    pages = addresses(eventful_site) + CHOSEN
    assert faults_by_page(eventful, pages, lambda reader: link_faults(reader, eventful_site)) == {}


def test_no_gap_shows_as_a_programs_word_for_nothing(told, default, default_site):
    assert found(LEFTOVERS, told) == {}
    assert found(LEFTOVERS, everything_told(default, default_site, addresses(default_site))) == {}


def test_the_label_follows_the_name_at_every_mention(told):
    named = found("Atlas", told).keys()
    assert {"", "changelog/", "charts/", "models/atlas/", *CHOSEN, *TEXT_FILES} <= named
    assert found("(Atlas|Gone)(?! with refusal fallback)", told) == {}


def test_a_held_models_numbers_are_nowhere(told):
    assert {"", "changelog/", "models/secret/", *CHOSEN, *TEXT_FILES} <= found("Secret", told).keys()
    assert found("|".join(map(re.escape, HELD_NUMBERS)), told) == {}

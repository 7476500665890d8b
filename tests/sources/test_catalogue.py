"""What is read from a catalogue in a real repository, and how its providers and settings reach a board."""

import pytest

from proofboard.evidence import load_board
from tests.sources.forge import Link
from tests.sources.test_update import catalogued, entry, model, north, publish, update

__all__ = ["catalogued", "north"]

COST = "[cost]\ninput = 2\noutput = 8\n"
TOGGLE = 'reasoning_options = [{type = "toggle"}]\n'
SHOP = "providers/examplelabs/models"


@pytest.mark.parametrize("word", ["Thinking", "(reasoning)", "(thinking on)"])
def test_thinking_alone_is_a_setting_where_the_maker_offers_only_on_and_off(catalogued, word):
    catalogued.catalogue.publish({f"{SHOP}/dune-2.toml": TOGGLE})
    publish(catalogued, f"Dune 2 {word},1,1\n", "dune-2-thinking,1\n")
    assert update(catalogued)["new"] == 2
    assert model(catalogued, "dune-2").settings == ("none", "thinking")
    publish(catalogued, f"Dune 2 {word},1,1\n", "dune-2-thinking,1\ndune-2-high,2\n")
    update(catalogued)
    assert model(catalogued, "dune-2").settings == ("none", "thinking", "high")


@pytest.mark.parametrize(
    ("offers", "settings"),
    [
        ({f"{SHOP}/dune-2.toml": TOGGLE}, ("none", "thinking")),
        ({f"{SHOP}/dune-2.toml": TOGGLE.replace("}]", '}, {type = "budget_tokens"}]')}, ("none",)),
        ({f"{SHOP}/dune-2.toml": COST, "providers/reseller/models/dune-2.toml": TOGGLE}, ("none",)),
    ],
)
def test_a_board_model_gains_thinking_only_on_its_makers_word(catalogued, offers, settings):
    catalogued.catalogue.publish(offers)
    catalogued.command("model", "dune-2", "--name", "Dune 2", "--settings", "none")
    publish(catalogued, "Dune 2 Thinking,1,1\n", "Dune 2 (no think),1\n")
    update(catalogued, *["label"] * ("thinking" not in settings))
    assert model(catalogued, "dune-2").settings == settings


@pytest.mark.parametrize(
    ("name", "said", "price"),
    [
        ("labs/Fir-9", "", "2"),
        ("fir-9-20260301", 'release_date = "2026-03-01"\n', "2"),
        ("fir-9-2026-03-01", 'base_model = "labs/fir-9"\n', "2"),
        ("fir-9-0731", 'base_model = "labs/fir-9"\nrelease_date = "2026-07-31"\n', None),
        ("fir-9-fast", 'base_model = "labs/fir-9"\n', None),
    ],
)
def test_a_price_is_found_in_a_subfolder_or_under_a_date_and_is_never_another_builds(
    catalogued, name, said, price
):
    files = {"models/labs/fir-9.toml": entry("Fir 9", "2026-03-01"), f"{SHOP}/{name}.toml": said + COST}
    catalogued.catalogue.publish(files)
    catalogued.command("model", "fir-9", "--name", "Fir 9")
    update(catalogued)
    assert model(catalogued, "fir-9").price_input == price


@pytest.mark.parametrize(
    ("on_board", "listed", "is_found"),
    [
        ("fir-9", "fir-9-20260301", True),
        ("fir-9-2026-03-01", "fir-9", True),
        ("fir-9-2026-07-31", "fir-9", False),
    ],
)
def test_a_dated_name_is_the_model_that_was_released_that_day(catalogued, on_board, listed, is_found):
    catalogued.catalogue.publish({f"models/labs/{listed}.toml": entry(listed, "2026-03-01")})
    catalogued.command("model", on_board, "--name", on_board, "--released", "2026-03-01")
    update(catalogued)
    assert bool(model(catalogued, on_board).facts) is is_found


def test_entries_that_are_links_are_read_and_cited_where_they_are_kept(catalogued):
    kept = {"kept/fir-9.toml": entry("Fir 9"), "providers/cn/models/fir-9.toml": COST}
    links = {
        "models/labs/fir-9.toml": "../../kept/fir-9.toml",
        f"{SHOP}/fir-9.toml": "../../cn/models/fir-9.toml",
    }
    catalogued.catalogue.publish(kept | {path: Link(target) for path, target in links.items()})
    publish(catalogued, "Fir 9,1,1\n", "Fir 9,1\n")
    update(catalogued)
    fir = model(catalogued, "fir-9")
    assert fir.price_input == "2"
    assert fir.facts_url.endswith("/providers/cn/models/fir-9.toml")


def test_rows_under_the_id_of_a_dated_copy_admit_the_model(catalogued):
    copies = (f"models/labs/{name}.toml" for name in ("fir-9", "fir-9-20260301"))
    catalogued.catalogue.publish(dict.fromkeys(copies, entry("Fir 9", "2026-03-01")))
    publish(catalogued, "fir-9-20260301,1,1\n", "Fir 9,1\n")
    assert update(catalogued)["models"] == ["fir-9"]


def test_a_provider_takes_the_boards_spelling_from_a_command_and_from_the_catalogue(catalogued):
    catalogued.command("model", "fir-8", "--name", "Fir 8", "--provider", "yAI")
    catalogued.command("model", "fir-7", "--name", "Fir 7", "--provider", "YAI")
    catalogued.catalogue.publish({"models/yai/fir-9.toml": entry("Fir 9")})
    publish(catalogued, "Fir 9,1,1\n", "Fir 9,1\n")
    update(catalogued)
    assert {model(catalogued, name).provider for name in ("fir-7", "fir-9")} == {"yAI"}


def test_two_spellings_get_a_warning_whose_command_ends_it(north):
    north.command("model", "birch-1", "--provider", "EXAMPLE labs")
    (warning,) = load_board(north.root).warnings
    assert "`proofboard model birch-1 --provider 'Example Labs'`" in str(warning)
    north.command("model", "birch-1", "--provider", "Example Labs")
    assert load_board(north.root).warnings == ()

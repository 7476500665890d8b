"""The table alone, in a frame on a page of another origin."""

import json
from contextlib import contextmanager

import pytest

from proofboard.site.build import build_site
from tests.boards import run
from tests.browser.editing import edit
from tests.browser.launching import chromium_path
from tests.browser.reading import Reader, served
from tests.browser.sweeping import keyboard_faults, layout_faults

pytestmark = pytest.mark.browser

WHOLLY_IN_SIGHT = """rows => rows.filter((row) => {
  const { top, bottom } = row.getBoundingClientRect();
  const figure = row.querySelector("[data-figure=score]").getBoundingClientRect();
  const floor = Math.min(innerHeight, row.closest(".scroller").getBoundingClientRect().bottom);
  return top >= 0 && bottom <= floor && figure.right <= innerWidth;
}).length"""
FITS = "({scrollWidth, scrollHeight}) => scrollWidth <= innerWidth && scrollHeight <= innerHeight"


def site_from_table(home, tests):
    head = ",".join(["Model", *(f"Test {n}" for n in range(tests))])
    rows = [f"example-labs/atlas-transcribe-{n}" + f",{90 - n}.5" * tests for n in range(12)]
    (home / "results.csv").write_text("\n".join([head, *rows]))
    assert run("init", home / "board", "--from", home / "results.csv", "--title", "North").exit_code == 0
    return build_site(home / "board", home / "site").folder


@contextmanager
def framed(reader, home, line=None):
    """The frame, once its check has ended. To a browser, `localhost` is another site than `127.0.0.1`."""
    line = line or f'<iframe src="{reader.url}embed/" width="700" height="400"></iframe>'
    (home / "host").mkdir(exist_ok=True)
    (home / "host/index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{line}')
    with served(home / "host") as url:
        reader.page.goto(url.replace("127.0.0.1", "localhost"))
        frame = reader.page.wait_for_selector("iframe").content_frame()
        frame.wait_for_selector("html[data-state]:not([data-state=checking])")
        assert frame.evaluate("origin") != reader.page.evaluate("origin")
        yield frame


@pytest.mark.parametrize("tests", [1, 9])
def test_five_rows_show_and_none_once_the_data_is_edited(new_reader, tmp_path, tests):
    site = site_from_table(tmp_path, tests)
    reader = new_reader(site)
    with framed(reader, tmp_path) as frame:
        assert frame.locator("[data-model]").evaluate_all(WHOLLY_IN_SIGHT) >= 5
        assert frame.locator("[data-figure=score]").first.text_content().startswith("90.5")
        assert frame.locator("html").evaluate(FITS)
        assert reader.complaints == []
    edit(site, "api/v1/board.json", lambda board: board["views"]["overall"][0].update(figure="99.99"))
    with framed(reader, tmp_path) as frame:
        assert frame.get_attribute("html", "data-state") == "failed"
        assert frame.locator("[data-model], [data-figure]").count() == 0
        assert frame.locator("#cause").is_visible()


def test_it_works_with_storage_denied(chromium, default_site, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(no_site_data))
    launch = chromium.browser_type.launch_persistent_context
    with (
        served(default_site) as url,
        launch(tmp_path / "profile", executable_path=chromium_path(), channel="chromium") as context,
        framed(Reader(context, url), tmp_path) as frame,
    ):
        assert (
            frame.evaluate("() => { try { localStorage } catch ({ name }) { return name } }")
            == "SecurityError"
        )
        assert frame.locator("[data-model]").evaluate_all(WHOLLY_IN_SIGHT) >= 5


def test_the_boards_line_shows_the_view_on_screen_and_leads_back(default, new_reader, default_site, tmp_path):
    address = "?view=agency&q=claude&sort=model"
    default.open(address)
    expected = [row["model"] for row in default.rows() if row["figure"]]
    default.page.get_by_role("link", name="Embed").click()
    line = default.text("#embed code")
    with framed(new_reader(default_site), tmp_path, line) as frame:
        assert (
            frame.locator("[data-model]").evaluate_all("all => all.map(row => row.dataset.model)") == expected
        )
        assert "Agency" in frame.text_content("#shown")
        assert "matching “claude”" in frame.text_content("#shown")
        steps = frame.evaluate("history.length")
        frame.click("[data-sort=model]")
        assert frame.get_attribute("[data-model]", "data-model") == expected[-1]
        assert frame.evaluate("history.length") == steps
        for link, path in [
            (".name", f"models/{expected[-1]}/"),
            ("#whole", "?view=agency&q=claude&sort=-model"),
        ]:
            with frame.page.context.expect_page() as opened:
                frame.locator(link).first.click()
            opened.value.wait_for_url(default.url + path)
            opened.value.close()
        assert frame.url == f"{default.url}embed/{address}"


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("?release=r1", "A past board, release r1"),
        ("?view=custom&weights=reasoning:1", "Custom weights, not the"),
        ("?view=custom&weights=reasoning:0", "Every weight is 0"),
        ("?view=nothing", "a tab that this release does not have"),
        ("?q=secret", "No model with a figure matches"),
    ],
)
def test_it_says_what_it_shows(eventful, address, said):
    assert eventful.open(f"embed/{address}") == "verified"
    assert said in eventful.page.inner_text("main")


def test_it_passes_axe_and_works_from_the_keyboard(default):
    assert default.open("embed/") == "verified"
    assert [*layout_faults(default), *keyboard_faults(default)] == []


def test_a_new_boards_home_page_opens_with_its_name_a_line_and_the_table(new_reader, tmp_path):
    reader = new_reader(site_from_table(tmp_path, 1), viewport={"width": 1280, "height": 640})
    assert reader.open() == "verified"
    assert (reader.text("h1"), reader.text("#standfirst")) == (
        "North",
        "Models ranked by Test 0. Higher is better.",
    )
    assert reader.page.locator("table").bounding_box()["y"] < 250
    reader.page.set_viewport_size({"width": 360, "height": 640})
    assert reader.page.locator("[data-model]").evaluate_all(WHOLLY_IN_SIGHT) >= 5

"""A board of agents alone, with a page of its own, as a reader meets it."""

import pytest

from tests.boards import run
from tests.browser.sweeping import layout_faults, link_faults

pytestmark = pytest.mark.browser

TRIALS = "agent,task,passed,tokens\n" + "careful,sum,yes,2000\n" * 3 + "hasty,sum,no,400\n" * 3
PLOT = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"><rect width="900" height="90"/></svg>'
ABOUT = """# About

Chores are made up. See [the table](/) and [how we count](#counting).

![A black bar](plot.svg)

## Counting

| Task | Trials | Tokens | Seconds | Dollars | Reviewers | Languages | Difficulty |
|---|--:|--:|--:|--:|--:|--:|--:|
| Sum | 3 | 4000 | 60 | 1 | 2 | 1 | 1 |
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("alone")
    root, log, suite = home / "board", home / "trials.csv", home / "chores.yaml"
    log.write_text(TRIALS)
    assert run("init", root, "--agents", "--title", "Chore Board").exit_code == 0
    (root / "data/pages").mkdir()
    (root / "data/pages/about.md").write_text(ABOUT)
    (root / "data/pages/plot.svg").write_text(PLOT)
    for command in [
        ("fitness", "--write-suite", suite, "--budget", "tokens=4000", log),
        ("enter", "--root", root, "--suite", suite, log, "--url", "https://lab.example/trials.csv"),
        *((name, "--root", root) for name in ("check", "release", "build")),
        ("verify", root / "_site", "--root", root),
    ]:
        outcome = run(*command)
        assert outcome.exit_code == 0, outcome.output
    return root / "_site"


def test_it_opens_on_the_fitness_table_and_offers_no_score(new_reader, site):
    reader = new_reader(site)
    assert reader.open() == "verified"
    reader.page.wait_for_selector("[data-list] [data-figure]")
    assert reader.text("h1") == "Chore Board"
    assert "85.0" in reader.text("[data-list] tbody tr")
    assert reader.texts("#pages a") == ["Board", "About", "Changelog", "Integrity"]
    for address in ("", "about/", "changelog/", "methodology/"):
        assert reader.open(address) == "verified"
        assert [*link_faults(reader, site), *layout_faults(reader)] == []
    assert reader.complaints == []


def test_its_own_page_reads_with_no_script(new_reader, site):
    page = (reader := new_reader(site, java_script_enabled=False)).page
    page.goto(f"{reader.url}about/")
    assert page.get_by_text("Chores are made up.").is_visible()
    assert page.get_by_alt_text("A black bar").evaluate("image => image.naturalWidth") == 900
    assert not page.locator(".failure").is_visible()

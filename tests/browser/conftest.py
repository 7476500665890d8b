"""Real Chromium, and built sites served on loopback under a sub-path."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from proofboard.evidence.folder import load_board
from proofboard.site.build import build_site
from tests.browser.launching import launch_lean
from tests.browser.made_up import agents_board, eventful_board, seasoned_board
from tests.browser.reading import Reader, served

CHECKOUT = Path(__file__).parents[2]
LAST_KNOWN_RELEASE = "2026-12-25-3"
LEDGER = "evidence_releases/ledger.lock"


@pytest.fixture(scope="package")
def chromium():
    """With no Chromium these tests fail. They never skip."""
    with sync_playwright() as playwright, launch_lean(playwright.chromium) as browser:
        yield browser


@pytest.fixture(scope="session")
def default_site(tmp_path_factory):
    home = tmp_path_factory.mktemp("default")
    return build_site(known_default_board(home / "board"), home / "site").folder


def known_default_board(root, last=LAST_KNOWN_RELEASE):
    """The default board as far as these tests know its figures, whatever has been added since."""
    shutil.copytree(CHECKOUT / "data", root / "data")
    (root / LEDGER).parent.mkdir()
    paths = load_board(CHECKOUT).release_paths
    kept = []
    for line in (CHECKOUT / LEDGER).read_text(encoding="utf-8").splitlines():
        if line.lstrip().startswith("{"):
            kept.append(line)
            release = json.loads(line)["release"]
            shutil.copyfile(CHECKOUT / paths[release], root / paths[release])
            if release == last:
                break
    (root / LEDGER).write_text("\n".join(kept) + "\n", encoding="utf-8")
    return root


@pytest.fixture(scope="session")
def eventful_site(tmp_path_factory):
    home = tmp_path_factory.mktemp("eventful")
    return build_site(eventful_board(home / "board").root, home / "site").folder


def returning_reader(chromium, site, address=""):
    """A browser that has verified the site once, so that each further page is quick."""
    with served(site) as url, chromium.new_context() as context:
        reader = Reader(context, url)
        assert reader.open(address) == "verified", reader.text("#cause")
        reader.page.wait_for_selector("html[data-kept]")
        yield reader


@pytest.fixture(scope="package")
def default(chromium, default_site):
    yield from returning_reader(chromium, default_site)


@pytest.fixture(scope="package")
def eventful(chromium, eventful_site):
    yield from returning_reader(chromium, eventful_site)


@pytest.fixture(scope="package")
def seasoned_folder(tmp_path_factory):
    return seasoned_board(tmp_path_factory.mktemp("seasoned") / "board")


@pytest.fixture(scope="package")
def seasoned(chromium, seasoned_folder):
    root = seasoned_folder.root
    yield from returning_reader(chromium, build_site(root, root.with_name("site")).folder)


@pytest.fixture(scope="package")
def agents_site(tmp_path_factory):
    home = tmp_path_factory.mktemp("agents")
    return build_site(agents_board(home / "board").root, home / "site").folder


@pytest.fixture(scope="package")
def agents(chromium, agents_site):
    yield from returning_reader(chromium, agents_site, "fitness/")


@pytest.fixture
def new_reader(chromium):
    """Serves a site to a browser that has never seen it. Keywords go to the browser's context."""
    with ExitStack() as stack:

        def make(site, **options):
            url = stack.enter_context(served(site))
            return Reader(stack.enter_context(chromium.new_context(**options)), url)

        yield make


@pytest.fixture
def site_copy(default_site, tmp_path):
    return Path(shutil.copytree(default_site, tmp_path / "site"))

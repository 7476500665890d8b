"""Which tests run in which order, and which of them share a process."""

import pytest

# The browser's returning readers, most work first. Each costs a build and a first visit in every process.
READERS = ("default", "eventful", "seasoned", "agents", "hostile")
# These build a site. Their files hold promises and are never edited, so they are marked from here.
SLOW = (
    "tests/manual/test_api.py::test_the_example_builds_a_board_and_then_reports_its_fault",
    "tests/stored/test_format_1.py::test_the_board_passes_the_auditor_with_the_same_figures_and_states",
)


@pytest.hookimpl(tryfirst=True)  # Before `-m` and xdist read the marks.
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        if not is_in_browser(item):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
        elif reader := reader_of(item):
            item.add_marker(pytest.mark.xdist_group(reader))
    items.sort(key=turn)


def turn(item):
    """Browser tests go last: once Playwright has started, its loop keeps `asyncio.run` from working.

    First visits share nothing, so at the very end they fill whichever process is free.
    """
    return (*READERS, None).index(reader_of(item)) if is_in_browser(item) else -1


def is_in_browser(item):
    return item.get_closest_marker("browser") is not None


def reader_of(item):
    return next((name for name in READERS if name in item.fixturenames), None)

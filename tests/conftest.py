def pytest_collection_modifyitems(items):
    """Browser tests go last: once Playwright has started, its loop keeps `asyncio.run` from working."""
    items.sort(key=lambda item: "chromium" in item.fixturenames)

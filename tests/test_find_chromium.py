import pytest

from tests import find_chromium


@pytest.fixture
def attempts(monkeypatch):
    """A Debian machine with no browser, on which commands are recorded and not run."""
    commands = []
    monkeypatch.delenv("PROOFBOARD_CHROMIUM", raising=False)
    monkeypatch.setattr(find_chromium.shutil, "which", lambda name: name)
    monkeypatch.setattr(find_chromium, "attempt", commands.append)
    monkeypatch.setattr(find_chromium, "working_chromium", lambda _chosen=None: None)
    return commands


def test_apt_is_used_only_when_playwrights_download_gives_no_browser(attempts, monkeypatch):
    def installed_by_apt(_chosen=None):
        return "chromium" if any("apt-get" in each and "install" in each for each in attempts) else None

    monkeypatch.setattr(find_chromium, "working_chromium", installed_by_apt)
    assert find_chromium.find_or_install() == "chromium"
    assert [("playwright" in each, "apt-get" in each) for each in attempts] == [
        (True, False),
        (False, True),
        (False, True),
    ]


@pytest.mark.usefixtures("attempts")
def test_with_no_browser_to_be_had_the_run_fails():
    with pytest.raises(SystemExit, match="could not be installed"):
        find_chromium.find_or_install()


def test_a_chosen_browser_that_does_not_work_is_not_replaced(attempts, monkeypatch):
    monkeypatch.setenv("PROOFBOARD_CHROMIUM", "broken")
    with pytest.raises(SystemExit, match="not a working Chromium"):
        find_chromium.find_or_install()
    assert attempts == []

"""Print the path of a Chromium that Playwright can drive, first installing one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
PLAYWRIGHT = [sys.executable, "-m", "playwright"]


def working_chromium(chosen=None):
    """Start each candidate, because some are stubs and some lack their libraries."""
    with sync_playwright() as playwright:
        candidates = [chosen] if chosen else [*NAMES, playwright.chromium.executable_path]
        for path in filter(None, map(shutil.which, candidates)):
            try:
                playwright.chromium.launch(executable_path=path, timeout=60_000).close()
            except Error:
                print(f"{path} does not start.", file=sys.stderr)
            else:
                return path
    return None


def installations():
    """Yield the commands of each way to get Chromium. Those that need root come last."""
    yield [[*PLAYWRIGHT, "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get"):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = apt if os.geteuid() == 0 else ["sudo", *apt]
        yield [[*apt, "update"], [*apt, "install", "--yes", "--no-install-recommends", "chromium"]]
        # Ubuntu's package is a stub for a snap. There, Playwright's download lacks only its libraries.
        yield [[*PLAYWRIGHT, "install-deps", "chromium"]]


def attempt(command):
    print("Getting Chromium:", *command, file=sys.stderr, flush=True)
    try:
        subprocess.run(command, stdout=sys.stderr, timeout=900)
    except (OSError, subprocess.TimeoutExpired) as error:
        print(error, file=sys.stderr)


def find_or_install():
    chosen = os.environ.get("PROOFBOARD_CHROMIUM")
    if found := working_chromium(chosen):
        return found
    if chosen:
        sys.exit(f"PROOFBOARD_CHROMIUM is {chosen!r}, which is not a working Chromium. Mend it or unset it.")
    for commands in installations():
        for command in commands:
            attempt(command)
        if found := working_chromium():
            return found
    sys.exit(
        "Chromium could not be installed. Install it or Chrome, and set PROOFBOARD_CHROMIUM to its path."
    )


if __name__ == "__main__":
    print(find_or_install())

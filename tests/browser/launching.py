"""Starting Chromium, with or without the work that no page needs."""

import os
import re
import shutil

from tests.find_chromium import NAMES

# Each new context would load the address bar's own pages and a spare process, and each page a new frame.
UNNEEDED = [
    "PreloadTopChromeWebUI",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
]
# A visit is over before optimising Python's WebAssembly has paid for itself.
QUICK_COMPILER_ONLY = "--js-flags=--liftoff-only"


def chromium_path():
    return os.environ.get("PROOFBOARD_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(browser_type, *flags):
    return browser_type.launch(executable_path=chromium_path(), args=flags)


def launch_lean(browser_type):
    # Chromium heeds only the last list of features, so ours has to repeat Playwright's.
    with launch(browser_type) as stock:
        command = stock.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    features = ",".join([*re.findall(r"--disable-features=(\S+)", command), *UNNEEDED])
    return launch(browser_type, f"--disable-features={features}", "--disable-gpu", QUICK_COMPILER_ONLY)

"""Finds Chromium, and starts it with as little as a test needs."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

from tests.browser.server import PLAIN_NAME

# A whole Chromium spends about a second of CPU on the address bar of each new window. This flag
# replaces Playwright's own, so it repeats the features that matter from there.
UNWANTED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "LensOverlay,MediaRouter,OptimizationHints,PaintHolding,PreconnectToSearch,Translate,"
    "NetworkTimeServiceQuerying,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync"
)
PLAIN_NAME_IS_LOOPBACK = f"--host-resolver-rules=MAP {PLAIN_NAME} 127.0.0.1"
# Or the headless shell would round each letter's width, which a whole Chromium does not.
TRUE_WIDTHS = "--font-render-hinting=none"
# A test's page lives too briefly to earn back what V8's optimising compilers spend on it.
NO_OPTIMISING = "--js-flags=--no-maglev --no-turbofan"


def find_chromium():
    """None leaves the choice to Playwright, which then uses its own download."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("WARCOURT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, whole: bool) -> Browser:
    """Unless `whole`, prefer the lighter headless shell that Debian installs beside Chromium."""
    program = find_chromium()
    if program and not whole:
        program = shutil.which(f"{program}-headless-shell") or program
    flags = [UNWANTED_FEATURES, PLAIN_NAME_IS_LOOPBACK, TRUE_WIDTHS, NO_OPTIMISING]
    return playwright.chromium.launch(executable_path=program, args=flags)

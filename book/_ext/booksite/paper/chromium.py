"""Find and start the Chromium on this machine, for printing the book and for testing it."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

MISSING = "no Chromium was found: put it on PATH, or give its path in the CHROMIUM variable"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find() -> str | None:
    """The browser's path, if there is one."""
    chosen = os.environ.get("CHROMIUM")
    if chosen:
        return shutil.which(chosen)
    paths = (shutil.which(name) for name in _NAMES)
    return next((path for path in paths if path), None)


def launch(playwright: Playwright) -> Browser:
    """A headless browser."""
    return playwright.chromium.launch(executable_path=find(), args=_QUIET)

"""Finds a Chromium for the browser tests and the benchmark, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

SETTING = "PUZZLE_LAB_BROWSER"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_ADVICE = (
    "The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install "
    f"chromium), then put it on PATH or set {SETTING} to its full path."
)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_or_install(playwright))


def find_or_install(playwright: Playwright) -> str:
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is no program.")
    installers = iter(_installers())
    while not (program := _find(playwright)):
        commands = next(installers, None) or sys.exit(_ADVICE)
        print("Installing Chromium", flush=True)
        for command in commands:
            subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return program


def _find(playwright: Playwright) -> str | None:
    candidates = *_PROGRAMS, playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, candidates)), None)


def _installers() -> list[list[list[str]]]:
    """Debian's comes first where it can be had: it brings the system libraries that it needs."""
    playwrights = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    debians = [
        ["apt-get", "update", "-qq"],
        ["apt-get", "install", "-qqy", "--no-install-recommends", "chromium"],
    ]
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return [debians, playwrights] if is_debian and os.geteuid() == 0 else [playwrights]

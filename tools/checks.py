"""Everything that `python build.py test` runs, the quickest first."""

import sys

from playwright.sync_api import sync_playwright

from .chromium import find_or_install
from .environment import npm, run


def main(pytest_arguments: list[str]) -> None:
    for check in ["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]:
        print(*check, flush=True)
        run(sys.executable, "-m", *check)
    for script in "lint", "format:check", "types":
        print("npm run", script, flush=True)
        npm("run", script)
    with sync_playwright() as playwright:
        find_or_install(playwright)  # Once, before several test processes look for it.
    run(
        sys.executable, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *pytest_arguments
    )


if __name__ == "__main__":
    main(sys.argv[1:])

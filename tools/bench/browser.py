"""The built page in Chromium, served on loopback. Times are the user's: from click to answer."""

import gzip
from functools import partial
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from puzzle_core import Board

from ..chromium import launch
from ..datasets import lab16
from ..server import serving
from ..site import SITE
from . import Rows, tree
from .tab import SCRUB, STATE, Tab


def rows(boards: list[Board]) -> Rows:
    sizes = {path: len(gzip.compress(path.read_bytes())) for path in SITE.rglob("*.*")}
    first = sum(size for path, size in sizes.items() if path.stem.startswith(("index", "main")))
    yield "Download before the example shows, gzipped", f"{first / 1e3:.0f} kB"
    yield "Download in all, gzipped", f"{sum(sizes.values()) / 1e6:.1f} MB"

    with serving(SITE) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        shown, ready = map(median, zip(*(_start(browser, address) for _ in range(3)), strict=True))
        yield "Chromium: example on screen, cold", f"{shown:.2f} s"
        yield "Chromium: Python ready, cold", f"{ready:.2f} s"
        for measure in partial(_searches, boards=boards), tree.rows:
            tab = Tab(browser, address)
            yield from measure(tab)
            tab.page.close()


def _start(browser: Browser, address: str) -> tuple[float, float]:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        ready = page.wait_for_function(f"{STATE} === 'ready' && performance.now()").json_value()
        # The page paints nothing before it paints the example.
        shown = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
        return shown / 1000, ready / 1000


def _searches(tab: Tab, boards: list[Board]) -> Rows:
    def solve(board: object, options: str = "") -> float:
        tab.follow(f"board={board}&{options}")
        return tab.seconds_after("Run")

    yield "Chromium: the boards, `auto`", f"{sum(map(solve, boards)):.2f} s"
    seconds = median(solve(lab16()[13][0], "algorithm=astar") for _ in range(3))
    yield "Chromium: lab board 13, `astar` with `manhattan`", f"{seconds:.2f} s"

    tab.follow(f"board={lab16()[15][0]}")
    tab.page.get_by_role("button", name="Run", exact=True).click()
    tab.page.get_by_text("Best so far").wait_for()
    yield "Chromium: frames a second while searching", f"{tab.frame_rate():.0f}"
    yield "Chromium: Stop", f"{1000 * tab.seconds_after('Stop'):.0f} ms"
    yield "Chromium: frames a second while scrubbing", f"{tab.frame_rate(SCRUB):.0f}"

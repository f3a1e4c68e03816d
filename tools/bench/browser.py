"""The built page in Chromium, served on loopback. Times are the user's: from click to answer."""

import gzip
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from puzzle_core import shuffle

from ..chromium import find_or_install, launch
from ..server import serving
from ..site import SITE
from . import Rows, compare, starting, tree, workbench
from .boards import LAB_HEURISTICS, Boards, lab
from .tab import SCRUB, Tab

_WALL = "1,5,9,13/2,6,10,14/3,7,11,15/4,8,12,0"  # No search here proves it soon.


def rows(boards: Boards) -> Rows:
    with serving(SITE) as address, sync_playwright() as playwright:
        yield from starting.rows(find_or_install(playwright))
        browser = launch(playwright)
        for measure in partial(_searches, boards=boards), tree.rows, workbench.rows:
            tab = Tab(browser, address)
            yield from measure(tab)
            tab.page.close()
        yield from compare.rows(browser, address)


def _searches(tab: Tab, boards: Boards) -> Rows:
    def solve(board: object, options: str = "") -> float:
        tab.follow(f"board={board}&{options}")
        return tab.seconds_after("Run")

    tab.follow("")
    start = _downloaded(tab)
    first = sum(size for name, size in start.items() if name.startswith(("index", "main")))
    yield "Download before the example shows, gzipped", f"{first / 1e3:.0f} kB"
    yield "Download until Python is ready, gzipped", f"{sum(start.values()) / 1e6:.1f} MB"
    seconds = solve(shuffle("4x4", seed=f"first {boards.seed}")[0])
    extra = sum(_downloaded(tab).values()) - sum(start.values())
    yield "Chromium: a first hard board", f"{seconds:.2f} s, with {extra / 1e6:.1f} MB more"

    for name, listed in boards.to_prove.items():
        times = [solve(board) for board in listed]
        yield f"Chromium: {name}, `auto`", f"{sum(times):.1f} s (slowest {max(times):.2f} s)"
    yield "Chromium: lab board 15 (78 moves), `auto`", f"{solve(lab(15)):.2f} s"
    seconds = median(solve(lab(13), "algorithm=astar") for _ in range(3))
    yield "Chromium: lab board 13, `astar` with `manhattan`", f"{seconds:.2f} s"
    nine = [(lab(number), name) for number in (12, 13, 14) for name in LAB_HEURISTICS]
    seconds = sum(solve(board, f"algorithm=bulk-astar&heuristic={name}") for board, name in nine)
    yield "Chromium: lab boards 12 to 14, three heuristics, `bulk-astar`", f"{seconds:.1f} s"

    tab.follow(f"board={shuffle('10x10', seed=boards.seed)[0]}")
    seconds = tab.seconds_after("Run", "document.querySelector('[data-testid=length]')")
    yield "Chromium: a shuffled 10x10, first solution on screen", f"{seconds:.2f} s"

    tab.follow(f"board={_WALL}")
    tab.page.get_by_role("button", name="Run", exact=True).click()
    tab.page.wait_for_timeout(4000)
    yield "Chromium: frames a second while searching", f"{tab.frame_rate():.0f}"
    yield "Chromium: Stop", f"{1000 * tab.seconds_after('Stop'):.0f} ms"
    yield "Chromium: frames a second while scrubbing", f"{tab.frame_rate(SCRUB):.0f}"


def _downloaded(tab: Tab) -> dict[str, int]:
    """The gzipped size of each file that the page has fetched."""
    urls = tab.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    files = [SITE / "index.html", *(SITE / "assets" / url.rpartition("/")[2] for url in urls)]
    return {path.name: len(gzip.compress(path.read_bytes(), 6)) for path in files if path.is_file()}

"""The built page in Chromium, served on loopback. Times are the user's: from click to answer."""

import gzip
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from puzzle_core import Board

from ..chromium import launch
from ..datasets import lab16
from ..server import serving
from ..site import SITE
from . import Rows

_STATE = "document.querySelector('[data-testid=status]')?.dataset.state"

# Presses a button, and gives the milliseconds until the page is in one of some states.
_PRESS = f"""([label, states]) => new Promise((resolve) => {{
  const began = performance.now();
  new MutationObserver(() => states.includes({_STATE}) && resolve(performance.now() - began))
    .observe(document.querySelector('[data-testid=status]'), {{ attributes: true }});
  document.querySelector(`[aria-label="${{label}}"]`).click();
}})"""

# Frames a second over three seconds, with or without moving the scrubber in each frame.
_FRAME_RATE = """async (scrub) => {
  const slider = document.querySelector('.scrubber input');
  const began = performance.now();
  let frames = 0;
  while (performance.now() - began < 3000) {
    await new Promise(requestAnimationFrame);
    frames++;
    if (!scrub) continue;
    slider.value = frames % slider.max;
    slider.dispatchEvent(new Event('input'));
  }
  return frames / 3;
}"""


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
        page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en")
        page.goto(address)
        yield from _searches(page, boards)


def _start(browser: Browser, address: str) -> tuple[float, float]:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        ready = page.wait_for_function(f"{_STATE} === 'ready' && performance.now()").json_value()
        # The page paints nothing before it paints the example.
        shown = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
        return shown / 1000, ready / 1000


def _searches(page: Page, boards: list[Board]) -> Rows:
    def set_up(board: object, options: str = "") -> None:
        page.evaluate("link => location.hash = link", f"board={board}&{options}&fresh")
        page.wait_for_function(f"!location.hash.includes('fresh') && {_STATE} === 'ready'")

    def press(label: str) -> float:
        return float(page.evaluate(_PRESS, [label, ["solved", "limit"]])) / 1000

    def solve(board: object, options: str = "") -> float:
        set_up(board, options)
        return press("Run")

    yield "Chromium: the boards, `auto`", f"{sum(map(solve, boards)):.2f} s"
    seconds = median(solve(lab16()[13][0], "algorithm=astar") for _ in range(3))
    yield "Chromium: lab board 13, `astar` with `manhattan`", f"{seconds:.2f} s"

    set_up(lab16()[15][0])
    page.get_by_role("button", name="Run", exact=True).click()
    page.get_by_text("Best so far").wait_for()
    yield "Chromium: frames a second while searching", f"{page.evaluate(_FRAME_RATE, False):.0f}"
    yield "Chromium: Stop", f"{1000 * press('Stop'):.0f} ms"
    yield "Chromium: frames a second while scrubbing", f"{page.evaluate(_FRAME_RATE, True):.0f}"

"""The built page in a tab of its own, and what can be measured there."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import psutil
from playwright.sync_api import Browser

STATE = "document.querySelector('[data-testid=status]')?.dataset.state"

_ENDED = f"['solved', 'limit', 'unsolvable'].includes({STATE})"

# Presses a button, and gives the milliseconds until a change to the page makes something true.
_PRESS = """(label) => new Promise((resolve) => {
  const began = performance.now();
  const watcher = new MutationObserver(() => {
    if (!(%s)) return;
    resolve(performance.now() - began);
    watcher.disconnect();
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  [...document.querySelectorAll('button')].find((button) => button.ariaLabel === label).click();
})"""

_FRAME_RATE = """async () => {
  const began = performance.now();
  let frames = 0;
  while (performance.now() - began < 3000) {
    await new Promise(requestAnimationFrame);
    (%s)(++frames);
  }
  return (1000 * frames) / (performance.now() - began);
}"""

SCRUB = """(frame) => {
  const slider = document.querySelector('.scrubber input');
  slider.value = frame % slider.max;
  slider.dispatchEvent(new Event('input'));
}"""


class Tab:
    def __init__(self, browser: Browser, address: str) -> None:
        self._browser = browser
        self.page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en")
        self.page.set_default_timeout(120_000)
        self.page.goto(address)

    def follow(self, link: str, state: str = "ready") -> None:
        self.page.evaluate("link => location.hash = link", f"{link}&fresh")
        self.page.wait_for_function(f"!location.hash.includes('fresh') && {STATE} === '{state}'")

    def seconds_after(self, label: str, until: str = _ENDED) -> float:
        """From a click on a button to the end of the search, or to some other condition."""
        return float(self.page.evaluate(_PRESS % until, label)) / 1000

    def frame_rate(self, each_frame: str = "() => {}") -> float:
        """Over three seconds, with a JavaScript function called in every frame."""
        return float(self.page.evaluate(_FRAME_RATE % each_frame))

    @contextmanager
    def memory(self) -> Iterator[list[float]]:
        """Samples of the resident megabytes of the page's process, which runs its worker too."""
        session = self._browser.new_browser_cdp_session()
        found = session.send("SystemInfo.getProcessInfo")["processInfo"]
        renderers = [psutil.Process(each["id"]) for each in found if each["type"] == "renderer"]
        process = max(renderers, key=lambda renderer: renderer.memory_info().rss)
        samples: list[float] = []
        done = Event()

        def sample() -> None:
            while not done.wait(0.05):
                samples.append(process.memory_info().rss / 1e6)

        Thread(target=sample, daemon=True).start()
        yield samples
        done.set()

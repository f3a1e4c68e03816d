"""Cold starts, of the page and of stock Pyodide, in a Chromium that nothing drives.

Playwright copies every download and holds each new worker until it has attached. That slows a page
with a worker far more than one without, so here each page reports its own times.
"""

import json
import subprocess
from http import HTTPStatus
from pathlib import Path
from queue import Queue
from statistics import median
from tempfile import TemporaryDirectory
from typing import ClassVar, override

from puzzle_core.hosting import Handler

from ..server import serving
from ..site import SITE
from . import Rows
from .stock import stock_site
from .tab import STATE

_STARTS = 7
_SECONDS_TO_SETTLE = 2  # The browser's own start is over by then.
_FLAGS = """
    --headless --no-sandbox --no-first-run --window-size=1366,768
    --disable-background-networking --disable-component-update --disable-extensions
"""

# The page paints nothing before it paints the example.
_REPORTER = f"""<script>new MutationObserver((_, watcher) => {{
  if ({STATE} !== "ready") return;
  watcher.disconnect();
  const [{{ startTime }}] = performance.getEntriesByName("first-contentful-paint");
  navigator.sendBeacon("", JSON.stringify([startTime / 1000, performance.now() / 1000]));
}}).observe(document, {{ subtree: true, childList: true, attributes: true }})</script>"""


class _Reporting(Handler):
    """Adds the reporter to a site's first page, and takes its reports."""

    reports: ClassVar[Queue[list[float]]] = Queue()

    @override
    def do_GET(self) -> None:
        if not self.path.endswith("/"):
            super().do_GET()
            return
        page = Path(self.translate_path(self.path), "index.html").read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.replace(b"<title>", f"{_REPORTER}<title>".encode(), 1))

    def do_POST(self) -> None:  # noqa: N802 (the standard library names it)
        self.reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))


def rows(chromium: str) -> Rows:
    with (
        stock_site() as stock,
        serving(stock, _Reporting) as theirs,
        serving(SITE, _Reporting) as ours,
    ):
        starts = [(*_start(chromium, ours), _start(chromium, theirs)[1]) for _ in range(_STARTS)]
    shown, ready, other = map(median, zip(*starts, strict=True))
    yield "Chromium: example on screen, cold", f"{shown:.2f} s"
    figure = f"{ready:.2f} s ({ready / other:.2f} times stock Pyodide's {other:.2f} s)"
    yield "Chromium: Python ready, cold", figure


def _start(chromium: str, address: str) -> list[float]:
    """The seconds from navigation to the first paint, and to Python being ready."""
    link = f"data:text/html,<meta http-equiv=refresh content={_SECONDS_TO_SETTLE};url={address}>"
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = chromium, *_FLAGS.split(), f"--user-data-dir={profile}", link
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                return _Reporting.reports.get(timeout=120)
            finally:
                browser.terminate()

"""Pyodide and micropip as they are published, to compare start-up with."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..runtime import PYODIDE, micropip_wheel

_PAGE = """<title>Stock Pyodide</title>
<p data-testid="status">Starting</p>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL("%s", location).href);
  pyodide.pyimport("micropip");
  document.querySelector("p").dataset.state = "ready";
</script>"""


@contextmanager
def stock_site() -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        site = shutil.copytree(PYODIDE, Path(scratch, "stock"))
        shutil.copy(micropip_wheel(), site)
        (site / "index.html").write_text(_PAGE % micropip_wheel().name, encoding="utf-8")
        yield site

"""What is downloaded, what works before Python is ready, and what happens if it never is."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from puzzle_core import solve
from tools import archives
from tools.pruning import pruned_numpy, pruned_stdlib
from tools.runtime import PYODIDE, micropip_wheel, numpy_wheel
from tools.site import SITE

from .lab import OPENING
from .test_page import LINK


def gzipped_size(*patterns):
    paths = [path for pattern in patterns for path in SITE.glob(pattern)]
    assert len(paths) >= len(patterns)
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def test_downloads_keep_to_their_budgets():
    python = "*/worker.*", "*/pyodide.*", "*/python_library.*", "*/puzzle_core-*"
    assert gzipped_size("index.html") < 150_000
    assert gzipped_size("index.html", *python) < 7_000_000
    for blank in 0, 1, 5:  # In a corner, on an edge, inside.
        assert gzipped_size("*/numpy-*", f"*/pdb-4x4-{blank}-*", "*/detours-4x4-*") < 7_500_000


def test_nothing_that_is_kept_needs_a_module_that_is_pruned():
    whole = archives.read(PYODIDE / "python_stdlib.zip")
    kept = pruned_stdlib(whole)
    pruned = {re.sub(r"(/__init__)?\.py$", "", name) for name in whole.keys() - kept.keys()}
    sources = kept | archives.read(micropip_wheel()) | pruned_numpy(archives.read(numpy_wheel()))
    needs = {
        (name, module)
        for name, source in sources.items()
        if name.endswith(".py")
        for module in re.findall(r"^(?:import|from) ([\w.]+)", source.decode(), re.MULTILINE)
        if module.replace(".", "/") in pruned
    }
    assert needs == set()


@pytest.fixture
def early_lab(new_lab):
    """A tab whose Python does not arrive until `let_python_start` is called."""
    lab, held = new_lab(), []
    lab.page.route("**/*.wasm", lambda route: held.append(route))
    lab.let_python_start = lambda: held[0].continue_()
    return lab


def test_the_example_is_solved_and_searched_without_python(early_lab):
    lab = early_lab.load(state="booting")
    lab.shows(OPENING)
    expect(lab.page.get_by_role("progressbar", name="Downloading Python")).to_be_visible()
    expected = solve(OPENING)
    lab.press("Run", "Next")
    lab.reaches("solved").reads(length=15, expanded=expected.expanded)
    lab.shows(str(expected.boards[1]))
    lab.press("Text trace")
    expect(lab.page.get_by_role("textbox", name="Text trace")).to_have_value(re.compile("15"))
    lab.page.keyboard.press("Escape")

    lab.press("Search", "Next", "Next")
    lab.reaches("solved").reads(**{"step-expanded": 2})
    expect(lab.page.get_by_test_id("frontier-list")).to_be_visible()
    lab.page.get_by_role("button", name="Why").click()
    expect(lab.page.get_by_test_id("working")).to_contain_text(f"= {lab.value('h'):.0f}")
    lab.page.keyboard.press("Escape")

    lab.let_python_start()
    lab.choose("Algorithm", "idastar")
    lab.says("IDA* · Manhattan")


def test_anything_else_is_kept_until_python_is_ready(early_lab):
    lab = early_lab.load("depth=6", "booting")
    lab.press("Shuffle", "Run")
    lab.reaches("booting").shows(OPENING)
    lab.let_python_start()
    lab.reaches("solved").reads(length=6)


def cut_short(route):
    route.fulfill(body=route.fetch().body()[:1000])


def damaged(route):
    route.fulfill(body=bytes(len(route.fetch().body())))


FAULTS = [
    ("**/python_library*", lambda route: route.fulfill(status=404), "HTTP 404"),
    ("**/puzzle_core*", cut_short, "could not be downloaded"),
    ("**/python_library*", damaged, "Python stopped"),
    ("**/*.wasm", damaged, "WebAssembly"),
    ("**/worker*", damaged, "SyntaxError"),
    ("**/puzzle_core*", damaged, "zip file"),
]


def test_each_failed_start_shows_its_cause_and_a_retry_keeps_the_link(new_lab):
    lab = new_lab()
    for tried, (files, fault, cause) in enumerate(FAULTS):
        lab.page.route(files, fault)
        lab.press("Retry") if tried else lab.load(LINK, "error")
        expect(lab.page.get_by_role("alert")).to_contain_text(cause)
        lab.page.unroute(files)
    lab.errors.clear()
    lab.press("Retry")
    lab.reaches("solved").reads(length=5)


def test_a_worker_that_fails_to_load_is_tried_three_times(new_lab):
    lab = new_lab()
    lab.page.add_init_script("""{
      top.failures ??= 5;
      const Real = Worker;
      self.Worker = function (url, options) {
        return new Real(top.failures-- > 0 ? "data:text/plain," : url, options);
      };
    }""")
    lab.load(LINK, "error").says("The worker did not start.")
    assert lab.page.evaluate("failures") == 2
    lab.press("Retry")
    lab.reaches("solved").reads(length=5)
    lab.errors.clear()


def test_a_browser_that_lacks_a_feature_does_not_get_a_blank_page(new_lab):
    lab = new_lab()
    lab.page.add_init_script("delete window.matchMedia")
    lab.load(state="error").says("matchMedia is not defined")
    lab.errors.clear()

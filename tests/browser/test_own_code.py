"""The Workbench's editor. These share a tab of their own, since code that has run stays in it."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from .lab import Lab

NEAR = "board=4,1,3/7,2,6/0,5,8"  # 6 moves from the goal.
HEAD = "def heuristic(board, goal):\n    "
LINKED = f"print('it ran')\n{HEAD}return 3 * manhattan(board, goal)"
LOOPS_LATER = f"{HEAD}while board == goal: pass\n    return manhattan(board, goal)"


class Workbench(Lab):
    def write(self, code):
        self.press("Workbench")
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self, code, h):
        self.write(code)
        self.press("Run")
        self.reads(h=h)
        self.reaches("ready")

    def finds(self, verdict):
        self.press("Check")
        expect(self.page.get_by_test_id("verdict")).to_have_text(verdict)

    def board_of(self, finding):
        return self.page.get_by_test_id(finding).locator("[data-board]").get_attribute("data-board")

    @property
    def editor(self):
        return self.page.get_by_role("textbox", name="Python code")


@pytest.fixture(scope="module")
def opened(browser, address):
    link = f"view=search&run=1&{NEAR}&heuristic=custom&code={quote(LINKED)}"
    tab = Workbench(browser, address).load(link)
    yield tab
    tab.page.context.close()


@pytest.fixture
def bench(opened):
    yield opened.follow(f"view=workbench&{NEAR}")
    assert opened.errors == []


def test_a_link_runs_no_code_until_the_reader_has_seen_it_and_pressed_run(opened):
    page = opened.page
    expect(opened.editor).to_contain_text("print('it ran')")
    expect(page.get_by_test_id("caution")).to_be_visible()
    expect(opened.button("Check")).to_be_disabled()
    opened.press("Solve", "Run")
    opened.says("has not been run")

    opened.press("Workbench")
    expect(page.get_by_test_id("printed")).to_have_count(0)
    opened.press("Run")
    expect(page.get_by_test_id("printed")).to_have_text("it ran")
    opened.press("Go on to the link\u2019s view")
    opened.reaches("solved").reads(length=6, h=18)
    opened.says("Not proved shortest: your function")

    # Having run one link's code is no leave to run another's.
    other = quote(LINKED.replace("it ran", "so did this"))
    opened.follow(f"run=1&{NEAR}&heuristic=max(custom,hamming)&code={other}")
    expect(page.get_by_test_id("caution")).to_be_visible()
    opened.press("Search")
    opened.says("has not been run")


def test_counting_the_blank_is_caught_with_a_one_move_board(bench):
    bench.run(f"{HEAD}return 0", h=0)
    bench.choose("Start from an example…", "blank")
    bench.finds("Not admissible")
    bench.says("all 181,440 boards")
    assert bench.board_of("admissible") == "1 2 3/4 5 0/7 8 6"
    expect(bench.page.get_by_test_id("scatter").locator("svg")).to_be_visible()


def test_a_longer_path_is_one_click_from_its_tree(bench):
    bench.follow("view=workbench&sample=1")
    bench.choose("Start from an example…", "manhattan")
    bench.finds("No counter-example found")
    bench.choose("Start from an example…", "doubled")
    bench.finds("Not admissible")
    board, told = bench.board_of("longer-path"), bench.page.get_by_test_id("longer-path")
    length, shortest = (
        int(word) for word in told.locator("p").inner_text().split() if word.isdigit()
    )
    bench.press("See A*\u2019s search tree")
    bench.reaches("solved").shows(board)
    assert bench.value("length") == length > shortest


def test_what_a_start_puts_off_is_there_for_the_readers_code(bench):
    bench.follow(f"{NEAR}&run=1", "solved")  # A run turns the collector off too.
    code = "import gc, traceback\ntraceback.print_exception(KeyError(gc.isenabled()))\n"
    bench.run(f"{code}{HEAD}return 0", h=0)
    expect(bench.page.get_by_test_id("printed")).to_have_text("KeyError: True")


def test_a_fault_marks_its_line_and_printing_is_bounded(bench):
    bench.write(f"{HEAD}for n in range(99_999): print('<b>', n)\n    return -1")
    bench.press("Run")
    bench.says("Line 3: on the board 4 1 3/7 2 6/0 5 8, the heuristic gave -1")
    expect(bench.page.locator(".faulty")).to_have_text("return -1")
    printed = bench.page.get_by_test_id("printed").text_content()
    assert (printed[:12], len(printed)) == ("<b> 0\n<b> 1\n", 10_000)


def test_an_endless_loop_is_stopped_and_the_next_run_works(bench):
    bench.write("while True: pass")
    bench.press("Run")
    bench.reaches("searching").press("Stop")
    bench.says("Your code did not return")
    expect(bench.editor).to_have_text("while True: pass")
    bench.run(f"{HEAD}return pdb(board, goal)", h=6)  # The new worker gets its tables, too.


@pytest.mark.parametrize("view", ["Solve", "Search"])
def test_a_search_in_an_endless_loop_is_stopped_and_keeps_its_settings(bench, view):
    bench.run(LOOPS_LATER, h=6)
    bench.press("Solve")
    bench.choose("Heuristic", "custom")
    bench.link_has("heuristic=custom")
    bench.press("Run" if view == "Solve" else view)
    bench.reaches("searching").press("Stop")
    bench.says("Your code did not return")
    expect(bench.page.get_by_role("combobox", name="Heuristic")).to_have_value("custom")
    bench.press("Dismiss")


def test_runaway_memory_ends_in_a_message(bench):
    bench.write(f"{HEAD}kept = []\n    while True: kept.append(bytes(10 ** 8))")
    bench.press("Run")
    bench.says("Line 3: on the board 4 1 3/7 2 6/0 5 8, the heuristic failed with MemoryError")


@pytest.fixture
def listener():
    """A server of this test's own, which welcomes any origin and notes what reaches it."""
    paths = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_response(200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", paths
        server.shutdown()


# Each way out, and each way to the site's data. The worker's own `fetch` is only a stand-in.
PROBES = """{
  fetch: () => WorkerGlobalScope.prototype.fetch.call(self, "http://HOST/fetch"),
  xhr() { const r = new XMLHttpRequest(); r.open("GET", "http://HOST/xhr", false); r.send(); },
  module: () => import("http://HOST/module"),
  font: () => new FontFace("f", "url(http://HOST/font)").load(),
  socket: () => outcome(new WebSocket("ws://HOST/socket")),
  events: () => outcome(new EventSource("http://HOST/events")),
  worker: () => outcome(new Worker(`data:text/javascript,
    fetch("http://HOST/worker").then(() => postMessage(true), () => postMessage(false))`)),
  database: () => indexedDB.databases(),
  cache: () => caches.keys(),
}"""
PROBING = """
const outcome = (source) => new Promise((open, fail) => {
  source.onopen = open;
  source.onerror = fail;
  source.onmessage = ({ data }) => (data ? open() : fail());
});
Promise.all(Object.entries(%s).map(async ([name, probe]) => {
  try { await probe(); return name; } catch {}
})).then((names) => report(`origin ${self.origin}, open: [${names.filter(Boolean)}]`));
"""


def test_code_can_reach_neither_the_network_nor_the_site(bench, listener):
    host, paths = listener
    script = PROBING % PROBES.replace("HOST", host)
    python = (
        f"import js, pyodide.ffi\njs.report = pyodide.ffi.create_proxy(print)\njs.eval({script!r})"
    )
    bench.run(f"{python}\n{HEAD}return 1", h=1)
    expect(bench.page.get_by_test_id("printed")).to_have_text("origin null, open: []")
    assert paths == []

    # The same probes do get out of an ordinary worker, so the silence above means something.
    unguarded = bench.page.evaluate(
        """(script) => new Promise((resolve) => {
          const source = new Blob(["const report = postMessage;" + script]);
          new Worker(URL.createObjectURL(source)).onmessage = ({ data }) => resolve(data);
        })""",
        script,
    )
    assert unguarded.endswith("database,cache]")
    assert set(paths) >= {"/fetch", "/xhr", "/module", "/font", "/socket", "/events", "/worker"}
    bench.errors.clear()  # The browser reports a probe that it blocked as an error.

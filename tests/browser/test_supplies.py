"""Fetching NumPy and tables. Each test needs a tab that has none of them yet."""

import re

from playwright.sync_api import expect

from puzzle_core import solve

from .lab import OPENING
from .test_hard_boards import MEDIUM, MEDIUM_LENGTH
from .test_start_up import damaged

NUMPY, TABLES = "**/numpy*", "**/pdb-*"


def fetched(lab, pattern):
    return [url for url in lab.requests if re.search(pattern, url)]


def test_nothing_is_fetched_for_an_easy_board_and_nothing_waits_for_a_download(new_lab):
    lab, held = new_lab(), []
    for files in NUMPY, TABLES:
        lab.page.route(files, lambda route: held.append(route))
    lab.load().follow("run=1", "solved")
    lab.follow("board=8,6,7/2,5,4/3,0,1&run=1", "solved")
    assert fetched(lab, r"numpy|pdb-|detours-") == []

    supplies = lab.page.get_by_test_id("supplies")
    for link in "algorithm=beam", "view=search&heuristic=pdb":
        lab.follow(f"{link}&run=1", "searching")
        expect(supplies).to_contain_text(" MB")
        lab.press("Stop")
        lab.reaches("ready")

    lab.follow(f"board={MEDIUM}&run=1", "searching")
    lab.reads(length=solve(MEDIUM, algorithm="constructive").length)
    lab.press("Stop", "Keep searching")
    expect(supplies).to_be_visible()
    lab.press("Play by hand", "Hint")
    expect(supplies).to_be_visible()
    lab.follow("")
    expect(supplies).to_have_count(0)

    for route in held:
        route.continue_()
    lab.page.wait_for_timeout(500)
    lab.reaches("ready").shows(OPENING)
    expect(lab.page.get_by_test_id("hint")).to_be_empty()
    lab.follow(f"board={MEDIUM}&run=1", "solved").reads(length=MEDIUM_LENGTH)
    assert len(fetched(lab, "numpy")) == len(fetched(lab, "pdb-")) == 1


def test_stop_does_not_wait_for_a_python_that_is_busy_loading(new_lab):
    lab = new_lab()
    lab.page.route(NUMPY, lambda route: None)
    lab.load(f"board={MEDIUM}&run=1", "searching")
    length = solve(MEDIUM, algorithm="constructive").length
    lab.reads(length=length)
    lab.page.evaluate("""() => {
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (...message) {
        MessagePort.prototype.postMessage = post;
        self.hear = () => post.apply(this, message);
      };
    }""")
    lab.press("Stop")
    lab.reaches("solved").reads(length=length)
    lab.press("Keep searching")
    lab.page.evaluate("hear()")
    lab.reaches("searching")
    expect(lab.page.get_by_test_id("supplies")).to_be_visible()


def test_a_failed_or_damaged_download_keeps_the_solution_and_can_be_retried(new_lab):
    lab = new_lab()
    alert = lab.page.get_by_role("alert")
    lab.page.route(NUMPY, lambda route: route.fulfill(status=404))
    lab.page.route(TABLES, damaged)
    lab.load(f"board={MEDIUM}&run=1", "error")
    expect(alert).to_contain_text("HTTP 404")
    lab.reads(length=solve(MEDIUM, algorithm="constructive").length)

    lab.page.unroute(NUMPY)
    lab.page.route(NUMPY, damaged, times=1)
    lab.press("Retry")
    expect(alert).to_contain_text(re.compile("damaged twice: pdb-4x4"))
    assert len(fetched(lab, "pdb-")) == 2

    lab.page.unroute(TABLES)
    lab.press("Retry")
    lab.reaches("solved").reads(length=MEDIUM_LENGTH)

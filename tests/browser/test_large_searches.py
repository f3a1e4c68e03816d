"""The Search view past its first window of steps, its files, and what can interrupt it."""

import csv
import json
import struct

from playwright.sync_api import expect

from puzzle_core import solve
from tools.datasets import lab16

from .explorer import NILSSON, Explorer

BOARD = "8 6 7/2 5 4/3 0 1"
LARGE = f"board={BOARD}&heuristic=chebyshev"  # Between one window's worth and three.


def test_any_step_of_a_large_search_is_reached_by_replay(explorer):
    trace = solve(BOARD, algorithm="astar", heuristic="chebyshev", trace=True).trace
    explorer.open(LARGE).lab.reads(expanded=len(trace) - 1)
    expect(explorer.part("left-out")).to_contain_text("holds steps 1\u201320,000")
    for step in len(trace), 20_001, 20_000, 23_456:
        explorer.go_to(step).lab.shows(str(trace[step - 1].board))
    explorer.lab.reads(**{"step-generated": trace[23_456].generated})
    expect(explorer.part("left-out")).to_contain_text("It leaves out")


def test_a_trace_has_every_step_of_every_window(explorer):
    trace = solve(BOARD, algorithm="astar", heuristic="chebyshev", trace=True).trace
    rows = csv.DictReader(explorer.open(LARGE).save("CSV").decode().splitlines())
    saved = [(row["board"], int(row["g"]), int(row["h"])) for row in rows]
    assert saved == [(str(step.board), step.g, step.h) for step in trace]


def test_a_search_is_saved_as_json_and_as_a_picture(explorer):
    saved = json.loads(explorer.open(f"{NILSSON}&step=7").save("JSON"))
    assert (saved["version"], saved["moves"], saved["generated"]) == (1, "UULDR", 13)
    assert [step["f"] for step in saved["steps"]] == [4, 4, 5, 5, 5, 5, 5]
    assert [child["move"] for child in saved["steps"][0]["produced"]] == ["L", "U", "R"]
    kind, width, height = struct.unpack(">x3s12xII", explorer.save("PNG")[:24])
    assert kind == b"PNG"
    assert min(width, height) > 1000


def test_stop_keeps_what_was_searched(explorer):
    lab = explorer.lab.follow(
        f"view=search&run=1&board={lab16()[15][0]}&algorithm=idastar", "searching"
    )
    lab.press("Stop")
    lab.reaches("limit")
    expanded = int(lab.value("expanded"))
    lab.press("Last")
    lab.reaches("limit").reads(**{"step-expanded": expanded})


def test_a_new_setting_or_view_takes_over_from_a_search_under_way(explorer):
    lab = explorer.lab.follow(f"view=search&run=1&board={lab16()[13][0]}", "searching")
    lab.choose("Algorithm", "greedy")
    lab.reaches("solved").reads(expanded=solve(lab16()[13][0], algorithm="greedy").expanded)
    lab.choose("Algorithm", "bfs")
    lab.says("expanded so far")
    explorer.go_to(7).lab.reaches("searching").press("Solve")
    lab.reaches("ready").press("Search")
    lab.reaches("limit").reads(**{"step-expanded": 7})


def test_search_anyway_visits_the_reachable_half(lab):
    lab.follow("board=2,1,3/4,5,6/7,8,0", "unsolvable")
    lab.press("Search anyway")
    lab.reads(visited=181_440)
    lab.says("the goal is not among them")
    expect(lab.page.get_by_role("img", name="distance from the start: 1, 2, 4, 8,")).to_be_visible()
    lab.link_has("anyway=1")


def test_the_view_recovers_from_a_failed_download_and_a_dead_worker(new_lab):
    lab = new_lab()
    lab.page.route("**/libraries*", lambda route: route.abort())
    lab.load(f"view=search&run=1&{NILSSON}", "solved").says("could not be downloaded")
    lab.page.unroute("**/libraries*")
    lab.press("Retry")
    Explorer(lab).rests()
    lab.follow(f"view=search&run=1&board={lab16()[15][0]}&algorithm=idastar", "searching")
    lab.page.workers[0].evaluate("setTimeout(() => { throw new Error('out of luck') })")
    lab.reaches("error").errors.clear()
    lab.press("Retry")
    Explorer(lab).open(NILSSON).lab.reads(length=5)

"""Watching and steering a search."""

import pytest
from playwright.sync_api import expect

from puzzle_core import solve
from puzzle_core.search import TEXTBOOK_ALGORITHMS

from ..test_limits import HARD
from .lab import OPENING

TEXTBOOK = "board=7,2,4/5,0,6/8,3,1&goal=first"


def counts_pass(lab, nodes):
    counter = "document.querySelector('[data-testid=expanded]')"
    lab.page.wait_for_function(f"Number({counter}?.dataset.value) > {nodes}")


def test_a_paused_search_steps_through_the_librarys_trace(lab):
    trace = solve("7 2 4/5 0 6/8 3 1", "first", algorithm="astar", trace=True).trace
    lab.follow(f"{TEXTBOOK}&algorithm=astar")
    lab.press("Watch the search")
    counts_pass(lab, 0)
    lab.press("Pause")
    lab.page.wait_for_timeout(700)  # A reply may have been on its way.
    taken = int(lab.value("expanded"))
    for step in trace[taken + 1 : taken + 6]:
        lab.press("One node")
        lab.shows(str(step.board))
        figures = ["g", "h", "f", "expanded", "generated", "frontier"]
        lab.reads(**{name: getattr(step, name) for name in figures})
    lab.press("Resume")
    lab.page.get_by_role("slider", name="Search speed").fill("8")
    lab.reaches("solved").reads(length=26, expanded=1480, generated=2461)


def test_pause_holds_a_full_speed_search_and_stop_ends_it(lab):
    lab.follow(f"board={HARD}&algorithm=idastar&run=1", "searching")
    counts_pass(lab, 50_000)
    lab.press("Pause")
    lab.page.wait_for_timeout(700)
    held = lab.value("expanded"), lab.value("time")
    lab.page.wait_for_timeout(300)
    assert (lab.value("expanded"), lab.value("time")) == held
    lab.press("Resume")
    counts_pass(lab, held[0])
    lab.press("Stop")
    lab.reaches("limit").says("Search stopped")


@pytest.mark.parametrize("algorithm", TEXTBOOK_ALGORITHMS)
def test_each_algorithm_counts_as_it_does_outside_the_browser(lab, algorithm):
    expected = solve("4 1 2/5 3 0", "first", algorithm=algorithm, heuristic="euclidean")
    assert expected.status == "solved"
    lab.follow(
        f"board=4,1,2/5,3,0&goal=first&algorithm={algorithm}&heuristic=euclidean&run=1", "solved"
    )
    lab.reads(length=expected.length, expanded=expected.expanded, generated=expected.generated)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("algorithm=astar&node-limit=500", "Node limit reached"),
        ("algorithm=idastar&time-limit=0.2", "Time limit reached"),
        ("algorithm=bfs&memory-limit=10", "Memory limit reached"),
        ("algorithm=dfs", "Memory limit reached"),
    ],
)
def test_a_limit_is_a_result_and_the_next_run_works(lab, options, cause):
    lab.follow(f"board={HARD}&{options}&run=1", "limit")
    lab.says(cause)
    lab.says("moves are needed")
    lab.follow("run=1", "solved").reads(length=15)


def test_changing_the_puzzle_ends_the_search_and_no_stale_result_shows(lab):
    lab.follow(f"board={HARD}&algorithm=idastar&time-limit=1&run=1", "searching")
    lab.follow("")
    lab.page.wait_for_timeout(1200)
    lab.reaches("ready").shows(OPENING)


def test_settings_reach_the_search_and_the_link(lab):
    lab.follow("board=2,8,3/1,6,4/7,0,5&goal=snail")
    lab.choose("Algorithm", "astar")
    lab.choose("Heuristic", "hamming")
    lab.type("Move order", "LURD")
    lab.choose("Tie-break", "fifo")
    lab.press("Run")
    lab.reaches("solved").reads(expanded=6, generated=13)
    lab.link_has(
        "goal=snail&algorithm=astar&heuristic=hamming&tie-break=fifo&move-order=LURD&run=1"
    )
    lab.choose("Heuristic", "max")
    lab.reaches("ready").link_has("heuristic=max(hamming,euclidean)")


def test_a_bad_setting_is_named_and_blocks_the_run(lab):
    lab.type("Node limit", "lots")
    lab.press("Run")
    lab.reaches("error").says("must be a whole number")
    lab.type("Node limit", "")
    lab.press("Run")
    lab.reaches("solved")


def test_run_again_takes_a_setting_that_is_still_being_typed(lab):
    lab.follow("algorithm=astar&run=1", "solved")
    lab.type("Weight", "1")
    lab.page.get_by_role("textbox", name="Weight").fill("2")
    lab.press("Run again")
    lab.says("A* · Manhattan · weight 2")


def test_the_keyboard_keeps_its_place_and_works_from_a_slider(lab):
    lab.follow("algorithm=astar")
    lab.button("Watch the search").press("Enter")
    expect(lab.button("Pause")).to_be_focused()
    lab.page.get_by_role("slider", name="Search speed").press("Escape")
    lab.reaches("limit")
    expect(lab.button("Run")).to_be_focused()

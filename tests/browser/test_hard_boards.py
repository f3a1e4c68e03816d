"""The NumPy searches, the heuristics with tables, and solutions that improve."""

import re

import pytest
from playwright.sync_api import expect

from puzzle_core import shuffle, solve
from tools.datasets import lab16
from tools.manifest import menus

from .lab import OPENING

WALL = "board=1,5,9,13/2,6,10,14/3,7,11,15/4,8,12,0"  # No proof comes within a test's time.
FIRST = solve(WALL.removeprefix("board="), algorithm="constructive")
MEDIUM, MEDIUM_LENGTH = lab16()[16]


def reads_below(lab, name, value):
    figure = f"document.querySelector('[data-testid={name}]')"
    lab.page.wait_for_function(f"Number({figure}?.dataset.value) < {value}", timeout=60_000)


@pytest.mark.parametrize("algorithm", menus()["bulkAlgorithms"])
def test_each_bulk_algorithm_finds_what_it_does_outside_the_browser(lab, algorithm):
    expected = solve(MEDIUM, algorithm=algorithm, heuristic="pdb", width=200)
    lab.follow(f"board={MEDIUM}&algorithm={algorithm}&heuristic=pdb&width=200&run=1", "solved")
    lab.reads(length=expected.length)
    lab.press("Last", "Previous")
    lab.shows(str(expected.boards[-2]))


def test_a_hard_board_is_proved_with_no_setting_to_choose(lab):
    lab.follow(f"board={MEDIUM}&run=1&step=3", "solved").reads(length=MEDIUM_LENGTH, g=3)
    lab.says("Proved shortest")
    expect(lab.page.get_by_test_id("improvement")).to_have_count(0)


def test_a_solution_is_shortened_until_stop_and_its_link_repeats_it(lab):
    lab.follow(f"{WALL}&run=1", "searching")
    reads_below(lab, "length", FIRST.length)
    lab.says(re.compile(r"At least \d+ are needed"))
    lab.press("Stop")
    lab.reaches("solved").says("Not proved shortest")
    lab.link_has("algorithm=beam&width=")
    length, link = lab.value("length"), lab.page.url.partition("#")[2]
    lab.follow("").follow(link, "solved").reads(length=int(length))
    expect(lab.page.get_by_role("combobox", name="Algorithm")).to_have_value("auto")


def test_a_solution_being_stepped_stays_while_the_search_goes_on(lab):
    lab.follow(WALL)
    lab.press("Watch the search")
    lab.says("moves are needed")
    lab.press("Stop")
    lab.reaches("solved").reads(length=FIRST.length)
    lab.press("Next", "Keep searching")
    offer = lab.page.get_by_role("button", name="Show a shorter one")
    expect(offer).to_be_visible()
    lab.reaches("searching").reads(length=FIRST.length)
    lab.shows(str(FIRST.boards[1]))
    offer.click()
    reads_below(lab, "length", FIRST.length)
    lab.reads(g=0)
    lab.page.keyboard.press("Escape")
    lab.reaches("solved")


def test_the_time_limit_can_be_granted_again(lab):
    lab.follow(f"{WALL}&algorithm=idastar&time-limit=0.2&run=1", "limit")
    lab.press("Keep searching")
    lab.page.wait_for_function("document.querySelector('[data-testid=time]')?.dataset.value >= 0.4")
    lab.reaches("limit").says("Time limit reached")


def test_the_search_view_ends_the_search_but_keeps_its_solution(lab):
    lab.follow(f"{WALL}&run=1", "searching").says("Looking for a shorter solution")
    lab.press("Search", "Solve")
    lab.reaches("solved").says("Search stopped")
    expect(lab.button("Keep searching")).to_have_count(0)


def test_the_largest_board_gets_a_solution(lab):
    [board] = shuffle((10, 10), seed=1)
    lab.follow(f"board={board}&run=1", "searching")
    lab.press("Last", "Stop")
    lab.reaches("solved").shows(str(solve(board, algorithm="constructive").goal))


def test_a_bulk_search_is_watched_a_batch_at_a_time_and_has_no_tree(lab):
    lab.choose("Algorithm", "beam")
    lab.type("Width", "50")
    lab.press("Watch the search")
    lab.says("Beam search · width 50")
    lab.says("2 batches/s")
    lab.press("One batch")
    lab.link_has("algorithm=beam&width=50")
    lab.press("Search")
    lab.reaches("solved").says("A* · Manhattan")
    menu = lab.page.get_by_role("combobox", name="Algorithm")
    expect(menu).to_have_value("astar")
    expect(menu).not_to_contain_text("Beam")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("algorithm=bulk-astar", "“Bulk A*” takes boards of up to 16 cells"),
        ("heuristic=walking-distance&lang=zh", "“步行距离”只适用于"),
    ],
)
def test_a_board_that_is_too_large_is_refused_by_name(lab, options, cause):
    [board] = shuffle((5, 5), seed=1)
    lab.follow(f"board={board}&{options}&run=1", "error").says(cause)


@pytest.mark.parametrize(("heuristic", "letters"), [("pdb", 15), ("walking-distance", 0)])
def test_the_groups_add_up_to_h(explorer, heuristic, letters):
    lab = explorer.open(f"heuristic={heuristic}").lab
    lab.shows(OPENING)
    expect(explorer.part("groups")).to_be_visible()
    expect(explorer.part("board").locator("small")).to_have_count(letters)
    shares = re.findall(r"\d+", explorer.part("groups").inner_text())
    assert sum(map(int, shares)) == lab.value("h")
    lab.page.get_by_role("button", name="Why h").click()
    lab.says(f"h = {' + '.join(shares)} = {lab.value('h'):.0f}")

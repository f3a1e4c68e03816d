"""Stepping through a solution."""

import pytest
from playwright.sync_api import expect

from puzzle_core import report, solve
from tools.datasets import lab16

from ..test_cli import SIX_FRAMES
from ..test_known_answers import CLASSIC_HEURISTICS, FIVE_MOVES, KNOWN

FIVE = f"board={FIVE_MOVES}&algorithm=astar&run=1"


@pytest.mark.parametrize("heuristic", CLASSIC_HEURISTICS)
def test_the_five_move_board_in_six_frames(lab, heuristic):
    lab.follow(f"board={FIVE_MOVES}")
    lab.choose("Algorithm", "astar")
    lab.choose("Heuristic", heuristic)
    lab.press("Run")
    lab.reaches("solved").reads(length=5, expanded=5)
    lab.says(f"A* · {heuristic.title()}")
    lab.says("Proved shortest")
    expect(lab.page.locator(".moves li")).to_have_text(list("DDDRR"))
    expect(lab.page.locator(".filmstrip li")).to_have_count(6)
    for step, frame in enumerate(SIX_FRAMES):
        if step:
            lab.page.get_by_test_id("next").click()
        lab.shows(frame)
        lab.reads(g=step, h=5 - step, f=5, reached=step)
    expect(lab.page.get_by_test_id("next")).to_be_disabled()


def test_lab_boards_and_known_answers_come_out_as_listed(lab):
    cases = [(board, "last", str(length)) for board, length in list(lab16().values())[:14]]
    for board, goal, length in cases + [row[:3] for row in KNOWN if row[2] != "52"]:
        state = "unsolvable" if length == "unsolvable" else "solved"
        lab.follow(f"board={board}&goal={goal}&run=1", state)
        if state == "solved":
            lab.reads(length=length)
            expect(lab.page.locator(".badge")).to_have_text("Proved shortest")


def test_every_way_of_choosing_a_frame(lab):
    lab.follow(FIVE, "solved")
    page = lab.page
    for step, choose in [
        (5, lambda: lab.press("Last")),
        (4, page.get_by_test_id("previous").click),
        (3, lambda: page.keyboard.press("ArrowLeft")),
        (4, lambda: page.keyboard.press("ArrowRight")),
        (0, lambda: lab.press("First")),
        (5, lambda: page.keyboard.press("End")),
        (2, page.locator(".moves button").nth(1).click),
        (1, page.locator(".filmstrip button").nth(1).click),
        (3, lambda: page.get_by_role("slider", name="Position").fill("3")),
    ]:
        choose()
        lab.shows(SIX_FRAMES[step])
        lab.link_has(f"step={step}")


def test_play_runs_to_the_goal_and_stops(lab):
    lab.follow(FIVE, "solved")
    lab.page.get_by_role("slider", name="Playback speed").fill("4")
    lab.says("8 moves/s")
    lab.press("Play")
    lab.shows(SIX_FRAMES[-1])
    expect(lab.button("Play")).to_be_visible()


def test_the_text_trace_is_what_the_terminal_prints(lab):
    lab.follow(FIVE, "solved")
    lab.press("Text trace", "Copy")
    lab.says("Copied.")
    copied = lab.page.evaluate("navigator.clipboard.readText()").splitlines()
    printed = report.text(solve(FIVE_MOVES, algorithm="astar")).splitlines()
    assert [line for line in copied if line not in printed] == [copied[30]]  # The time.
    assert len(copied) == len(printed)


def test_moves_can_name_the_tiles_direction(lab):
    lab.follow(f"{FIVE}&moves=tile&step=1", "solved")
    expect(lab.page.locator(".moves li")).to_have_text(list("UUULL"))
    lab.says("Step 1: a tile slides up")


def test_an_unproved_solution_says_so(lab):
    lab.follow("board=8,6,7/2,5,4/3,0,1&algorithm=greedy&run=1", "solved")
    lab.says("Not proved shortest: at least 23 needed")


def test_a_solution_of_100_000_moves_can_be_stepped(lab):
    expected = solve("8 6 7/2 5 4/3 0 1", algorithm="dfs")
    lab.follow("board=8,6,7/2,5,4/3,0,1&algorithm=dfs&run=1&step=77777", "solved")
    lab.reads(length=expected.length)
    lab.shows(str(expected.boards[77_777]))
    lab.press("Last")
    lab.shows("1 2 3/4 5 6/7 8 0")
    assert expected.length > 100_000 > 100 * lab.page.locator("li").count()

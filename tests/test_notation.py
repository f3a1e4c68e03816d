import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_core import InputError, parse_board, parse_boards, report, solve
from tools.datasets import DATA

from . import strategies

CASES = json.loads((DATA / "inputs.json").read_text(encoding="utf-8"))
REFUSALS = {
    "repeated tile": "^1 is there twice and 8 is missing",
    "a typing slip is not a title": "^line 1: 'O' is no tile",
    "short row": "row 2 has 2 tiles, the others 3",
    "no shape": "6 tiles could be 2x3 or 3x2: give rows or a size",
    "fused digits": "'1213' is no tile",
    "count is wrong": "3 boards announced, 2 found",
    "empty": "no board",
    "too large": "the limit is 10x10",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_boards_as_people_write_them(case):
    if "boards" in case:
        assert [str(board) for board in parse_boards(case["text"])] == case["boards"]
    else:
        with pytest.raises(ValueError, match=REFUSALS[case["name"]]):
            parse_boards(case["text"])


@pytest.mark.parametrize(
    "text",
    [
        "4,1,3\n  \n7,2,6\n,,\n0,5,8",
        "Initial state: 413726058",
        'initial_state = "413726058"',
        "start = [[4, 1, 3],\n         [7, 2, 6],\n         [0, 5, 8]]",
        "Board 2: 4 1 3 7 2 6 0 5 8",
        "413\n\n726\n\n058\n",
        "```text\n4 1 3\n7 2 6\n0 5 8\n```",
        "4.0,1.0,3.0\n7.0,2.0,6.0\n,5.0,8.0",
        " ".join(f"{tile:.18e}" for tile in (4, 1, 3, 7, 2, 6, 0, 5, 8)),
    ],
)
def test_boards_as_other_programs_save_them(text):
    assert [str(board) for board in parse_boards(f"{text}\n\n{text}")] == ["4 1 3/7 2 6/0 5 8"] * 2


@pytest.mark.parametrize(
    "text", ["[1 2 3 4 5 6 7 8; 9 10 11 12 13 14 0 15]", "1,2,3,4,5,6,7,8|9,10,11,12,13,14,0,15"]
)
def test_semicolons_and_bars_can_part_rows(text):
    assert parse_board(text).size == (2, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#REF!,1,3,7,2,6,0,5,8\n1,2,3,4,0,6,7,5,8", "line 1: '#REF!' is no tile"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12", "this 3x4 board has no blank"),
        ("1 2 3\n4 5 6\n# 7 8", "this 2x3 board has no blank"),
        ("The first board is 283164705\n123456708", "line 1: 'The' is no tile"),
        ("Start:\n283\n164\n705\nGoal:\n123\n804\n765", "give the goal separately"),
        ("初始状态：283164705\n目标状态：123804765", "give the goal separately"),
    ],
)
def test_nothing_is_dropped_or_guessed_in_silence(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_boards(text)


@given(
    strategies.any_size.flatmap(
        lambda size: st.lists(strategies.boards(size), min_size=1, max_size=4)
    )
)
def test_what_is_written_reads_back(boards):
    assert parse_boards("\n".join(map(str, boards))) == boards
    assert parse_boards("".join(report.frame(board, aligned=True) for board in boards)) == boards
    assert parse_board(" ".join(map(str, boards[0])), boards[0].size) == boards[0]


@given(st.text("0123456789 ,;/\n\t[]x_-#.|ab²４", max_size=40))
def test_any_text_gives_boards_or_a_one_line_refusal(text):
    try:
        outcome = [str(board) for board in parse_boards(text)]
    except InputError as error:
        outcome = [str(error)]
    assert outcome
    assert "\n" not in outcome[0]


def test_lists_are_boards_too():
    assert solve([[1, 2, 3], [4, 0, 5]]).moves == solve([1, 2, 3, 4, 0, 5], size="2x3").moves == "R"


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("spiral", "unknown goal 'spiral'"),
        ("1 2/3 0", "the goal is 2x2 but the board is 3x3"),
        ("1 1 2/3 4 5/6 7 0", "goal: 1 is there twice"),
    ],
)
def test_a_bad_goal_is_named_as_the_cause(goal, cause):
    with pytest.raises(ValueError, match=cause):
        solve("1 2 3/4 5 6/7 0 8", goal)

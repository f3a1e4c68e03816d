import pickle

import pytest
from hypothesis import given

from puzzle_core import Board, parse_board, solve
from puzzle_core.board import snail
from puzzle_core.parity import flip_parity, solvability

from . import oracle, strategies


@given(strategies.any_pair(strategies.tiny_size))
def test_parity_says_exactly_which_boards_can_be_reached(pair):
    board, goal = pair
    assert solvability(board, goal).solvable == (tuple(board) in oracle.distances(goal))


@given(strategies.near_pair(strategies.any_size, 40))
def test_moves_keep_a_board_solvable_and_a_swap_does_not(pair):
    board, goal = pair
    assert solvability(board, goal).solvable
    assert not solvability(flip_parity(board), goal).solvable


def test_an_unsolvable_board_names_the_goal_that_it_can_reach():
    verdict = solve("8 1 2/0 4 3/7 6 5").solvability
    assert (verdict.board.inversions, verdict.reachable_goals) == (11, ("snail",))


def test_the_blanks_row_counts_on_an_even_width():
    verdict = solve("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12").solvability
    assert (verdict.board.inversions, verdict.board.blank_row, verdict.solvable) == (3, 3, True)


def test_snail_goals():
    assert str(snail(3, 3)) == "1 2 3/8 0 4/7 6 5"
    assert str(snail(4, 4)) == "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"
    assert str(snail(2, 3)) == "1 2 3/0 5 4"


def test_the_blank_does_not_wrap_between_rows():
    with pytest.raises(ValueError, match="cannot move L"):
        parse_board("1 2 3/0 4 5/6 7 8").slide("L")


def test_a_line_of_tiles_can_be_pushed():
    board = parse_board("1 2 3/4 5 6/7 8 0")
    assert [board.moves_to(cell) for cell in range(9)] == ["", "", "UU", "", "", "U", "LL", "L", ""]


def test_a_board_is_its_tiles_and_its_shape():
    board = Board(range(6), 2, 3)
    assert board != Board(range(6), 3, 2)
    assert pickle.loads(pickle.dumps(board)).size == (2, 3)

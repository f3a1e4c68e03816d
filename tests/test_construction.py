import random
from itertools import product

import pytest
from hypothesis import given

from puzzle_core import Board
from puzzle_core.board import GOALS, blank_last
from puzzle_core.construction import construct

from . import oracle, strategies

SIZES = list(product(range(2, 11), repeat=2))


def random_board(size, generator):
    cells = size[0] * size[1]
    return Board(generator.sample(range(cells), cells), *size)


def shuffled(goal, generator):
    """A random board that can reach the goal: each move is a swap, and takes the blank to a cell
    of the other chessboard colour, so the two parities must agree.
    """
    board = random_board(goal.size, generator)
    homes = [goal.index(tile) for tile in board]
    swaps = sum(earlier > home for cell, home in enumerate(homes) for earlier in homes[:cell])
    colours = sum(divmod(board.blank, goal.columns) + divmod(goal.blank, goal.columns))
    if (swaps + colours) % 2:
        return board.swap(*[cell for cell, tile in enumerate(board) if tile][:2])
    return board


def assert_solves(board, goal):
    moves = construct(board, goal)
    assert oracle.replay(board, moves) == tuple(goal)
    assert not any(undone in moves for undone in ("UD", "DU", "LR", "RL"))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_shape_is_solved_for_standard_and_random_goals(size):
    generator = random.Random(str(size))
    for goal in (blank_last(*size), random_board(size, generator), random_board(size, generator)):
        assert_solves(shuffled(goal, generator), goal)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)], ids=str)
def test_every_state_of_a_tiny_board_is_solved_wherever_the_blank_ends(size):
    for cell in range(size[0] * size[1]):
        goal = blank_last(*size).swap(cell, -1)
        for tiles in oracle.distances(goal):
            assert_solves(Board(tiles, *size), goal)


@given(strategies.near_pair(strategies.any_size, 20))
def test_nearly_solved_boards_are_solved(pair):
    assert_solves(*pair)


@pytest.mark.parametrize("make_goal", GOALS.values())
@pytest.mark.parametrize("size", [(2, 2), (2, 7), (4, 4), (10, 9)], ids=str)
def test_a_solved_board_needs_no_moves(make_goal, size):
    assert construct(make_goal(*size), make_goal(*size)) == ""


@pytest.mark.parametrize(("side", "most"), [(4, 100), (10, 2000)])
def test_solutions_are_not_extravagant(side, most):
    goal, generator = blank_last(side, side), random.Random(side)
    lengths = [len(construct(shuffled(goal, generator), goal)) for _ in range(5)]
    assert sum(lengths) / len(lengths) < most

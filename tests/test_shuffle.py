from collections import Counter

import pytest

from puzzle_core import InputError, shuffle, solve
from puzzle_core.hints import Adviser
from puzzle_core.notation import parse_goal

from . import oracle


def test_every_solvable_board_is_equally_likely():
    counts = Counter(map(tuple, shuffle("2x3", "snail", count=36_000, seed=1)))
    assert counts.keys() == oracle.distances(parse_goal("snail", (2, 3))).keys()
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert chi_squared < 448  # The 99.9th percentile for 359 degrees of freedom.


@pytest.mark.parametrize("depth", [None, 12])
@pytest.mark.parametrize("size", ["3x3", "4x5"])
def test_a_seed_repeats_its_boards_as_a_number_or_as_text(size, depth):
    boards = shuffle(size, depth=depth, count=5, seed=7)
    assert boards == shuffle(size, depth=depth, count=5, seed="7")
    assert boards != shuffle(size, depth=depth, count=5, seed=8)


@pytest.mark.parametrize("depth", [0, 1, 14, 30])
def test_depths_are_exact_on_the_8_puzzle(depth):
    distances = oracle.distances(parse_goal("snail", (3, 3)))
    assert {distances[tuple(b)] for b in shuffle("3x3", "snail", depth=depth, count=20)} == {depth}


@pytest.mark.parametrize(("size", "depth"), [("3x4", 30), ("4x4", 1), ("4x4", 36), ("7x9", 25)])
def test_depths_are_exact_on_larger_boards(size, depth):
    for board in shuffle(size, "first", depth=depth, count=3, seed=2):
        assert solve(board, "first", algorithm="idastar").length == depth


def test_a_depth_that_does_not_exist_or_cannot_be_proved_is_refused():
    with pytest.raises(InputError, match="the most is 21"):
        shuffle("2x3", depth=22)
    with pytest.raises(InputError, match="from 0 to 50"):
        shuffle("4x4", depth=51)


@pytest.mark.parametrize("size", ["3x3", "4x4", "5x5"])
def test_following_hints_reaches_the_goal_in_the_moves_promised(size):
    [board], adviser = shuffle(size, seed=5), Adviser()
    goal = parse_goal("last", board.size)
    first = adviser.hint(board, goal)
    assert first.optimal == (size != "5x5")
    for left in range(first.moves_left, 0, -1):
        hint = adviser.hint(board, goal)
        assert hint.moves_left == left
        board = board.slide(hint.move)
    assert (board, adviser.hint(board, goal)) == (goal, None)

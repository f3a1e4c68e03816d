from itertools import combinations
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_core import parse_board
from puzzle_core.heuristics import HEURISTICS, make_heuristic
from puzzle_core.notation import parse_goal
from puzzle_core.puzzle import Puzzle

from . import oracle, strategies


def h(name, board, goal="last"):
    board = parse_board(board)
    heuristic = make_heuristic(name, parse_goal(goal, board.size))
    return heuristic.estimate(board) / heuristic.unit


def overestimated(estimate, goal, unit=1):
    return [tiles for tiles, far in oracle.distances(goal).items() if estimate(tiles) > far * unit]


@pytest.mark.parametrize("goal_name", ["last", "snail"])
@pytest.mark.parametrize("name", [*HEURISTICS, "max(euclidean,linear-conflict)"])
def test_admissible_on_every_8_puzzle_state(name, goal_name):
    goal = parse_goal(goal_name, (3, 3))
    heuristic = make_heuristic(name, goal)
    assert len(oracle.distances(goal)) == 181_440
    assert overestimated(heuristic.estimate, goal, heuristic.unit) == []


def test_that_check_catches_counting_reversed_pairs():
    goal = parse_goal("last", (3, 3))
    manhattan = make_heuristic("manhattan", goal)
    lines = [slice(3 * n, 3 * n + 3) for n in range(3)] + [slice(n, 9, 3) for n in range(3)]

    def faulty(tiles):
        own = [[tile for tile in tiles[line] if tile and tile in goal[line]] for line in lines]
        reversed_pairs = sum(a > b for line in own for a, b in combinations(line, 2))
        return manhattan.estimate(tiles) + 2 * reversed_pairs

    assert len(overestimated(faulty, goal)) == 7


@pytest.mark.parametrize(
    ("name", "board", "goal", "value"),
    [
        ("hamming", "7 2 4/5 0 6/8 3 1", "first", 8),
        ("manhattan", "7 2 4/5 0 6/8 3 1", "first", 18),
        ("hamming", "1 0 2/3 4 5/6 7 8", "first", 1),
        ("manhattan", "1 0 2/3 4 5/6 7 8", "first", 1),
        ("manhattan", "0 8 7/6 5 4/3 2 1", "last", 20),
        ("linear-conflict", "0 8 7/6 5 4/3 2 1", "last", 28),
        ("linear-conflict", "3 1 2/4 5 6/7 8 0", "last", 6),
        ("chebyshev", "6 2 3/4 5 1/7 8 0", "last", 4),
        ("euclidean", "6 2 3/4 5 1/7 8 0", "last", 2 * sqrt(5)),
        ("max(hamming,euclidean)", "6 2 3/4 5 1/7 8 0", "last", 2 * sqrt(5)),
        ("zero", "6 2 3/4 5 1/7 8 0", "last", 0),
    ],
)
def test_values_worked_on_paper(name, board, goal, value):
    assert h(name, board, goal) == pytest.approx(value, abs=1e-5)


@given(strategies.any_pair(strategies.any_size), strategies.heuristics, st.randoms())
def test_h_kept_up_move_by_move_equals_h_from_scratch(pair, name, random):
    puzzle, heuristic = Puzzle(*pair, name), make_heuristic(name, pair[1])
    node = puzzle.root
    for _ in range(40):
        node = random.choice(puzzle.expand(node))
        assert node[2] == heuristic.estimate(puzzle.board(node))


@given(strategies.any_pair(strategies.any_size), strategies.heuristics)
def test_the_tiles_shares_and_the_conflicts_add_up_to_h(pair, name):
    board, goal = pair
    shares, conflicts, _ = make_heuristic(name, goal).breakdown(board)
    assert sum(shares) + 2 * len(conflicts) == pytest.approx(h(name, board, goal))
    assert all(conflict.others and conflict.moves == 2 for conflict in conflicts)
    assert shares[board.blank] == 0


def test_the_tile_that_blocks_two_others_is_the_one_to_leave():
    board = parse_board("2 3 1/4 5 6/7 8 0")
    heuristic = make_heuristic("linear-conflict", parse_goal("last", board.size))
    assert heuristic.breakdown(board)[:2] == ([1, 1, 2, 0, 0, 0, 0, 0, 0], [(1, [2, 3], 2)])

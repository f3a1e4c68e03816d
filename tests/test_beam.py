import random
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_core import Board
from puzzle_core.board import blank_last
from puzzle_core.bulk import beam as beam_module
from puzzle_core.bulk.beam import beam, lowest_distinct
from puzzle_core.bulk.moves import LETTERS, plain_moves
from puzzle_core.bulk.ranking import Ranking
from puzzle_core.construction import construct

from . import oracle, strategies
from .test_construction import random_board, shuffled


def reports(board, goal, width):
    """Everything that the engine yields, and then what it returns."""
    engine, found = beam(board, goal, width), []
    try:
        while True:
            found.append(next(engine))
    except StopIteration as stop:
        return [*found, stop.value]


def solution(board, goal, width):
    moves = reports(board, goal, width)[-1].moves
    assert moves is not None
    assert oracle.replay(board, moves) == tuple(goal)
    return moves


def test_a_solved_board_needs_no_moves():
    last = reports(blank_last(4, 4), blank_last(4, 4), 1)[-1]
    assert (last.moves, last.expanded, last.generated) == ("", 0, 0)


@pytest.mark.parametrize("size", [(2, 2), (2, 3)], ids=str)
def test_a_beam_that_drops_nothing_is_optimal_on_every_state(size):
    goal = blank_last(*size)
    for tiles, distance in oracle.distances(goal).items():
        assert len(solution(Board(tiles, *size), goal, 100)) == distance


def test_every_shape_is_solved_near_a_random_goal():
    generator = random.Random(1)
    for size in product(range(2, 11), repeat=2):
        board = goal = random_board(size, generator)
        for _ in range(20):
            board = board.slide(generator.choice(list(board.moves())))
        assert len(solution(board, goal, 100)) <= 20


@pytest.mark.parametrize("size", [(5, 5), (2, 10), (8, 3), (6, 7), (10, 9)], ids=str)
def test_shuffled_boards_are_solved_in_fewer_moves_than_by_construction(size):
    generator = random.Random(2)
    for goal in (blank_last(*size), random_board(size, generator)):
        board = shuffled(goal, generator)
        assert len(solution(board, goal, 300)) < 0.85 * len(construct(board, goal))


def test_a_modest_beam_is_near_a_published_optimum():
    # The first of Korf's hundred 15-puzzles takes 57 moves.
    board = Board([14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3], 4, 4)
    assert 57 <= len(solution(board, Board(range(16), 4, 4), 1000)) <= 61


@pytest.mark.parametrize("size", [(2, 2), (3, 3), (2, 8), (5, 5)], ids=str)
def test_a_beam_of_one_ends_with_a_solution_or_none(size):
    goal = blank_last(*size)
    board = shuffled(goal, random.Random(3))
    found = reports(board, goal, 1)
    assert {report.frontier for report in found} == {1}
    assert found[-1].moves is None or oracle.replay(board, found[-1].moves) == tuple(goal)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (4, 4)], ids=str)
def test_an_unsolvable_board_is_given_up(size):
    goal = blank_last(*size)
    assert reports(goal.swap(0, 1), goal, 50)[-1].moves is None


def test_reports_count_the_work_and_show_real_boards():
    goal = blank_last(3, 2)
    distances = oracle.distances(goal)
    board = Board(max(distances, key=distances.get), 3, 2)
    found = reports(board, goal, 100)
    assert found[0][:5] == (tuple(board), 0, 0, 0, 1)
    assert found[1][2:4] == (1, len(board.moves()))
    assert found[-1].expanded == sum({report.g: report.frontier for report in found[:-1]}.values())
    assert all(oracle.distances(board)[report.tiles] == report.g for report in found)
    assert all(report.moves is None and report.memory > 0 for report in found[:-1])


def test_smaller_pieces_change_only_how_often_it_reports(monkeypatch):
    goal = blank_last(4, 4)
    board = shuffled(goal, random.Random(4))
    whole = reports(board, goal, 200)
    monkeypatch.setattr(beam_module, "PIECE", 64)
    in_pieces = reports(board, goal, 200)
    assert in_pieces[-1] == whole[-1]
    assert max(after.expanded - before.expanded for before, after in pairwise(in_pieces)) == 64


@settings(max_examples=30)
@given(strategies.any_pair(strategies.any_size))
def test_a_move_changes_the_score_as_scoring_from_scratch_does(pair):
    board, goal = pair
    ranking, moves = Ranking(goal), plain_moves(goal.size)
    parents, headings = moves.children(np.array([board.blank]))
    tiles = np.array(board)[moves.blank[headings]]
    changes = ranking.changes(np.array([board], np.uint8), parents, headings, tiles)
    children = [board.slide(LETTERS[direction]) for direction in moves.direction[headings]]
    assert list(ranking.score(board) + changes) == [ranking.score(child) for child in children]
    assert ranking.score(goal) == 0
    assert (ranking.score(board) > 0) == (board != goal)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=1), st.integers(1, 20))
def test_selection_keeps_the_first_copy_of_the_lowest_ranks(nodes, limit):
    ranks, hashes = np.array(nodes, np.int64).T
    chosen = lowest_distinct(ranks, hashes << 30, limit)
    assert list(chosen) == [nodes.index(node) for node in sorted(set(nodes))[:limit]]

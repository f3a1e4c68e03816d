"""The searches on NumPy, and `auto`, which uses them."""

from random import Random

import pytest

from puzzle_core import Board, InputError, Run, Settings, parse_board, shuffle, solve
from puzzle_core.board import blank_last, snail
from puzzle_core.bulk import idastar, waiting
from puzzle_core.heuristics import HEURISTICS

from . import oracle
from .test_limits import HARD

EXACT = ["bulk-astar", "bulk-idastar"]
BULK_IDASTAR = {"algorithm": "bulk-idastar", "heuristic": "pdb"}


def random_goal(size, seed):
    return Board(Random(seed).sample(range(size[0] * size[1]), size[0] * size[1]), *size)


def proved_length(board, goal, **settings):
    result = solve(board, goal, time_limit=None, **settings)
    assert oracle.replay(board, result.moves) == goal
    assert result.optimal
    return result.length


@pytest.mark.parametrize("algorithm", EXACT)
@pytest.mark.parametrize("heuristic", [*HEURISTICS, "max(euclidean,pdb)"])
@pytest.mark.parametrize("size", [(2, 2), (3, 2), (2, 4)])
def test_lengths_agree_with_plain_breadth_first_search(algorithm, heuristic, size):
    goal = random_goal(size, 1)
    for board in [goal, *shuffle(size, goal, count=6, seed=heuristic)]:
        length = proved_length(board, goal, algorithm=algorithm, heuristic=heuristic)
        assert length == oracle.distances(goal)[tuple(board)]


@pytest.mark.parametrize("algorithm", EXACT)
def test_no_shortest_solution_is_pruned_as_a_detour_or_a_duplicate(algorithm):
    goal = blank_last(3, 3)
    for board in shuffle("3x3", count=150, seed=2):
        length = proved_length(board, goal, algorithm=algorithm, heuristic="pdb")
        assert length == oracle.distances(goal)[tuple(board)]


@pytest.mark.parametrize("goal", [snail(4, 4), *(random_goal((4, 4), seed) for seed in range(5))])
def test_hard_boards_under_any_goal_agree_with_a_second_engine(goal):
    [board] = shuffle("4x4", goal, seed=7)
    second = proved_length(board, goal, algorithm="bulk-astar", heuristic="pdb")
    assert proved_length(board, goal) == second > 40
    [board] = shuffle("4x4", goal, depth=40, seed=7)  # Its depth is proved with no tables.
    assert proved_length(board, goal, **BULK_IDASTAR) == 40


@pytest.mark.parametrize("size", ["6x2", "2x7", "8x2", "3x4", "5x3"])
def test_other_shapes_agree_with_a_search_that_has_no_tables(size):
    [board] = shuffle(size, depth=34, seed=1)
    for algorithm in EXACT:
        goal = blank_last(*board.size)
        assert proved_length(board, goal, algorithm=algorithm, heuristic="pdb") == 34


@pytest.mark.parametrize("room", [0, 3_000, 200_000])
def test_a_fringe_that_outgrows_its_room_costs_only_time(monkeypatch, room):
    boards, goal = shuffle("4x4", count=6, seed=5), blank_last(4, 4)
    roomy = [solve(board, **BULK_IDASTAR) for board in boards]
    monkeypatch.setattr(waiting, "FRINGE_BYTES", room)
    assert [proved_length(b, goal, **BULK_IDASTAR) for b in boards] == [r.length for r in roomy]
    cramped = sum(solve(board, **BULK_IDASTAR).expanded for board in boards)
    assert cramped > sum(result.expanded for result in roomy)


def test_a_path_may_outgrow_the_rows_that_the_search_began_with():
    board, goal = parse_board("13 2 9 6 7 3 15 12/8 14 4 1 5 10 11 0"), blank_last(2, 8)  # h is 76.
    second = proved_length(board, goal, algorithm="bulk-astar", heuristic="pdb")
    assert proved_length(board, goal, **BULK_IDASTAR) == second == 88


def test_several_cores_find_as_short_a_solution(monkeypatch):
    [board], goal = shuffle("4x4", seed=3), blank_last(4, 4)
    alone = proved_length(board, goal, **BULK_IDASTAR)
    monkeypatch.setattr(idastar, "ALONE", 100)
    monkeypatch.setattr(idastar, "CORES", 3)
    assert proved_length(board, goal, **BULK_IDASTAR) == alone


@pytest.mark.parametrize("algorithm", [*EXACT, "beam"])
def test_a_node_limit_ends_a_bulk_search_at_the_next_batch(algorithm):
    result = solve(HARD, algorithm=algorithm, node_limit=5000)
    assert (result.status, result.limit) == ("limit", "nodes")
    assert 5000 <= result.expanded < 22_000
    assert 58 <= result.lower_bound <= 78


def test_bulk_idastar_makes_do_with_little_memory():
    for board in shuffle("4x4", count=6, seed=5):
        assert solve(board, memory_limit=1, **BULK_IDASTAR).optimal


def test_bulk_astar_meets_a_memory_limit():
    assert solve(HARD, algorithm="bulk-astar", memory_limit=5).limit == "memory"


@pytest.mark.parametrize(
    ("size", "settings", "cause"),
    [
        ("5x5", {"algorithm": "bulk-astar"}, "bulk-astar takes boards of up to 16 cells"),
        ("3x6", {"heuristic": "pdb"}, "pdb takes boards of up to 16 cells"),
        ("2x5", {"heuristic": "walking-distance"}, "up to 4 rows and columns"),
        ("2x8", {"algorithm": "bulk-idastar", "heuristic": "linear-conflict"}, "up to 5 rows"),
    ],
)
def test_a_board_that_is_too_large_for_a_method_is_refused(size, settings, cause):
    with pytest.raises(InputError, match=cause):
        solve(*shuffle(size, seed=1), **settings)


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"node_limit": 0}, {"node_limit": 3000}])
@pytest.mark.parametrize("size", [(3, 3), (4, 4), (2, 9), (7, 5), (10, 10)])
def test_auto_leaves_no_solvable_board_without_an_answer(size, limit):
    goal = random_goal(size, 4)
    result = solve(*shuffle(size, goal, seed=4), goal, **limit)
    assert oracle.replay(result.board, result.moves) == goal
    assert 0 < result.lower_bound <= result.length


@pytest.mark.parametrize("size", ["5x5", "3x8", "10x10"])
def test_auto_proves_a_large_board_near_its_goal(size):
    [board] = shuffle(size, depth=40, seed=6)
    assert proved_length(board, blank_last(*board.size)) == 40


def test_a_run_that_is_stopped_and_resumed_ends_as_it_would_have():
    [board], goal = shuffle("4x4", seed=5), blank_last(4, 4)
    run = Run(board, goal, Settings(time_limit=None))
    while not run.stop().optimal:
        run.resume()
        run.advance(nodes=50_000)
    assert run.result.moves == solve(board, goal, time_limit=None).moves

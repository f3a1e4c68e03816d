import tracemalloc

import pytest

from puzzle_core import InputError, Run, Settings, parse_board, shuffle, solve
from puzzle_core.notation import parse_goal
from puzzle_core.search import TEXTBOOK_ALGORITHMS

HARD = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"  # 78 moves.


@pytest.mark.parametrize("algorithm", TEXTBOOK_ALGORITHMS)
def test_a_node_limit_is_a_result_with_counters_and_a_bound(algorithm):
    result = solve(HARD, algorithm=algorithm, node_limit=100)
    assert (result.status, result.limit, result.expanded) == ("limit", "nodes", 100)
    assert (result.moves, result.optimal, result.boards) == (None, False, [])
    assert result.generated >= 90
    assert 58 <= result.lower_bound <= 78


@pytest.mark.parametrize("algorithm", TEXTBOOK_ALGORITHMS)
def test_a_node_limit_allows_exactly_that_many_expansions(algorithm):
    board = "4 1 2/5 0 3"
    needed = solve(board, algorithm=algorithm).expanded
    assert solve(board, algorithm=algorithm, node_limit=needed).status == "solved"
    assert solve(board, algorithm=algorithm, node_limit=needed - 1).limit == "nodes"


def test_a_time_limit_ends_a_search_that_would_not_end():
    result = solve(HARD, algorithm="iddfs", time_limit=0.05)
    assert (result.status, result.limit) == ("limit", "time")


@pytest.mark.parametrize("size", ["4x4", "10x10"])
@pytest.mark.parametrize("algorithm", ["astar", "bfs", "dfs", "bidirectional"])
def test_a_search_stays_within_its_memory_limit(algorithm, size):
    [board] = shuffle(size, seed=3)
    solve(board, algorithm=algorithm, node_limit=1)  # Builds the tables, which are kept.
    tracemalloc.start()
    result = solve(board, algorithm=algorithm, memory_limit=20)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (result.status, result.limit) == ("limit", "memory")
    assert 5e6 < peak < 22e6


def test_a_recording_counts_against_the_memory_limit():
    assert solve(HARD, algorithm="idastar", trace=True, memory_limit=5).limit == "memory"


def test_stopping_keeps_the_best_solution_so_far():
    board = parse_board(HARD)
    run = Run(board, parse_goal("last", board.size), Settings(time_limit=None))
    while not run.best:
        run.advance(nodes=10_000)
    result = run.stop()
    assert (result.status, result.limit, result.optimal) == ("solved", "stopped", False)
    assert result.lower_bound <= 78 <= result.length


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"algorithm": "dijkstra"}, "unknown algorithm 'dijkstra'"),
        ({"heuristic": "max(manhattan,nope)"}, "unknown heuristic 'nope'"),
        ({"heuristic": "max(" + "zero," * 100 + "x)"}, "unknown heuristic"),
        ({"weight": "nan"}, "weight must be a number"),
        ({"weight": -1}, "weight must be a number"),
        ({"tie_break": "random"}, "unknown tie-break"),
        ({"move_order": "UUDD"}, "each of U, D, L and R once"),
        ({"node_limit": 1.5}, "node-limit must be a whole number"),
        ({"time_limit": "soon"}, "time-limit must be a number"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, cause):
    with pytest.raises(InputError, match=cause):
        solve(HARD, **settings)

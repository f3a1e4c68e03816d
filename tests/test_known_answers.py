"""Published lengths and counts."""

from collections import defaultdict

import pytest

from puzzle_core import census, parse_boards, solve
from puzzle_core.notation import parse_goal, parse_size
from tools.datasets import COLLECTIONS, DATA, lab16, rows

from . import oracle

FIVE_MOVES = "1 0 3 4 5 2 7 8 9 6 11 12 13 10 14 15"
NILSSON = "2 8 3/1 6 4/7 0 5"
CLASSIC_HEURISTICS = ["hamming", "chebyshev", "manhattan", "euclidean"]
KNOWN = rows(DATA / "known_answers.tsv")

needs_collections = pytest.mark.skipif(
    not COLLECTIONS.exists(), reason="the published collections are not beside this clone"
)


@pytest.mark.parametrize("heuristic", CLASSIC_HEURISTICS)
def test_the_five_move_board_takes_six_frames(heuristic):
    result = solve(FIVE_MOVES, algorithm="astar", heuristic=heuristic)
    assert (result.moves, len(result.boards), result.optimal) == ("DDDRR", 6, True)


@pytest.mark.parametrize("algorithm", ["auto", "astar", "idastar", "bulk-astar", "bulk-idastar"])
@pytest.mark.parametrize("number", range(1, 15))
def test_lab_boards(number, algorithm):
    board, length = lab16()[number]
    result = solve(board, algorithm=algorithm, time_limit=None)
    assert (result.length, result.optimal) == (length, True)
    assert oracle.replay(result.board, result.moves) == result.goal


@pytest.mark.parametrize(("number", "length"), [(15, 78), (16, 46)])
def test_the_lab_boards_that_the_report_could_not_solve(number, length):
    result = solve(lab16()[number][0], time_limit=None)
    assert (result.length, result.optimal) == (length, True)
    assert oracle.replay(result.board, result.moves) == result.goal


@pytest.mark.parametrize(("board", "goal", "length"), [row[:3] for row in KNOWN])
def test_boards_that_other_solvers_get_wrong(board, goal, length):
    hard = length == "52"
    for algorithm in ["auto"] if hard else ["auto", "astar", "idastar", "bidirectional"]:
        result = solve(board, goal, algorithm=algorithm, time_limit=None)
        if length == "unsolvable":
            assert (result.status, result.expanded) == ("unsolvable", 0)
        else:
            assert (result.length, result.optimal) == (int(length), True)
            assert oracle.replay(result.board, result.moves) == result.goal


def test_nilssons_figure():
    settings = {"heuristic": "hamming", "tie_break": "fifo", "move_order": "LURD"}
    result = solve(NILSSON, "snail", algorithm="astar", trace=True, **settings)
    assert (result.moves, result.expanded, result.generated) == ("UULDR", 6, 13)
    assert [step.f for step in result.trace] == [4, 4, 5, 5, 5, 5, 5]
    assert [frame.expanded for frame in result.frames] == [0, 1, 3, 4, 5, 6]


def test_nilssons_board_with_manhattan():
    result = solve(NILSSON, "snail", algorithm="astar", heuristic="manhattan")
    assert (result.expanded, result.generated) == (5, 11)


def test_russell_and_norvigs_board():
    result = solve("7 2 4/5 0 6/8 3 1", "first", algorithm="astar", heuristic="manhattan")
    assert (result.length, result.expanded, result.generated) == (26, 1480, 2461)


def test_a_solved_board_expands_nothing():
    result = solve("1 2 3/4 5 6/7 8 0")
    assert (result.moves, result.expanded, result.generated, result.optimal) == ("", 0, 0, True)


@needs_collections
def test_korfs_node_count():
    [board] = [row[1] for row in rows(COLLECTIONS / "korf100.tsv") if row[0] == "79"]
    result = solve(board, "first", algorithm="idastar", heuristic="manhattan", move_order="ULRD")
    assert (result.length, result.generated) == (42, 540_859)


@needs_collections
@pytest.mark.parametrize(("goal", "column"), [("first", 1), ("last", 5)])
def test_korfs_hundred(goal, column):
    listed = rows(COLLECTIONS / "korf100.tsv")
    results = [solve(row[column], goal, time_limit=None) for row in listed]
    assert [result.length for result in results] == [int(row[2]) for row in listed]
    assert sum(result.lower_bound for result in results) == 5305
    assert all(oracle.replay(result.board, result.moves) == result.goal for result in results)


@needs_collections
def test_princetons_files_have_the_lengths_in_their_names():
    paths = sorted((COLLECTIONS / "princeton").glob("puzzle*.txt"))
    assert paths
    for path in paths:
        [board] = parse_boards(path.read_text())
        result = solve(board, time_limit=None)
        if "unsolvable" in path.stem:
            assert result.status == "unsolvable"
        else:
            assert (result.length, result.optimal) == (int(path.stem[-2:]), True)


@pytest.mark.parametrize("size", ["2x2", "2x3", "2x4", "2x5", "3x3"])
def test_states_at_each_depth(size):
    listed = defaultdict(list)
    for shape, _, states in rows(DATA / "depths.tsv"):
        listed[shape].append(int(states))
    goal = parse_goal("last", parse_size(size))
    assert [len(layer) for layer in census.layers(goal)] == listed[size]

"""Pattern databases and walking distance, and the files that tables travel in."""

import gzip
from collections import deque
from random import Random

import pytest

from puzzle_core import Board, parse_board, shuffle, supplies
from puzzle_core.board import blank_first, blank_last
from puzzle_core.bulk.pattern_tables import extra_moves
from puzzle_core.heuristics import make_heuristic
from puzzle_core.puzzle import Puzzle

from . import oracle
from .strategies import LOOKUPS


def goal_with_blank_at(cell, size):
    tiles = Random(cell).sample(range(1, size[0] * size[1]), size[0] * size[1] - 1)
    return Board([*tiles[:cell], 0, *tiles[cell:]], *size)


def near(goal, depth):
    """Each board within some moves of a goal, with its exact distance."""
    found, layer = {}, {tuple(goal)}
    for distance in range(depth + 1):
        found |= dict.fromkeys(layer, distance)
        layer = {oracle.moved(tiles, goal.columns, move) for tiles in layer for move in "UDLR"}
        layer = layer - found.keys() - {None}
    return found


@pytest.mark.parametrize("name", LOOKUPS)
@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (4, 2)])
def test_admissible_on_every_state_of_a_small_board_wherever_the_blank_belongs(name, size):
    for cell in range(size[0] * size[1]):
        goal = goal_with_blank_at(cell, size)
        estimate = make_heuristic(name, goal).estimate
        assert all(estimate(tiles) <= far for tiles, far in oracle.distances(goal).items())


@pytest.mark.parametrize("name", LOOKUPS)
@pytest.mark.parametrize("cell", [0, 3, 15, 1, 7, 8, 14, 5, 6, 9])
def test_between_manhattan_and_the_truth_near_a_4x4_goal(name, cell):
    goal = goal_with_blank_at(cell, (4, 4))
    estimate, manhattan = (make_heuristic(each, goal).estimate for each in (name, "manhattan"))
    values = [(manhattan(tiles), estimate(tiles), far) for tiles, far in near(goal, 11).items()]
    assert all(low <= h <= far for low, h, far in values)
    assert any(low < h for low, h, _ in values)


def test_a_patterns_table_is_what_a_plain_search_finds():
    homes, start = (1, 2, 5), (0, 1, 2, -1, -1, 5, -1, -1, -1, -1, -1, -1)
    cost, queue = {start: 0}, deque([start])
    while queue:
        tiles = queue.popleft()
        for after in filter(None, (oracle.moved(tiles, 4, move) for move in "UDLR")):
            moves = cost[tiles] + (after[tiles.index(0)] != -1)  # Other tiles move for nothing.
            if moves < cost.get(after, 99):
                cost[after] = moves
                queue.append(after)
    fewest = {}
    for tiles, moves in sorted(cost.items(), key=lambda item: -item[1]):
        fewest[tuple(map(tiles.index, homes))] = moves

    table = extra_moves((3, 4), 0, homes)
    assert len(fewest) == 12 * 11 * 10
    for cells, moves in fewest.items():
        pairs = zip(cells, homes, strict=True)
        manhattan = sum(abs(a // 4 - b // 4) + abs(a % 4 - b % 4) for a, b in pairs)
        assert manhattan + table[cells[0] + 16 * cells[1] + 256 * cells[2]] == moves


def test_walking_distance_of_the_reversed_board():
    board = parse_board("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1")
    groups = make_heuristic("walking-distance", blank_last(4, 4)).breakdown(board).groups
    assert groups == [("rows", [], 35), ("columns", [], 35)]


@pytest.mark.parametrize("name", LOOKUPS)
@pytest.mark.parametrize("size", [(3, 3), (4, 3), (4, 4)])
def test_h_is_the_same_move_by_move_and_from_its_groups(name, size):
    goal, random = blank_first(*size), Random(1)
    heuristic, puzzle = make_heuristic(name, goal), Puzzle(*shuffle(size, goal, seed=1), goal, name)
    node = puzzle.root
    for _ in range(200):
        node = random.choice(puzzle.expand(node))
        groups = heuristic.breakdown(board := puzzle.board(node)).groups
        assert node[2] == heuristic.estimate(board) == sum(group.moves for group in groups)
    assert name != "pdb" or sorted(t for group in groups for t in group.tiles) == sorted(goal)[1:]


TABLE = supplies.Table("test", 1, lambda: bytes(range(200)))
DAMAGE = {
    "cut short": lambda whole: whole[:-5],
    "one bit": lambda whole: whole[:60] + bytes([whole[60] ^ 1]) + whole[61:],
    "empty": lambda _: b"",
    "another table": lambda _: gzip.compress(bytes(200) + b"other.gz"),
}


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(supplies, "cached_copy", lambda table: tmp_path / table.name)
    monkeypatch.setattr(supplies, "DELIVERED", tmp_path)
    return tmp_path / TABLE.name


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_built_again_or_asked_for_again(damage, path, monkeypatch):
    contents, whole = supplies.load(TABLE), path.read_bytes()
    assert supplies.load(TABLE._replace(build=pytest.fail)) == contents
    path.write_bytes(DAMAGE[damage](whole))
    assert (supplies.load(TABLE), path.read_bytes()) == (contents, whole)

    path.write_bytes(DAMAGE[damage](whole))
    monkeypatch.setattr(supplies, "IN_BROWSER", True)
    for damaged in True, False:
        with pytest.raises(supplies.Missing) as missing:
            supplies.load(TABLE)
        assert (missing.value.names, missing.value.damaged) == ([TABLE.name], damaged)

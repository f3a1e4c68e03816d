"""Nodes as the rows of one array, for `bulk-idastar`.

In a browser, copying a wide row costs no more than copying one number, so a row holds all of a
node. It is made of 32-bit *lanes*:

    board (two lanes) | step | depth | the views' indexes | path, two bits to a move

Nearly all of that is a sum over the moves made, so a child is its parent plus one row of a table.
"""

from functools import lru_cache, reduce
from math import ceil
from operator import and_
from typing import NamedTuple

import numpy as np

from ..board import Board, Size
from ..detours import detour_table
from ..supplies import load
from .moves import LETTERS, Array, Moves, children, constant, pick
from .packed import (
    BOARD_SHARES,
    SLIDE_BITS,
    Estimator,
    Slides,
    add_tiles,
    changes,
    directions_of,
    estimators,
    pack,
    slides_of,
)

# The depth is 4 * g, plus the direction of the last move until that has been added to the path.
_STEP, _DEPTH, _INDEXES = 2, 3, 4
_MOVES_IN_A_LANE = 16
_FEWEST_PATH_LANES = 5  # Enough for any 4x4.
_SLIDE_BITS = constant(SLIDE_BITS)


class Brood(NamedTuple):
    children: Array  # In their parents' order.
    within: Array  # Whether each one's f is at most the threshold.
    kept: Array  # Those for which it is.


class _Lanes(NamedTuple):
    """Where a view's indexes are. Its first counts g too, so that its estimates are of f."""

    view: Estimator
    first: int
    others: slice


class Rows:
    """For one heuristic and goal, and paths of up to so many lanes."""

    def __init__(self, heuristic: str, goal: Board, path_lanes: int) -> None:
        self.most_moves = _MOVES_IN_A_LANE * path_lanes
        self._following = _steps(goal.size)
        self._goal = np.array(pack(goal))
        self._views, indexes = _lay_out(estimators(heuristic, goal))
        self._path = _INDEXES + len(indexes)
        words = (self._path + path_lanes + 1) // 2

        self._shares = np.zeros((16, 16, words), np.uint64)
        self._shares[..., 0] = BOARD_SHARES
        self._shares.view(np.int32)[..., _INDEXES : self._path] = np.stack(indexes, axis=-1)
        self._changes = changes(goal.size, self._shares)
        each_move = np.zeros_like(self._changes).view(np.int32)
        each_move[:, _DEPTH] = 4 + directions_of(np.arange(len(each_move)))
        for view, first, _ in self._views:
            each_move[:, first] = view.unit
        self._changes += each_move.view(np.uint64)

        # By a node's depth lane, what takes its last move from there to its path.
        marks = np.zeros((self.most_moves + 1, 4, 2 * words), np.int32)
        marks[..., _DEPTH] = -np.arange(4)
        for move in range(self.most_moves):
            lane, place = divmod(move, _MOVES_IN_A_LANE)
            marks[move + 1, :, self._path + lane] = np.arange(4) << 2 * place
        self._marks = marks.reshape(-1, 2 * words)

    def root(self, board: Board) -> Array:
        root: Array = self._shares[range(len(board)), board].sum(0)[None]
        root.view(np.int32)[0, _STEP] = board.blank << SLIDE_BITS
        return root

    def expand(self, rows: Array, threshold: int) -> Brood:
        lanes = self._marked(rows)
        parents, steps = children(self._following, lanes[:, _STEP] >> _SLIDE_BITS)
        rows = pick(lanes.view(np.uint64), parents)
        add_tiles(steps, rows[:, 0])
        rows += pick(self._changes, slides_of(steps))
        lanes = rows.view(np.int32).T
        lanes[_STEP] = steps
        by_view = [
            view.units(lanes[first], lanes[others]) <= constant(threshold * view.unit)
            for view, first, others in self._views
        ]
        within = reduce(and_, by_view)
        return Brood(rows, within, pick(rows, within.nonzero()[0]))

    def solution_among(self, rows: Array) -> str | None:
        """The shortest, if there are several."""
        solved = (rows[:, 0] == self._goal).nonzero()[0]
        if not len(solved):
            return None
        row = min(rows[solved], key=self.g)
        path = self._marked(row[None])[0, self._path :].tolist()
        places = (divmod(move, _MOVES_IN_A_LANE) for move in range(self.g(row)))
        return "".join(LETTERS[path[lane] >> 2 * place & 3] for lane, place in places)

    def g(self, row: Array) -> int:
        return int(row.view(np.int32)[_DEPTH]) >> 2

    def depths(self, rows: Array) -> Array:
        """Each one's g, as a byte, which is quick to sort by. No board needs 256 moves."""
        return (rows.view(np.int32)[:, _DEPTH] >> 2).astype(np.uint8)

    def _marked(self, rows: Array) -> Array:
        """Their lanes, with the paths brought up to date. Most children never need that."""
        lanes = rows.view(np.int32)
        marked = pick(self._marks, lanes[:, _DEPTH])
        marked += lanes
        return marked


def rows_for(heuristic: str, goal: Board, most_moves: int) -> Rows:
    return _rows(heuristic, goal, max(ceil(most_moves / _MOVES_IN_A_LANE), _FEWEST_PATH_LANES))


_rows = lru_cache(maxsize=3)(Rows)


def _lay_out(views: list[Estimator]) -> tuple[list[_Lanes], list[Array]]:
    """And each lane's index. Views that begin with the same one, as `pdb`'s do, share its lane.

    If they have the same table too, they are looked up together.
    """
    laid: list[_Lanes] = []
    indexes: list[Array] = []
    firsts: dict[tuple[bytes, int], int] = {}
    for view in views:
        first, *others = np.unstack(view.shares, axis=-1)
        lane = firsts.setdefault((first.tobytes(), view.unit), _INDEXES + len(indexes))
        if lane == _INDEXES + len(indexes):
            indexes.append(first)
        start = _INDEXES + len(indexes)
        if laid and laid[-1].first == lane and laid[-1].view.table is view.table:
            start = laid.pop().others.start
        indexes += others
        laid.append(_Lanes(view, lane, slice(start, _INDEXES + len(indexes))))
    return laid, indexes


@lru_cache(maxsize=2)
def _steps(size: Size) -> Array:
    table = detour_table(size)
    following = np.frombuffer(load(table).removesuffix(table.name.encode()), np.int32)
    return Slides(size, Moves(size, following.reshape(-1, 4))).following

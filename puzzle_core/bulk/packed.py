"""Arrays of boards of up to 16 cells. Each is one 64-bit number, with four bits to a cell.

A *slide* is a number for one tile making one move, and picks a row from tables of what that adds
to a board and to its heuristic's indexes. So making a child and estimating it takes additions.
"""

from functools import cached_property, lru_cache

import numpy as np

from ..board import BLANK, Board, Size, neighbours
from ..heuristics import make_heuristic
from ..heuristics.base import Index, View
from ..packing import Packing
from .moves import LETTERS, Array, Moves

_PACKING = Packing(16)
_EACH_BYTE = np.uint32(0x01010101)
_BOARD_AS_INDEX = [[tile << shift for tile in range(16)] for shift in _PACKING.shifts]


def pack(board: Board) -> np.uint64:
    return np.uint64(_PACKING.pack([*board, *[0] * (16 - len(board))]))


def unpack(board: np.uint64, cells: int) -> tuple[int, ...]:
    return _PACKING.unpack(int(board))[:cells]


class Slides:
    def __init__(self, size: Size, moves: Moves) -> None:
        self.moves = moves
        self._shifts = (4 * moves.blank).astype(np.uint8)
        self._firsts = (64 * moves.left + 16 * moves.direction).astype(np.uint16)
        self.board_changes = _changes(size, np.array(_BOARD_AS_INDEX, np.uint64))

    def children(self, boards: Array, headings: Array) -> tuple[Array, Array, Array]:
        """Each child's parent, as a place in `boards`, its heading and its slide."""
        parents, following = self.moves.children(headings)
        tiles = boards.take(parents)
        tiles >>= self._shifts.take(following)
        slides = tiles.astype(np.intp)
        slides &= 15
        slides += self._firsts.take(following)
        return parents, following, slides


class Estimator:
    """One view of a heuristic. A board's indexes are a row, padded to whole groups of four."""

    def __init__(self, size: Size, view: View) -> None:
        self._unit = view.unit
        self._table = None if view.table is None else np.frombuffer(view.table, np.uint8)
        cells, count = size[0] * size[1], len(view.indexes)
        self._shares = np.zeros((16, 16, count + -count % 4 * bool(view.table)), np.int32)
        self._shares[:cells, :cells, :count] = np.stack(view.indexes, axis=-1)
        self._changes = _changes(size, self._shares)

    def indexes(self, boards: Array) -> Array:
        """From scratch, four cells at a time."""
        quarters = boards.view(np.uint16).reshape(-1, 4)
        total: Array = self._quarters[0].take(quarters[:, 0], axis=0)
        for n in 1, 2, 3:
            total += self._quarters[n].take(quarters[:, n], axis=0)
        return total

    def indexes_of(self, board: Board) -> Array:
        total: Array = self._shares[range(len(board)), board].sum(0, np.int32)
        return total[None]

    def after(self, indexes: Array, parents: Array, slides: Array) -> Array:
        children: Array = indexes.take(parents, axis=0)
        children += self._changes.take(slides, axis=0)
        return children

    def moves(self, indexes: Array, round_up: bool = False) -> Array:
        """h in whole moves."""
        if self._table is None:
            h: Array = indexes[:, 0]
            return h if self._unit == 1 else (h + (self._unit - 1) * round_up) // self._unit
        values = self._table.take(indexes).view(np.uint32)
        h = values[:, 0] if values.shape[1] == 1 else values.sum(1, np.uint32)
        # The product's top byte is the sum of the four bytes, as no sum reaches 256.
        h *= _EACH_BYTE
        h >>= 24
        return h.view(np.int32)

    @cached_property
    def _quarters(self) -> list[Array]:
        return [
            (a + b[:, None] + c[:, None, None] + d[:, None, None, None]).reshape(1 << 16, -1)
            for a, b, c, d in self._shares.reshape(4, 4, 16, -1)
        ]


@lru_cache(maxsize=2)
def estimators(heuristic: str, goal: Board) -> list[Estimator]:
    return [Estimator(goal.size, view) for view in make_heuristic(heuristic, goal).views]


@lru_cache(maxsize=2)
def blank_finder(size: Size) -> Estimator:
    """Its "estimate" is the cell of the blank."""
    cells = range(size[0] * size[1])
    index: Index = [[cell * (tile == BLANK) for tile in cells] for cell in cells]
    return Estimator(size, View(None, [index]))


def _changes(size: Size, shares: Array) -> Array:
    """What each slide adds to a sum of `shares[cell, tile]`. It is 64 * cell + 16 * way + tile."""
    changes = np.zeros((16, 4, *shares.shape[1:]), shares.dtype)
    for cell, moves in enumerate(neighbours(size)):
        for letter, target in moves.items():
            to_cell = shares[cell] - shares[target]
            changes[cell, LETTERS.index(letter)] = to_cell - to_cell[BLANK]
    return changes.reshape(-1, *shares.shape[2:])

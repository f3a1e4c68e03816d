"""Arrays of boards of up to 16 cells. Each is one 64-bit number, with four bits to a cell.

A *slide* is a number for one tile making one move: 64 * the blank's new cell + 16 * its direction
+ the tile. It picks a row from tables of what that adds to a board and to its heuristic's indexes.
So making a child and estimating it takes only additions.
"""

from functools import cached_property, lru_cache

import numpy as np

from ..board import BLANK, Board, Size, neighbours
from ..heuristics import make_heuristic
from ..heuristics.base import Index, View
from ..packing import Packing
from .moves import FORBIDDEN, LETTERS, Array, Moves, children, pick

SLIDE_BITS = 10
_PACKING = Packing(16)
_EACH_BYTE = np.uint32(0x01010101)
_BOARD_AS_INDEX = [[tile << shift for tile in range(16)] for shift in _PACKING.shifts]


def pack(board: Board) -> np.uint64:
    return np.uint64(_PACKING.pack([*board, *[0] * (16 - len(board))]))


def unpack(board: np.uint64, cells: int) -> tuple[int, ...]:
    return _PACKING.unpack(int(board))[:cells]


class Slides:
    """A *step* is a heading and the slide that led to it, as `heading << 10 | slide`."""

    def __init__(self, size: Size, moves: Moves) -> None:
        steps = np.arange(len(moves.blank)) << SLIDE_BITS | moves.blank << 6 | moves.direction << 4
        self._following = np.where(moves.following == FORBIDDEN, FORBIDDEN, steps[moves.following])
        self._changes = _changes(size, np.array(_BOARD_AS_INDEX, np.uint64))

    def steps(self, boards: Array, headings: Array) -> tuple[Array, Array]:
        """Each child's parent, as a place in `boards`, and its step."""
        parents, steps = children(self._following, headings)
        tiles = pick(boards, parents)
        tiles >>= (steps >> 4 & 60).view(np.uintp)  # Four times the cell that the blank goes to.
        steps |= tiles.astype(np.intp) & 15
        return parents, steps

    def boards(self, boards: Array, parents: Array, slides: Array) -> Array:
        return _after(boards, parents, self._changes, slides)


def slides_of(steps: Array) -> Array:
    return steps & (1 << SLIDE_BITS) - 1


def directions_of(slides: Array) -> Array:
    return slides >> 4 & 3


class Estimator:
    """One view of a heuristic. A board's indexes are a row, padded to whole groups of four.

    With `plus_g`, each move adds itself to the first index, so that the estimates are of f.
    """

    def __init__(self, size: Size, view: View, plus_g: bool = False) -> None:
        self._unit = view.unit
        self._table = None if view.table is None else np.frombuffer(view.table, np.uint8)
        cells, count = size[0] * size[1], len(view.indexes)
        self._shares = np.zeros((16, 16, count + -count % 4 * bool(view.table)), np.int32)
        self._shares[:cells, :cells, :count] = np.stack(view.indexes, axis=-1)
        self._changes = _changes(size, self._shares)
        self._changes[:, 0] += plus_g * view.unit

    def indexes(self, boards: Array) -> Array:
        """From scratch, four cells at a time."""
        quarters = boards.view(np.uint16).reshape(-1, 4)
        total = pick(self._quarters[0], quarters[:, 0])
        for n in 1, 2, 3:
            total += pick(self._quarters[n], quarters[:, n])
        return total

    def indexes_of(self, board: Board) -> Array:
        total: Array = self._shares[range(len(board)), board].sum(0, np.int32)
        return total[None]

    def after(self, indexes: Array, parents: Array, slides: Array) -> Array:
        return _after(indexes, parents, self._changes, slides)

    def moves(self, indexes: Array, round_up: bool = False) -> Array:
        """The estimates, in whole moves."""
        if self._table is None:
            h: Array = indexes[:, 0]
            return h if self._unit == 1 else (h + (self._unit - 1) * round_up) // self._unit
        values = pick(self._table, indexes).view(np.uint32)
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


@lru_cache(maxsize=3)
def estimators(heuristic: str, goal: Board, plus_g: bool = False) -> list[Estimator]:
    return [Estimator(goal.size, view, plus_g) for view in make_heuristic(heuristic, goal).views]


@lru_cache(maxsize=2)
def blank_finder(size: Size) -> Estimator:
    """Its "estimate" is the cell of the blank."""
    cells = range(size[0] * size[1])
    index: Index = [[cell * (tile == BLANK) for tile in cells] for cell in cells]
    return Estimator(size, View(None, [index]))


def _after(sums: Array, parents: Array, changes: Array, slides: Array) -> Array:
    """Each child's sum is its parent's, plus what its slide adds."""
    after = pick(sums, parents)
    after += pick(changes, slides)
    return after


def _changes(size: Size, shares: Array) -> Array:
    """What each slide adds to a sum of `shares[cell, tile]`."""
    changes = np.zeros((16, 4, *shares.shape[1:]), shares.dtype)
    for cell, moves in enumerate(neighbours(size)):
        for letter, target in moves.items():
            to_cell = shares[cell] - shares[target]
            changes[target, LETTERS.index(letter)] = to_cell - to_cell[BLANK]
    return changes.reshape(-1, *shares.shape[2:])

"""Arrays of boards of up to 16 cells. Each is one 64-bit number, with four bits to a cell.

A *slide* is a number for one tile making one move: 64 * the blank's new cell + 16 * its direction
+ the tile. It picks a row from tables of what that adds to a board and to its heuristic's indexes.
So making a child and estimating it takes only additions.
"""

from functools import cached_property, lru_cache, reduce

import numpy as np

from ..board import BLANK, Board, Size, neighbours
from ..heuristics import make_heuristic
from ..heuristics.base import Index, View
from ..packing import Packing
from ..supplies import IN_BROWSER
from .moves import FORBIDDEN, LETTERS, Array, Moves, children, constant, pick, pick_numbers

SLIDE_BITS = 10
_PACKING = Packing(16)
BOARD_SHARES = np.array([[t << shift for t in range(16)] for shift in _PACKING.shifts], np.uint64)
_FOUR, _FOUR_TIMES_CELL, _DIRECTION, _TILE, _SLIDE = (
    constant(number, np.intp) for number in (4, 60, 3, 15, (1 << SLIDE_BITS) - 1)
)


def pack(board: Board) -> np.uint64:
    return np.uint64(_PACKING.pack([*board, *[0] * (16 - len(board))]))


def unpack(board: np.uint64, cells: int) -> tuple[int, ...]:
    return _PACKING.unpack(int(board))[:cells]


class Slides:
    """A *step* is a heading and the slide that led to it, as `heading << 10 | slide`."""

    def __init__(self, size: Size, moves: Moves) -> None:
        steps = np.arange(len(moves.blank)) << SLIDE_BITS | moves.blank << 6 | moves.direction << 4
        self.following = np.where(moves.following == FORBIDDEN, FORBIDDEN, steps[moves.following])
        self._changes = changes(size, BOARD_SHARES)

    def steps(self, boards: Array, headings: Array) -> tuple[Array, Array]:
        """Each child's parent, as a place in `boards`, and its step."""
        parents, steps = children(self.following, headings)
        add_tiles(steps, pick(boards, parents))
        return parents, steps

    def boards(self, boards: Array, parents: Array, slides: Array) -> Array:
        return _after(boards, parents, self._changes, slides)


def add_tiles(steps: Array, boards: Array) -> None:
    """Complete each step with the tile that it slides on its parent's board."""
    shifts = steps >> _FOUR & _FOUR_TIMES_CELL
    steps |= (boards >> shifts.view(np.uintp)).astype(np.intp) & _TILE


def slides_of(steps: Array) -> Array:
    slides: Array = steps & _SLIDE
    return slides


def directions_of(slides: Array) -> Array:
    directions: Array = slides >> _FOUR & _DIRECTION
    return directions


class Estimator:
    """One view of a heuristic. A board's indexes are a row."""

    def __init__(self, size: Size, view: View) -> None:
        self.unit, self.table = view.unit, view.table
        self._table = None if view.table is None else _as_array(view.table)
        self._lookups = len(view.indexes) - 1
        cells = size[0] * size[1]
        self.shares = np.zeros((16, 16, len(view.indexes)), np.int32)
        self.shares[:cells, :cells] = np.stack(view.indexes, axis=-1)
        self._changes = changes(size, self.shares)

    def indexes(self, boards: Array) -> Array:
        """From scratch, four cells at a time."""
        quarters = boards.view(np.uint16).reshape(-1, 4)
        total = pick(self._quarters[0], quarters[:, 0])
        for n in 1, 2, 3:
            total += pick(self._quarters[n], quarters[:, n])
        return total

    def indexes_of(self, board: Board) -> Array:
        total: Array = self.shares[range(len(board)), board].sum(0, np.int32)
        return total[None]

    def after(self, indexes: Array, parents: Array, slides: Array) -> Array:
        return _after(indexes, parents, self._changes, slides)

    def moves(self, indexes: Array, round_up: bool = False) -> Array:
        """The estimates, in whole moves."""
        h = self.units(indexes[:, 0], indexes.T[1:])
        return h if self.unit == 1 else (h + (self.unit - 1) * round_up) // self.unit

    def units(self, first: Array, others: Array) -> Array:
        """The estimates, from the boards' first indexes and a row for each other index.

        Rows may follow for more views that have the same table. The largest estimate is given.
        """
        if self._table is None:
            return first
        by_view = len(others) // self._lookups, self._lookups, len(first)
        values = pick_numbers(self._table, others).reshape(by_view)
        h: Array = first + reduce(np.maximum, np.add.reduce(values, 1, np.uint8))
        return h

    @cached_property
    def _quarters(self) -> list[Array]:
        return [
            (a + b[:, None] + c[:, None, None] + d[:, None, None, None]).reshape(1 << 16, -1)
            for a, b, c, d in self.shares.reshape(4, 4, 16, -1)
        ]


@lru_cache(maxsize=3)
def estimators(heuristic: str, goal: Board) -> list[Estimator]:
    return [Estimator(goal.size, view) for view in make_heuristic(heuristic, goal).views]


@lru_cache(maxsize=2)
def blank_finder(size: Size) -> Estimator:
    """Its "estimate" is the cell of the blank."""
    cells = range(size[0] * size[1])
    index: Index = [[cell * (tile == BLANK) for tile in cells] for cell in cells]
    return Estimator(size, View(None, [index]))


@lru_cache(maxsize=2)
def _in_huge_pages(table: bytes) -> Array:
    """NumPy asks the system for them, and scattered look-ups are a fifth quicker there."""
    return np.frombuffer(table, np.uint8).copy()


def _as_array(table: bytes) -> Array:
    return np.frombuffer(table, np.uint8) if IN_BROWSER else _in_huge_pages(table)


def _after(sums: Array, parents: Array, added: Array, slides: Array) -> Array:
    """Each child's sum is its parent's, plus what its slide adds."""
    after = pick(sums, parents)
    after += pick(added, slides)
    return after


def changes(size: Size, shares: Array) -> Array:
    """What each slide adds to a sum of `shares[cell, tile]`."""
    added = np.zeros((16, 4, *shares.shape[1:]), shares.dtype)
    for cell, moves in enumerate(neighbours(size)):
        for letter, target in moves.items():
            to_cell = shares[cell] - shares[target]
            added[target, LETTERS.index(letter)] = to_cell - to_cell[BLANK]
    return added.reshape(-1, *shares.shape[2:])

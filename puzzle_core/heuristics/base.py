"""What a heuristic must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ..board import Board
from ..packing import Packing
from ..supplies import Table

Tiles = tuple[int, ...]
Index = list[list[int]]  # What is added for each cell, by the tile that is there.

PLAIN = bytes(range(256))  # At the start of a table, it lets an index stand for itself.

# Works out a child's h from its parent's h, the parent's packed state and the child's.
Revision = Callable[[int, int, int], int]


class Conflict(NamedTuple):
    """A tile that must leave its home line, and the tiles there that it is the wrong side of."""

    tile: int
    others: list[int]
    moves: int


class Group(NamedTuple):
    """Moves that a table gives for a pattern's tiles, or for all tiles in one direction."""

    kind: Literal["pattern", "rows", "columns"]
    tiles: list[int]
    moves: int


class View(NamedTuple):
    """An estimate in a form that whole arrays of boards can use.

    Each index is a sum over the cells, so a move changes it by a known amount. The estimate is the
    sum of the table's entries at the indexes, or with no table, the one index itself. A table
    begins with `PLAIN`, and the first index stands for itself.
    """

    table: bytes | None
    indexes: list[Index]
    unit: int = 1


class Breakdown(NamedTuple):
    """Why h is what it is. The shares and the conflicts' and groups' moves add up to it."""

    shares: list[float]  # In moves, for the tile in each cell.
    conflicts: list[Conflict]
    groups: Sequence[Group] = ()


class Heuristic(ABC):
    """An estimate of the moves left to one goal, which must never be too high.

    Values are whole numbers, `unit` of them to a move, so that rounding never decides a tie.
    """

    unit = 1
    tables: Sequence[Table] = ()  # The files that it reads.

    def __init__(self, goal: Board) -> None:
        self.goal = goal
        self.packing = Packing(len(goal))

    @abstractmethod
    def estimate(self, tiles: Tiles) -> int:
        """h, from scratch."""

    @abstractmethod
    def breakdown(self, tiles: Tiles) -> Breakdown:
        """h, tile by tile."""

    @property
    @abstractmethod
    def views(self) -> list[View]:
        """h is the largest of these."""

    def change(self, tile: int, source: int, target: int) -> int | Revision:
        """What becomes of h when `tile` slides from cell `source` to cell `target`.

        A number is added to the parent's h. Overriding this only makes a search faster.
        """
        return self._start_over

    def _start_over(self, _h: int, _state: int, child: int) -> int:
        return self.estimate(self.packing.unpack(child))

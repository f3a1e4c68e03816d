"""What a heuristic must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from ..board import Board
from ..packing import Packing

Tiles = tuple[int, ...]

# Works out a child's h from its parent's h, the parent's packed state and the child's.
Revision = Callable[[int, int, int], int]


class Conflict(NamedTuple):
    """A tile that must leave its home line, and the tiles there that it is the wrong side of."""

    tile: int
    others: list[int]
    moves: int


class Breakdown(NamedTuple):
    """Why h is what it is. The shares and the conflicts' moves add up to it."""

    shares: list[float]  # In moves, for the tile in each cell.
    conflicts: list[Conflict]


class Heuristic(ABC):
    """An estimate of the moves left to one goal, which must never be too high.

    Values are whole numbers, `unit` of them to a move, so that rounding never decides a tie.
    """

    unit = 1

    def __init__(self, goal: Board) -> None:
        self.goal = goal
        self.packing = Packing(len(goal))

    @abstractmethod
    def estimate(self, tiles: Tiles) -> int:
        """h, from scratch."""

    @abstractmethod
    def breakdown(self, tiles: Tiles) -> Breakdown:
        """h, tile by tile."""

    def change(self, tile: int, source: int, target: int) -> int | Revision:
        """What becomes of h when `tile` slides from cell `source` to cell `target`.

        A number is added to the parent's h. Overriding this only makes a search faster.
        """
        return self._start_over

    def _start_over(self, _h: int, _state: int, child: int) -> int:
        return self.estimate(self.packing.unpack(child))

"""What a heuristic must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ..board import Board
from ..packing import Packing

Tiles = tuple[int, ...]

# Works out a child's h from its parent's h, the parent's packed state and the child's.
Revision = Callable[[int, int, int], int]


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

    def change(self, tile: int, source: int, target: int) -> int | Revision:
        """What becomes of h when `tile` slides from cell `source` to cell `target`.

        A number is added to the parent's h. Overriding this only makes a search faster.
        """
        return self._start_over

    def _start_over(self, _h: int, _state: int, child: int) -> int:
        return self.estimate(self.packing.unpack(child))

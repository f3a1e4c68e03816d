"""The larger of several estimates, which is admissible when each of them is."""

from collections.abc import Sequence
from math import lcm

from ..board import Board
from .base import Heuristic, Tiles


class Maximum(Heuristic):
    def __init__(self, goal: Board, parts: Sequence[Heuristic]) -> None:
        super().__init__(goal)
        self.unit = lcm(*(part.unit for part in parts))
        self.parts = [(part.estimate, self.unit // part.unit) for part in parts]

    def estimate(self, tiles: Tiles) -> int:
        return max([estimate(tiles) * scale for estimate, scale in self.parts])

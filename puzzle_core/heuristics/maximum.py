"""The larger of several estimates, which is admissible when each of them is."""

from collections.abc import Sequence
from math import lcm

from ..board import Board
from .base import Breakdown, Heuristic, Tiles, View


class Maximum(Heuristic):
    def __init__(self, goal: Board, parts: Sequence[Heuristic]) -> None:
        super().__init__(goal)
        self.unit = lcm(*(part.unit for part in parts))
        self.parts = [(part, self.unit // part.unit) for part in parts]
        self.tables = [table for part in parts for table in part.tables]

    @property
    def views(self) -> list[View]:
        return [view for part, _ in self.parts for view in part.views]

    def estimate(self, tiles: Tiles) -> int:
        return max([part.estimate(tiles) * scale for part, scale in self.parts])

    def breakdown(self, tiles: Tiles) -> Breakdown:
        """That of the first part to give the largest estimate."""
        largest, _ = max(self.parts, key=lambda pair: pair[0].estimate(tiles) * pair[1])
        return largest.breakdown(tiles)

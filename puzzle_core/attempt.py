"""One algorithm at work on one board, translated from nodes to boards and moves."""

import struct
import sys
from math import ceil

from .board import Board
from .puzzle import Puzzle
from .result import Frame, Step
from .search import ALGORITHMS
from .search.problem import G, H, Node, Options, Waypoint, retrace
from .settings import Settings

# A stored node, apart from its state: its tuple and numbers, and its entries in two dictionaries
# at their emptiest, just after they have grown.
_WORDS_PER_NODE = 44


class Attempt:
    """Starts on creation, and stands at a checkpoint between calls to `resume`."""

    def __init__(self, board: Board, goal: Board, settings: Settings) -> None:
        self.settings = settings
        self._algorithm = ALGORITHMS[settings.algorithm]
        self._puzzle = Puzzle(board, goal, settings.heuristic or "zero", settings.move_order)
        self._node_bytes = _WORDS_PER_NODE * struct.calcsize("P") + sys.getsizeof(self._puzzle.goal)
        options = Options(settings.weight, settings.tie_break)
        self._search = self._algorithm.search(self._puzzle, options)
        self.over = False
        self.resume(None)

    def resume(self, pause_at: int | None) -> None:
        """Run on to the next node that is taken with at least `pause_at` expanded."""
        try:
            self.at = next(self._search) if pause_at is None else self._search.send(pause_at)
        except StopIteration as end:
            self.at = end.value
            self.over = True

    def abandon(self) -> None:
        """Give the search's memory back. The last checkpoint stays."""
        self._search.close()
        self.over = True

    @property
    def memory(self) -> int:
        """An estimate in bytes. It comes from counts, so a memory limit falls at a fixed node."""
        return self.at.stored * self._node_bytes

    @property
    def lower_bound(self) -> int:
        return ceil(self.at.bound / self._puzzle.unit)

    @property
    def length(self) -> int | None:
        return None if self.at.solution is None else len(self.at.solution) - 1

    def step(self) -> Step:
        at = self.at
        counts = at.expanded, at.generated, at.frontier
        return Step(self._puzzle.board(at.node), *self._costs(at.node), *counts, at.backward)

    def describe(self, solution: list[Waypoint]) -> tuple[str, list[Frame]]:
        """The moves and the frames of a solution."""
        nodes = retrace(self._puzzle, solution)
        frames = [
            Frame(*self._costs(node), waypoint.expanded)
            for node, waypoint in zip(nodes, solution, strict=True)
        ]
        return "".join(map(Puzzle.move, nodes)), frames

    def _costs(self, node: Node) -> tuple[int, float, float]:
        """g, h and f in moves."""
        g, h = node[G] // self._puzzle.unit, node[H] / self._puzzle.unit
        return g, _tidy(h), _tidy(self._algorithm.f(g, h, self.settings.weight))


def _tidy(value: float) -> float:
    return int(value) if value == int(value) else round(value, 4)

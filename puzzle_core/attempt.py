"""One algorithm at work on one board, translated from nodes to boards and moves."""

import gc
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from .algorithms import ALGORITHMS, require_supplies
from .board import Board
from .heuristics import is_unproved
from .puzzle import Puzzle
from .result import Frame, Step
from .search.problem import G, H, Node, Options, Waypoint
from .settings import Settings

# A stored node, apart from its state: its tuple and numbers, and its entries in two dictionaries
# at their emptiest, just after they have grown.
_WORDS_PER_NODE = 44


class Layer(NamedTuple):
    """Where f, rounded up to whole moves, first got this high, or where an iteration began."""

    level: int
    expanded: int
    generated: int


class Attempt:
    """Starts on creation, and stands at a checkpoint between calls to `resume`."""

    def __init__(self, board: Board, goal: Board, settings: Settings) -> None:
        self.settings = settings
        self.algorithm = ALGORITHMS[settings.algorithm]
        heuristic = settings.heuristic or "zero"
        require_supplies(settings.algorithm, heuristic, goal)
        self.puzzle = Puzzle(board, goal, heuristic, settings.move_order)
        self.in_bulk = self.algorithm.family == "bulk"
        self._node_bytes = _WORDS_PER_NODE * struct.calcsize("P") + sys.getsizeof(self.puzzle.goal)
        options = Options(
            settings.weight, settings.tie_break, settings.width, settings.memory_bytes
        )
        self._search = self.algorithm.search(self.puzzle, options)
        self.over = False
        self.layers: list[Layer] = []
        self.resume(None)

    def resume(self, pause_at: int | None) -> None:
        """Run on to the next node that is taken with at least `pause_at` expanded."""
        try:
            self.at = next(self._search) if pause_at is None else self._search.send(pause_at)
        except StopIteration as end:
            self.at = end.value
            self.over = True
        level = ceil(self.at.level / self.puzzle.unit)
        if self.algorithm.layered and (not self.layers or level > self.layers[-1].level):
            self.layers.append(Layer(level, self.at.expanded, self.at.generated))

    def abandon(self) -> None:
        """Give the search's memory back. The last checkpoint stays."""
        self._search.close()
        self.at = self.at._replace(inside=None)
        self.over = True

    @property
    def memory(self) -> int:
        """An estimate in bytes. It comes from counts, so a memory limit falls at a fixed node."""
        return self.at.stored * (1 if self.in_bulk else self._node_bytes)

    @property
    def lower_bound(self) -> int:
        """A search's bound holds only if its heuristic never overestimates."""
        return 0 if is_unproved(self.settings.heuristic) else ceil(self.at.bound / self.puzzle.unit)

    @property
    def length(self) -> int | None:
        return None if self.at.solution is None else len(self.at.solution) - 1

    def step(self) -> Step:
        at = self.at
        counts = at.expanded, at.generated, at.frontier
        return Step(self.puzzle.board(at.node), *self.costs(at.node), *counts, at.backward)

    def describe(self, solution: list[Waypoint]) -> tuple[str, list[Frame]]:
        """The moves and the frames of a solution."""
        nodes = self.puzzle.retrace(solution)
        frames = [
            Frame(*self.costs(node), waypoint.expanded)
            for node, waypoint in zip(nodes, solution, strict=True)
        ]
        return "".join(map(Puzzle.move, nodes)), frames

    def costs(self, node: Node) -> tuple[int, float, float]:
        """g, h and f in moves."""
        g, h = node[G] // self.puzzle.unit, node[H] / self.puzzle.unit
        return g, tidy(h), tidy(self.algorithm.f(g, h, self.settings.weight))


def tidy(value: float) -> float:
    """A cost as it is reported."""
    return int(value) if value == int(value) else round(value, 4)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Nodes form no cycles, so the cycle collector would only walk them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()

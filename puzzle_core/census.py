"""Every state that can reach a goal, by distance. Only small boards have few enough."""

from collections.abc import Iterator
from math import inf
from time import perf_counter

from .attempt import collector_paused
from .board import Board
from .packing import Packing
from .puzzle import Puzzle
from .search.problem import STATE, State

MAX_CELLS = 10  # 1,814,400 states.
MAX_EXHAUSTED_CELLS = 9  # 181,440, which a browser visits in a moment.


def layers(goal: Board) -> Iterator[list[State]]:
    """The packed states at distance 0, 1, 2, …

    >>> [len(layer) for layer in layers(Board([1, 2, 3, 0], 2, 2))]
    [1, 2, 2, 2, 2, 2, 1]
    """
    puzzle = Puzzle(goal, goal, "zero")
    previous, layer = {}, {puzzle.goal: puzzle.root}
    while layer:
        yield list(layer)
        # Every move changes the distance by exactly one, so a child is new or one layer back.
        children = (child for node in layer.values() for child in puzzle.expand(node))
        previous, layer = (
            layer,
            {child[STATE]: child for child in children if child[STATE] not in previous},
        )


class Exhaustion:
    """Looks for a goal among everything that a board can reach, with no appeal to parity.

    >>> search = Exhaustion(Board([2, 1, 3, 0], 2, 2), Board([1, 2, 3, 0], 2, 2))
    >>> search.advance()
    >>> sum(search.counts), search.goal_depth
    (12, None)
    """

    def __init__(self, board: Board, goal: Board) -> None:
        if len(board) > MAX_EXHAUSTED_CELLS:
            raise ValueError(f"a board of over {MAX_EXHAUSTED_CELLS} cells reaches too many states")
        self.boards = board, goal
        self.counts: list[int] = []  # Of the states at each depth.
        self.goal_depth: int | None = None
        self.done = False
        self._layers = layers(board)  # Every move can be undone, so from is the same as to.
        self._goal = Packing(len(goal)).pack(goal)

    def advance(self, seconds: float = inf) -> None:
        deadline = perf_counter() + seconds
        with collector_paused():
            for layer in self._layers:
                if self._goal in layer:
                    self.goal_depth = len(self.counts)
                self.counts.append(len(layer))
                if perf_counter() > deadline:
                    return
        self.done = True

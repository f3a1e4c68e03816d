"""Every state that can reach a goal, by distance. Only small boards have few enough."""

from collections.abc import Iterator

from .board import Board
from .puzzle import Puzzle
from .search.problem import STATE, State

MAX_CELLS = 10  # 1,814,400 states.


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

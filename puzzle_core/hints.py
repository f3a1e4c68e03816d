"""The next move, for someone who plays by hand."""

from typing import NamedTuple

from .board import Board
from .heuristics import STRONGEST_HEURISTIC
from .plan import quick_weights
from .settings import Settings
from .solver import Run


class Hint(NamedTuple):
    move: str
    moves_left: int
    optimal: bool  # No way to the goal is shorter than `moves_left`.


class Adviser:
    """Keeps to a route while the player does. Fresh inexact routes could lead in a circle."""

    def __init__(self) -> None:
        self._route: dict[tuple[Board, Board], Hint] = {}

    def hint(self, board: Board, goal: Board) -> Hint | None:
        """None at the goal, and where no route is found in a moment."""
        if (board, goal) not in self._route:
            self._route = _route(board, goal)
        return self._route.get((board, goal))


def _route(board: Board, goal: Board) -> dict[tuple[Board, Board], Hint]:
    for weight, nodes in (1, 30_000), (quick_weights(len(board))[0], 150_000):
        settings = Settings("astar", STRONGEST_HEURISTIC, weight, node_limit=nodes)
        result = Run(board, goal, settings).finish()
        if (moves := result.moves) is not None:
            return {
                (result.boards[index], goal): Hint(move, len(moves) - index, result.optimal)
                for index, move in enumerate(moves)
            }
    return {}

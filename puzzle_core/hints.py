"""The next move, for someone who plays by hand."""

from typing import NamedTuple

from .algorithms import MOST_PACKED_CELLS
from .board import Board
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
        """None at the goal."""
        if (board, goal) not in self._route:
            self._route = _route(board, goal)
        return self._route.get((board, goal))


def _route(board: Board, goal: Board) -> dict[tuple[Board, Board], Hint]:
    """The best that `auto` finds in a moment."""
    nodes = 500_000 if len(board) <= MOST_PACKED_CELLS else 30_000
    result = Run(board, goal, Settings(time_limit=None, node_limit=nodes)).finish()
    moves = result.moves or ""
    return {
        (result.boards[index], goal): Hint(move, len(moves) - index, result.optimal)
        for index, move in enumerate(moves)
    }

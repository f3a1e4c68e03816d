"""The plainest possible puzzle, which shares no code with the solver that it checks."""

from collections import deque
from functools import cache

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def moved(tiles, columns, move):
    """The tiles after a move of the blank, or None if it would leave the board."""
    blank = tiles.index(0)
    row, column = blank // columns + STEPS[move][0], blank % columns + STEPS[move][1]
    if not (0 <= row < len(tiles) // columns and 0 <= column < columns):
        return None
    after = list(tiles)
    after[blank], after[row * columns + column] = after[row * columns + column], 0
    return tuple(after)


def replay(board, moves):
    tiles = tuple(board)
    for move in moves:
        tiles = moved(tiles, board.columns, move)
        assert tiles is not None, f"{moves} leaves the board"
    return tiles


@cache
def distances(goal):
    """Every state that can reach the goal, and how far it is."""
    found = {tuple(goal): 0}
    queue = deque(found)
    while queue:
        tiles = queue.popleft()
        for move in STEPS:
            after = moved(tiles, goal.columns, move)
            if after and after not in found:
                found[after] = found[tiles] + 1
                queue.append(after)
    return found


def distance(board, goal):
    """For a board near its goal, of any size."""
    seen = layer = {tuple(board)}
    depth = 0
    while tuple(goal) not in layer:
        layer = {moved(tiles, goal.columns, move) for tiles in layer for move in STEPS}
        layer = layer - seen - {None}
        seen, depth = seen | layer, depth + 1
    return depth

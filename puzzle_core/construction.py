"""Solve any board as a person would: finish a line along one edge, then forget about it.

Each line leaves a smaller puzzle, down to 2x2. Nothing is searched but the way for one or two
tiles, so the answer comes at once, and it is far from the shortest.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache

from .board import BLANK, Board, Size, neighbours

# The cells of a rectangle, line by line. It may be turned or mirrored: the first line is the one
# to finish next, so code that finishes a top row from left to right serves for every edge.
Region = list[tuple[int, ...]]
Cells = tuple[int, ...]


def construct(board: Board, goal: Board) -> str:
    """Moves from `board` to `goal`, which it must be able to reach.

    >>> construct(Board([1, 2, 3, 0, 4, 5], 2, 3), Board([1, 2, 3, 4, 5, 0], 2, 3))
    'RR'
    """
    work = Work(board, goal)
    region = Board(range(len(board)), *board.size).grid()
    while len(region) > 2 or len(region[0]) > 2:
        region = next(orientations(region, goal.blank))
        work.finish_line(region)
        region = region[1:]
    square = region[0] + region[1]
    work.arrange(square, tuple(cell for cell in square if cell != goal.blank))
    return work.moves()


def orientations(region: Region, last_cell: int) -> Iterator[Region]:
    """The ways to turn a region so that its first line is a short side without `last_cell`."""
    for turned in (region, list(zip(*region, strict=True))):
        if len(turned) >= len(turned[0]):
            for lines in (turned, turned[::-1]):
                if last_cell not in lines[0]:
                    yield lines
                    yield [line[::-1] for line in lines]


class Work:
    """A board on its way to the goal."""

    def __init__(self, board: Board, goal: Board) -> None:
        self.size, self.goal = board.size, goal
        self.adjacent = adjacent_cells(board.size)
        self.tiles = list(board)
        self.trail = [board.blank]  # The cells that the blank has been through.
        self.locked: set[int] = set()  # The cells that it must keep out of.

    def moves(self) -> str:
        letters = [{to: move for move, to in each.items()} for each in neighbours(self.size)]
        return "".join(letters[a][b] for a, b in zip(self.trail, self.trail[1:], strict=False))

    def finish_line(self, region: Region) -> None:
        line = region[0]
        for home in line[:-2]:
            self.bring(self.goal[home], [home])
            self.locked.add(home)
        window = tuple(cell for line in region[:3] for cell in line[-3:] if cell not in self.locked)
        pair = [self.goal[home] for home in line[-2:]]
        placed = pair == [self.tiles[home] for home in line[-2:]]
        if not placed and any(self.tiles.index(tile) not in window for tile in (BLANK, *pair)):
            self.bring(pair[0], [line[-1]])
            self.locked.add(line[-1])
            self.bring(pair[1], window)
            self.locked.remove(line[-1])
        self.arrange(window, line[-2:])
        self.locked.update(line[-2:])

    def bring(self, tile: int, targets: Collection[int]) -> None:
        cell = self.tiles.index(tile)
        distance = distances(self.size)[min(targets, key=distances(self.size)[cell].__getitem__)]
        while cell not in targets:
            ahead = [to for to in self.adjacent[cell] if distance[to] < distance[cell]]
            self.walk(ahead, {cell})
            ahead_cell = self.trail[-1]
            self.slide(cell)
            cell = ahead_cell

    def arrange(self, window: Cells, homes: Cells) -> None:
        cells = [self.tiles.index(self.goal[home]) for home in homes]
        if tuple(cells) == homes:
            return
        self.walk(window, set(cells))
        steps = window_steps(self.size, window, homes)
        state = steps[(self.trail[-1], *cells)]
        while state:
            self.slide(state[0])
            state = steps[state]

    def walk(self, targets: Collection[int], spared: set[int]) -> None:
        routes: list[Cells] = [(self.trail[-1],)]
        reached = {self.trail[-1], *spared}
        for route in routes:
            if route[-1] in targets:
                break
            for cell in self.adjacent[route[-1]]:
                if cell not in reached and cell not in self.locked:
                    reached.add(cell)
                    routes.append((*route, cell))
        for cell in route[1:]:
            self.slide(cell)

    def slide(self, cell: int) -> None:
        self.tiles[self.trail[-1]], self.tiles[cell] = self.tiles[cell], BLANK
        if len(self.trail) > 1 and self.trail[-2] == cell:
            self.trail.pop()
        else:
            self.trail.append(cell)


@cache
def window_steps(size: Size, window: Cells, homes: Cells) -> dict[Cells, Cells]:
    queue = [(blank, *homes) for blank in window if blank not in homes]
    steps: dict[Cells, Cells] = dict.fromkeys(queue, ())
    for state in queue:
        blank, *cells = state
        for to in adjacent_cells(size)[blank]:
            before = (to, *[blank if cell == to else cell for cell in cells])
            if to in window and before not in steps:
                steps[before] = state
                queue.append(before)
    return steps


@cache
def adjacent_cells(size: Size) -> list[Cells]:
    return [tuple(moves.values()) for moves in neighbours(size)]


@cache
def distances(size: Size) -> list[list[int]]:
    places = [divmod(cell, size[1]) for cell in range(size[0] * size[1])]
    return [[abs(row - r) + abs(column - c) for r, c in places] for row, column in places]

"""How untidy a board is: the score by which beam search chooses what to keep.

A score is no estimate of the moves left, and need not be a lower bound. It only has to put the
more promising of two similar boards first. It is 0 for the goal alone, and is the sum of:

- *distance*: each tile's distance from home, squared, so that no straggler is left behind;
- *conflict*: pairs of tiles that are in their home row or column, but in the wrong order;
- *tension*: how differently two touching tiles have to travel. Tiles that are going the same way
  can follow one another, so that few moves are wasted.

A tile weighs more the farther it lives from the goal's blank: the blank must end there, so the
far side is best finished first. Scores are integers, which every machine adds up alike.
"""

import numpy as np

from ..board import BLANK, DIRECTIONS, Board
from .moves import Array, plain_moves

# The proportions were found by trial on shuffled boards from 5x5 to 10x10. None is delicate.
LEAST_WEIGHT = 16
DISTANCE = 2
CONFLICT = 11
TENSION = 1
PULL = 6
PULL_DOUBLES_AFTER = 32  # Levels without progress.

# Here a vector is a (row, column) pair along an array's last axis.
STEPS = np.array(list(DIRECTIONS.values()))


def manhattan(vectors: Array) -> Array:
    return np.asarray(abs(vectors).sum(axis=-1))


def squared(vectors: Array) -> Array:
    return np.asarray((vectors**2).sum(axis=-1))


class PairCosts:
    """What a tile pays for the other tiles that it can see.

    `costs[direction, tile, other]` is the price of seeing `other` in that direction, and
    `visible[viewpoint, direction, cell]` says where a tile at each viewpoint looks.
    """

    def __init__(self, costs: Array, visible: Array) -> None:
        self._count = count = costs.shape[1]
        tiles = np.arange(count)
        # The blank is no tile. A tile is shown itself when it looks back at the cell it came from.
        real_pair = (tiles[:, None] != tiles) & (tiles[:, None] != BLANK) & (tiles != BLANK)
        # Viewpoints that see less than others are padded with a further direction that is free.
        free = len(STEPS)
        self._costs = np.zeros((free + 1, count, count), np.int16)
        self._costs[:free] = costs * real_pair
        # A column for each viewpoint, since NumPy adds a few long rows faster than many short ones.
        self._cells = np.zeros((visible.sum(axis=(1, 2)).max(), len(visible)), np.intp)
        directions = np.full_like(self._cells, free)
        for viewpoint, view in enumerate(visible):
            ways, cells = view.nonzero()
            directions[: len(cells), viewpoint], self._cells[: len(cells), viewpoint] = ways, cells
        self._offsets = directions * count**2

    def paid(self, boards: Array, parents: Array, tiles: Array, viewpoints: Array) -> Array:
        """The total for each of `tiles`, looking at `boards[parent]` from its viewpoint."""
        # `take` reads an array as if it were flat, which is much quicker than an index per axis.
        cells = self._cells.take(viewpoints, axis=1)
        cells += parents * self._count
        pairs = self._offsets.take(viewpoints, axis=1)
        pairs += tiles * self._count
        pairs += boards.take(cells)
        return np.asarray(self._costs.take(pairs).sum(axis=0, dtype=np.int16))


class Ranking:
    """The scores of boards that are bound for one goal."""

    def __init__(self, goal: Board) -> None:
        self._goal = np.array(goal)
        self._moves = plain_moves(goal.size)
        places = np.stack(np.divmod(np.arange(len(goal)), goal.columns), axis=1)
        homes = places[np.argsort(goal)]
        self._weights = LEAST_WEIGHT + manhattan(homes - homes[BLANK])
        self._remoteness = squared(homes - homes[BLANK])
        between = places - places[:, None]
        self._apart = manhattan(between)

        # By cell and tile. The straight-line measure makes a diagonal way home the cheaper one:
        # a tile zigzags at three moves a step, but goes straight at five.
        ways = homes - places[:, None]
        self._distances = DISTANCE * self._weights * (manhattan(ways) ** 2 + squared(ways))
        self._distances[:, BLANK] = 0

        # By direction, tile and other tile.
        gaps, steps = homes - homes[:, None], STEPS[:, None, None]
        weights = self._weights + self._weights[:, None]
        conflicts = CONFLICT * weights * (np.sign(gaps) == -steps).all(axis=-1)
        tensions = TENSION * weights * manhattan(gaps - steps)

        # By cell, direction and other cell.
        in_line = (np.sign(between)[:, None] == STEPS[:, None]).all(axis=-1)
        touching = in_line & (self._apart == 1)[:, None]
        self._tensions = PairCosts(tensions, touching)
        # A tile can only conflict along its home row or column, so each cell is two viewpoints.
        sideways = STEPS[:, :1] == 0
        along = np.concatenate([in_line & sideways, in_line & ~sideways])
        self._conflicts = PairCosts(conflicts, along)
        self._in_home_line = np.concatenate([ways[..., 0] == 0, ways[..., 1] == 0]).astype(np.int8)

    def score(self, board: Board) -> int:
        """One board's score, from scratch."""
        boards, cells = np.array([board]), np.arange(len(board))
        tiles, parents = boards[0], np.zeros_like(cells)
        pairs = self._tensions.paid(boards, parents, tiles, cells).sum()
        for views in (cells, cells + len(board)):
            conflicts = self._conflicts.paid(boards, parents, tiles, views)
            pairs += (conflicts * self._in_home_line[views, tiles]).sum()
        # Both tiles of a pair have paid for it.
        return int(self._distances[cells, tiles].sum() + pairs // 2)

    def changes(self, boards: Array, parents: Array, headings: Array, tiles: Array) -> Array:
        """What each move adds to its parent's score. Only the sliding tile's terms change."""
        count = len(self._goal)
        # The tile goes the opposite way to the blank.
        old, new = self._moves.blank.take(headings), self._moves.left.take(headings)
        changes: Array = self._distances.take(new * count + tiles)
        changes -= self._distances.take(old * count + tiles)
        changes += self._tensions.paid(boards, parents, tiles, new)
        changes -= self._tensions.paid(boards, parents, tiles, old)

        # A tile passes nobody in the line that it moves along. So conflicts change only when it
        # enters (+1) or leaves (-1) its home line across the move, which most moves do not.
        across = count * (abs(new - old) == 1)
        old, new = old + across, new + across
        entering = self._in_home_line.take(new * count + tiles)
        entering -= self._in_home_line.take(old * count + tiles)
        some = entering.nonzero()[0]
        views = np.where(entering > 0, new, old).take(some)
        conflicts = self._conflicts.paid(boards, parents.take(some), tiles.take(some), views)
        changes[some] += entering.take(some) * conflicts
        return changes

    def pull(self, leader: Array, stalled: int) -> Array:
        """For each cell, a charge for having the blank there rather than where it is needed.

        Scores alone never send the blank back through finished tiles to mend a fault. So draw it
        to the misplaced tile that lives farthest out, ever harder while nothing improves. The
        boards of a level are close relatives, so the leading one can speak for them all.
        """
        cell = np.argmax(self._remoteness[leader] * (leader != self._goal))
        strength = PULL * int(self._weights[leader[cell]])
        strength += strength * stalled // PULL_DOUBLES_AFTER
        return np.asarray(strength * self._apart[cell])

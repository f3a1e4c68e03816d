"""How untidy a board is: the score by which beam search chooses what to keep.

A score is no estimate of the moves left, and need not be a lower bound. It only has to put the
more promising of two similar boards first. It is 0 for the goal alone, and is the sum of:

- *distance*: each tile's distance from home, squared, so that no straggler is left behind;
- *conflict*: pairs of tiles that are in their home row or column, but in the wrong order;
- *tension*: how differently two touching tiles have to travel. Tiles that are going the same way
  can follow one another, so that few moves are wasted.

A tile weighs more the farther it lives from the goal's blank: the blank must end there, so the
far side is best finished first. Scores are integers, which every machine adds up alike.

Tables are kept flat and read as `table[cell * count + tile]`, since NumPy follows one array of
indices much faster than two.
"""

import numpy as np

from ..board import BLANK, DIRECTIONS, Board
from .moves import Array, plain_moves

# The proportions were found by trial on shuffled boards from 5x5 to 10x10.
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


def offsets(vectors: Array) -> Array:
    """`offsets(vectors)[a, b]` leads from `vectors[a]` to `vectors[b]`."""
    return np.asarray(vectors - vectors[:, None])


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
        costs = np.concatenate([costs * real_pair, np.zeros_like(costs[:1])]).astype(np.int16)
        self._costs = costs.ravel()
        self._cells = np.zeros((len(visible), visible.sum(axis=(1, 2)).max()), np.intp)
        directions = np.full_like(self._cells, free)
        for viewpoint, view in enumerate(visible):
            ways, cells = view.nonzero()
            directions[viewpoint, : len(cells)], self._cells[viewpoint, : len(cells)] = ways, cells
        self._starts = directions * count**2  # Where each direction's costs begin.

    def paid(self, boards: Array, parents: Array, tiles: Array, viewpoints: Array) -> Array:
        """The total for each of `tiles`, looking at `boards[parent]` from its viewpoint."""
        # Transposed, because NumPy works through a few long rows faster than many short ones.
        cells = self._cells.take(viewpoints, axis=0).T.copy()
        cells += parents * self._count
        pairs = self._starts.take(viewpoints, axis=0).T.copy()
        pairs += tiles * self._count
        pairs += boards.ravel()[cells]
        return np.asarray(self._costs[pairs].sum(axis=0, dtype=np.int16))


def distance_costs(places: Array, homes: Array, weights: Array) -> Array:
    """By cell and tile. The straight-line measure makes a diagonal way home the cheaper one,
    because a tile zigzags at three moves a step but goes straight at five.
    """
    ways = homes - places[:, None]
    costs: Array = DISTANCE * weights * (manhattan(ways) ** 2 + squared(ways))
    costs[:, BLANK] = 0
    return costs.ravel()


def tension_costs(places: Array, homes: Array, weights: Array) -> PairCosts:
    """A tile looks at those that it touches, so a viewpoint is just a cell."""
    touching = (offsets(places)[:, None] == STEPS[:, None]).all(axis=-1)
    # How far the step from one tile to the other is from what it will be in the goal.
    strain = manhattan(offsets(homes) - STEPS[:, None, None])
    return PairCosts(TENSION * (weights + weights[:, None]) * strain, touching)


def conflict_costs(places: Array, homes: Array, weights: Array) -> PairCosts:
    """A tile looks along its row from viewpoint `cell`, and its column from `count + cell`."""
    in_line = (np.sign(offsets(places))[:, None] == STEPS[:, None]).all(axis=-1)
    sideways = STEPS[:, :1] == 0
    visible = np.concatenate([in_line & sideways, in_line & ~sideways])
    # The other tile is seen in one direction, but lives in exactly the opposite one.
    swapped = (np.sign(offsets(homes)) == -STEPS[:, None, None]).all(axis=-1)
    return PairCosts(CONFLICT * (weights + weights[:, None]) * swapped, visible)


def in_home_line(places: Array, homes: Array) -> Array:
    """By viewpoint of `conflict_costs` and tile: 1 if the tile lives in the line in view."""
    same = places[:, None] == homes
    return np.concatenate([same[..., 0], same[..., 1]]).astype(np.int8).ravel()


class Ranking:
    """The scores of boards that are bound for one goal."""

    def __init__(self, goal: Board) -> None:
        self._goal = np.array(goal)
        self._moves = plain_moves(goal.size)
        places = np.stack(np.divmod(np.arange(len(goal)), goal.columns), axis=1)  # Of each cell.
        homes = places[np.argsort(goal)]  # Of each tile.
        self._apart = manhattan(offsets(places))
        self._remoteness = squared(homes - homes[BLANK])
        self._weights = LEAST_WEIGHT + manhattan(homes - homes[BLANK])
        self._distances = distance_costs(places, homes, self._weights)
        self._tensions = tension_costs(places, homes, self._weights)
        self._conflicts = conflict_costs(places, homes, self._weights)
        self._in_home_line = in_home_line(places, homes)

    def score(self, board: Board) -> int:
        """One board's score, from scratch."""
        count = len(board)
        boards, cells = np.array([board]), np.arange(count)
        tiles, parents = boards[0], np.zeros_like(cells)
        pairs = self._tensions.paid(boards, parents, tiles, cells).sum()
        for views in (cells, cells + count):
            conflicts = self._conflicts.paid(boards, parents, tiles, views)
            pairs += (conflicts * self._in_home_line[views * count + tiles]).sum()
        # Both tiles of a pair have paid for it.
        return int(self._distances[cells * count + tiles].sum() + pairs // 2)

    def changes(self, boards: Array, parents: Array, headings: Array, tiles: Array) -> Array:
        """What each move adds to its parent's score. Only the sliding tile's terms change."""
        count = len(self._goal)
        # The tile goes the opposite way to the blank.
        old, new = self._moves.blank[headings], self._moves.left[headings]
        changes: Array = self._distances[new * count + tiles]
        changes -= self._distances[old * count + tiles]
        changes += self._tensions.paid(boards, parents, tiles, new)
        changes -= self._tensions.paid(boards, parents, tiles, old)

        # A tile passes nobody in the line that it moves along. So conflicts change only when it
        # enters (+1) or leaves (-1) its home line across the move, which most moves do not.
        across = count * (abs(new - old) == 1)  # A sideways move crosses columns.
        old, new = old + across, new + across
        entering = self._in_home_line[new * count + tiles]
        entering -= self._in_home_line[old * count + tiles]
        some = entering.nonzero()[0]
        views = np.where(entering > 0, new, old)[some]
        conflicts = self._conflicts.paid(boards, parents[some], tiles[some], views)
        changes[some] += entering[some] * conflicts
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

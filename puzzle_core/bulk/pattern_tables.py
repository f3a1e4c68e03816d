"""Builds a pattern's table, by breadth-first search from its goal.

A placing is a number with four bits for each tile's cell. Other tiles move for nothing, so the
blank can be anywhere in its *region*: the cells that it reaches without passing one of the
pattern's tiles. A set of cells is a number too, with one bit for each.
"""

from functools import cache

import numpy as np

from ..board import Size, neighbours
from .moves import LETTERS, Array

_UNREACHED = 255
_BATCH = 1 << 15  # Small enough to stay in the processor's cache.


def extra_moves(size: Size, blank: int, homes: tuple[int, ...]) -> bytes:
    """For each placing, the fewest moves of the pattern's tiles, less their Manhattan distance."""
    moves = np.full(16 ** len(homes), _UNREACHED, np.uint8)
    reached = np.zeros(len(moves), np.uint16)  # The cells where the blank has been.
    goal = sum(home << 4 * place for place, home in enumerate(homes))
    reached[goal] = _regions(size)[sum(1 << home for home in homes) * 16 + blank]
    earlier = np.zeros_like(reached)
    depth = 0
    while len(placings := np.flatnonzero(reached != earlier)):
        regions = reached[placings] ^ earlier[placings]
        moves[placings] = np.minimum(moves[placings], depth)
        earlier[placings] |= regions
        for start in range(0, len(placings), _BATCH):
            batch = slice(start, start + _BATCH)
            _slide_tiles(size, len(homes), placings[batch], regions[batch], reached)
        depth += 1
    # Most numbers are no placing, and nothing reads them. Repeats there make the file smaller.
    real = np.flatnonzero(reached)
    repeats = np.diff(real[1:], prepend=0, append=len(moves))
    return np.repeat((moves - _manhattan(size, homes))[real], repeats).tobytes()


def _slide_tiles(size: Size, tiles: int, placings: Array, regions: Array, reached: Array) -> None:
    """Mark what follows from sliding each tile, each way, into the blank's region."""
    cells = [placings >> 4 * place & 15 for place in range(tiles)]
    bits = [(1 << each).astype(np.uint16) for each in cells]
    occupied = np.bitwise_or.reduce(bits)
    for letter in LETTERS:
        steps = {
            cell: to[letter] - cell for cell, to in enumerate(neighbours(size)) if letter in to
        }
        [step] = set(steps.values())
        beside = _shifted(regions, -step) & sum(1 << cell for cell in steps)
        for place in range(tiles):
            movers = np.flatnonzero(bits[place] & beside != 0)
            left = bits[place].take(movers)
            after = (occupied.take(movers) ^ left ^ _shifted(left, step)).astype(np.intp)
            region = _regions(size).take(after * 16 + cells[place].take(movers))
            # One tile going one way takes no two placings to the same one, so no mark is lost.
            reached[placings.take(movers) + (step << 4 * place)] |= region


def _shifted(cells: Array, step: int) -> Array:
    return cells << step if step > 0 else cells >> -step


@cache
def _regions(size: Size) -> Array:
    """At `16 * occupied + cell`, the region of a blank in that cell."""
    free = ~np.arange(1 << 16, dtype=np.uint16)[:, None]
    spread = np.zeros(1 << 16, np.uint16)  # A set of cells, with their neighbours.
    for cell, moves in enumerate(neighbours(size)):
        spread[~free[:, 0] >> cell & 1 == 1] |= sum(1 << near for near in (cell, *moves.values()))
    regions: Array = (1 << np.arange(16, dtype=np.uint16)) & free
    for _ in neighbours(size):
        regions = spread.take(regions) & free
    return regions.ravel()


def _manhattan(size: Size, homes: tuple[int, ...]) -> Array:
    rows, columns = np.divmod(np.arange(16), size[1])
    total = np.zeros(1, np.uint8)
    for home in homes:
        distances = abs(rows - rows[home]) + abs(columns - columns[home])
        total = np.add.outer(distances.astype(np.uint8), total).ravel()
    return total

"""Linear conflict (Hansson, Mayer and Yung, 1992).

Tiles that are in their home row but in the wrong order cannot pass each other there. Some must
leave the row and come back, which takes two moves each that Manhattan distance does not count.
Columns are the same.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from ..board import BLANK, Board
from ..packing import Packing
from .base import PLAIN, Breakdown, Conflict, Index, Revision, Tiles, View
from .distances import Manhattan

LONGEST_TABLED_LINE = 5  # A line of n cells has a table of (n + 1) ** n.


def tiles_that_must_leave(homes: Iterable[int]) -> int:
    """The fewest to remove so that the rest are in order: all but a longest increasing run.

    Counting reversed pairs instead is a common mistake, and can overestimate:

    >>> tiles_that_must_leave([2, 1, 0])  # Three reversed pairs.
    2
    """
    count = 0
    lowest_ends: list[int] = []  # The lowest value that ends an increasing run of each length.
    for home in homes:
        count += 1
        length = bisect_left(lowest_ends, home)
        lowest_ends[length : length + 1] = [home]
    return count - len(lowest_ends)


class Line:
    """A row or a column, which remembers the extra moves for contents it has seen."""

    def __init__(self, cells: slice, goal: Board, packing: Packing) -> None:
        self.cells = cells
        self.homes = {tile: home for home, tile in enumerate(goal[cells]) if tile != BLANK}
        self.mask = packing.mask(range(len(goal))[cells])
        shifts, tile_mask = packing.shifts[cells], packing.tile_mask
        # There is room for all 43,680 lines of a 4x4; larger boards have too many to keep.
        remember = lru_cache(maxsize=50_000 if len(goal) <= 16 else 4_000)

        @remember
        def extra_moves(tiles: Tiles) -> int:
            return 2 * tiles_that_must_leave(self.homes[t] for t in tiles if t in self.homes)

        @remember
        def extra_moves_packed(bits: int) -> int:
            tiles = [bits >> shift & tile_mask for shift in shifts]
            return extra_moves(tuple(filter(self.homes.__contains__, tiles)))

        self.extra_moves = extra_moves
        self.extra_moves_packed = extra_moves_packed

    def conflicts(self, tiles: Tiles) -> Iterator[Conflict]:
        """One choice of the fewest tiles to leave: each in turn whose going saves moves."""
        line = tuple(tile for tile in tiles[self.cells] if tile in self.homes)
        for tile in line:
            place, home = line.index(tile), self.homes[tile]
            before, after = line[:place], line[place + 1 :]
            if saved := self.extra_moves(line) - self.extra_moves(before + after):
                others = [other for other in before if self.homes[other] > home]
                others += [other for other in after if self.homes[other] < home]
                yield Conflict(tile, others, saved)
                line = before + after

    def table(self, cells: int, start: int) -> tuple[bytes, Index]:
        """The index has a digit for each cell: 0 for a stranger, or one more than a tile's home."""
        own = range(cells)[self.cells]
        index = [[0] * cells for _ in range(cells)]
        for cell, shares in enumerate(index):
            shares[BLANK] = start
            for tile, home in self.homes.items() if cell in own else ():
                shares[tile] = (home + 1) * (len(own) + 1) ** (len(own) - 1 - own.index(cell))
        contents = product(range(len(own) + 1), repeat=len(own))
        return bytes(2 * tiles_that_must_leave(filter(None, each)) for each in contents), index

    def revision(self, manhattan_change: int) -> Revision:
        """For a move that takes one of this line's own tiles into it or out of it."""
        extra_moves, mask = self.extra_moves_packed, self.mask

        def revise(h: int, state: int, child: int) -> int:
            return h + manhattan_change + extra_moves(child & mask) - extra_moves(state & mask)

        return revise


class LinearConflict(Manhattan):
    """Manhattan distance, plus two for each tile that must step out of its home line."""

    def __init__(self, goal: Board) -> None:
        super().__init__(goal)
        width = goal.columns
        rows = [slice(first, first + width) for first in range(0, len(goal), width)]
        columns = [slice(first, None, width) for first in range(width)]
        self.rows = [Line(cells, goal, self.packing) for cells in rows]
        self.columns = [Line(cells, goal, self.packing) for cells in columns]

    def estimate(self, tiles: Tiles) -> int:
        extra = sum([line.extra_moves(tiles[line.cells]) for line in self.rows + self.columns])
        return super().estimate(tiles) + extra

    @property
    def views(self) -> list[View]:
        table, indexes = PLAIN, [self.shares]
        for line in self.rows + self.columns:
            entries, index = line.table(len(self.goal), start=len(table))
            table += entries
            indexes.append(index)
        return [View(table, indexes)]

    def breakdown(self, tiles: Tiles) -> Breakdown:
        conflicts = [each for line in self.rows + self.columns for each in line.conflicts(tiles)]
        return super().breakdown(tiles)._replace(conflicts=conflicts)

    def change(self, tile: int, source: int, target: int) -> int | Revision:
        manhattan_change = self.shares[target][tile] - self.shares[source][tile]
        # A move keeps the order within the line it runs along, so only the two it crosses matter.
        for cell in (source, target):
            row, column = divmod(cell, self.goal.columns)
            crossed = self.columns[column] if abs(source - target) == 1 else self.rows[row]
            if tile in crossed.homes:
                return crossed.revision(manhattan_change)
        return manhattan_change

"""Additive pattern databases (Korf and Felner, 2002).

A pattern is a few of the tiles. Its table holds, for every placing of them, the fewest moves *of
those tiles* that bring them home. No tile is in two patterns, so the patterns' moves add up.

A pattern is named by its tiles' home cells, so one table serves every goal with the blank in the
same cell, and turning or mirroring the board leaves few such cells: on 4x4, a corner, an edge and
an inner one. Where two symmetries lead to the same table, each gives an estimate.
"""

from functools import cached_property, lru_cache
from itertools import accumulate, product

from ..board import BLANK, Board, Size, check_fit
from ..supplies import Table, load
from .base import PLAIN, Breakdown, Group, Index, Tiles, View
from .distances import Manhattan
from .lookup import Lookup

Partition = tuple[tuple[int, ...], ...]
Symmetry = tuple[int, ...]  # Where each cell goes.

MOST_CELLS = 16  # A tile's cell takes four bits of an index.
_MOST_SYMMETRIES = 2
_FORMAT = 1  # Of the tables. Raise it when their contents change.

# By the blank's home. An edge has no second symmetry, so it has a second partition.
_PARTITIONS_4X4: dict[int, list[Partition]] = {
    0: [((1, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15))],
    1: [
        ((0, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15)),
        ((0, 2, 3, 4, 5, 6), (8, 9, 10, 12, 13, 14), (7, 11, 15)),
    ],
    5: [((0, 1, 4, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15))],
}


class PatternDatabase(Lookup):
    """A table holds what a pattern needs beyond its Manhattan distance, which compresses well."""

    def __init__(self, goal: Board) -> None:
        check_fit("pdb", goal.size, most_cells=MOST_CELLS)
        super().__init__(goal)
        self._size = min(goal.size), max(goal.size)
        every = _symmetries(goal.size)
        self._blank = min(symmetry[goal.blank] for symmetry in every)
        useful = [symmetry for symmetry in every if symmetry[goal.blank] == self._blank]
        partitions = _partitions(self._size, self._blank)
        self._ways = list(product(partitions, useful[:_MOST_SYMMETRIES]))
        self._manhattan = Manhattan(goal)
        self.tables = [_table(self._size, self._blank, partition) for partition in partitions]

    @cached_property
    def views(self) -> list[View]:
        return [self._view(partition, symmetry) for partition, symmetry in self._ways]

    def breakdown(self, tiles: Tiles) -> Breakdown:
        values = self.values(tiles)
        best = values.index(max(values, key=sum))
        partition, symmetry = self._ways[best]
        shares = dict(zip(tiles, self._manhattan.breakdown(tiles).shares, strict=True))
        groups = []
        for pattern, extra in zip(partition, values[best][1:], strict=True):
            own = sorted(self._tiles(pattern, symmetry))
            groups.append(Group("pattern", own, extra + int(sum(shares[tile] for tile in own))))
        return Breakdown([0] * len(tiles), [], groups)

    def _view(self, partition: Partition, symmetry: Symmetry) -> View:
        starts = accumulate((16 ** len(pattern) for pattern in partition), initial=len(PLAIN))
        indexes = [
            self._index(self._tiles(pattern, symmetry), symmetry, start)
            for pattern, start in zip(partition, starts, strict=False)
        ]
        table = _contents(self._size, self._blank, partition)
        return View(table, [self._manhattan.shares, *indexes])

    def _index(self, own: list[int], symmetry: Symmetry, start: int) -> Index:
        """The blank is on the board exactly once, so it can carry where the table starts."""
        index = [[0] * len(symmetry) for _ in symmetry]
        for cell, shares in zip(symmetry, index, strict=True):
            shares[BLANK] = start
            for place, tile in enumerate(own):
                shares[tile] = cell << 4 * place
        return index

    def _tiles(self, pattern: tuple[int, ...], symmetry: Symmetry) -> list[int]:
        return [self.goal[symmetry.index(home)] for home in pattern]


def _symmetries(size: Size) -> list[Symmetry]:
    """The ways to turn or mirror a board that leave it at least as wide as it is tall."""
    rows, columns = size
    found = []
    for down, across in product(*((range(side), range(side)[::-1]) for side in size)):
        if rows <= columns:
            found.append(tuple(row * columns + column for row in down for column in across))
        if columns <= rows:
            found.append(tuple(column * rows + row for row in down for column in across))
    return found


def _partitions(size: Size, blank: int) -> list[Partition]:
    """Other shapes are cut into three patterns or two, column by column."""
    if size == (4, 4):
        return _PARTITIONS_4X4[blank]
    homes = sorted(set(range(size[0] * size[1])) - {blank}, key=lambda cell: cell % size[1])
    length = 5 if len(homes) in (9, 13, 14, 15) else 4
    return [tuple(tuple(homes[n : n + length]) for n in range(0, len(homes), length))]


def _table(size: Size, blank: int, partition: Partition) -> Table:
    def build() -> bytes:
        from ..bulk.pattern_tables import extra_moves  # Only building needs NumPy.

        return PLAIN + b"".join(extra_moves(size, blank, pattern) for pattern in partition)

    return Table(f"pdb-{size[0]}x{size[1]}-{blank}", (_FORMAT, partition), build)


@lru_cache(maxsize=2)  # One on 4x4 is 34 MB.
def _contents(size: Size, blank: int, partition: Partition) -> bytes:
    return load(_table(size, blank, partition))

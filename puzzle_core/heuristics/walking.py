"""Walking distance (Takahashi).

Forget the columns, and know of each row only how many of its tiles belong to each row. A vertical
move takes any one tile from a row next to the blank's into it. The fewest such moves that sort
the rows, plus the like for the columns, is never more than the real solution.
"""

from functools import cached_property, lru_cache
from itertools import product

from ..board import BLANK, Board, check_fit
from .base import PLAIN, Breakdown, Group, Index, Tiles, View
from .distances import Zero
from .lookup import Lookup

LONGEST_SIDE = 4  # With five, there are 65 million ways to fill the rows.


class Lines:
    """The rows or the columns. A state is a number, with a digit for each (line, home line)."""

    def __init__(self, count: int, length: int, blank_home: int) -> None:
        self.count, self.length, self.blank_home = count, length, blank_home
        # The last line and the last home need no digits: the others and the blank decide them.
        self.digits = [[0] * count for _ in range(count)]
        for place, (line, home) in enumerate(product(range(count - 1), repeat=2)):
            self.digits[line][home] = count * (length + 1) ** place
        self.states = count * (length + 1) ** (count - 1) ** 2

    def distances(self) -> bytearray:
        """Breadth-first from the goal. Adding the blank's line makes a state's number unique."""
        lines, digits = range(self.count), self.digits
        counts = [[self.length * (line == home) for home in lines] for line in lines]
        counts[self.blank_home][self.blank_home] -= 1
        goal = sum(counts[line][line] * digits[line][line] for line in lines) + self.blank_home
        table, seen, queue = bytearray(self.states), {goal}, [(goal, counts)]
        for state, counts in queue:
            blank = state % self.count
            for line, home in product((blank - 1, blank + 1), lines):
                if line not in lines or not counts[line][home]:
                    continue
                child = state + digits[blank][home] - digits[line][home] + line - blank
                if child not in seen:
                    seen.add(child)
                    table[child] = table[state] + 1
                    after = [each.copy() for each in counts]
                    after[line][home] -= 1
                    after[blank][home] += 1
                    queue.append((child, after))
        return table


class WalkingDistance(Lookup):
    def __init__(self, goal: Board) -> None:
        check_fit("walking-distance", goal.size, longest_side=LONGEST_SIDE)
        super().__init__(goal)

    @cached_property
    def views(self) -> list[View]:
        rows, columns = self.goal.size
        row_of, column_of = zip(*product(range(rows), range(columns)), strict=True)
        by_row = rows, columns, row_of[self.goal.blank]
        by_column = columns, rows, column_of[self.goal.blank]
        table = PLAIN + _distances(*by_row) + _distances(*by_column)
        down = self._index(Lines(*by_row), row_of, len(PLAIN))
        across = self._index(Lines(*by_column), column_of, len(PLAIN) + Lines(*by_row).states)
        return [View(table, [Zero(self.goal).shares, down, across])]

    def breakdown(self, tiles: Tiles) -> Breakdown:
        [[_, down, across]] = self.values(tiles)
        groups = [Group("rows", [], down), Group("columns", [], across)]
        return Breakdown([0] * len(tiles), [], groups)

    def _index(self, lines: Lines, line_of: tuple[int, ...], start: int) -> Index:
        homes = [line_of[self.goal.index(tile)] for tile in range(len(self.goal))]
        index = [[lines.digits[line][home] for home in homes] for line in line_of]
        for shares, line in zip(index, line_of, strict=True):
            shares[BLANK] = start + line
        return index


@lru_cache(maxsize=2)
def _distances(count: int, length: int, blank_home: int) -> bytes:
    return bytes(Lines(count, length, blank_home).distances())

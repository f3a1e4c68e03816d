"""An automaton that forbids detours (Taylor and Korf, 1993).

Two walks of the blank from one cell can have the same effect on any board. The longer is a
*detour*, and of two as long, so is the later in the order U, D, L, R. Replacing a detour makes a
solution shorter or earlier, so the first of the shortest solutions has none, and a search that
remembers no boards can still skip most of its duplicates.
"""

from array import array

from .board import DIRECTIONS, Size, neighbours
from .packing import Packing
from .supplies import Table

Walk = bytes  # The cells that the blank visits.


def detour_table(size: Size) -> Table:
    longest = 12 if size == (4, 4) else 10
    return Table(f"detours-{size[0]}x{size[1]}", longest, lambda: _automaton(size, longest))


def _automaton(size: Size, longest: int) -> bytes:
    """Rows for `Moves`. A heading is the longest end of the walk so far that starts a detour."""
    detours = _detours(size, longest)
    starts = {detour[:length] for detour in detours for length in range(1, len(detour))}
    walks = sorted(starts, key=lambda walk: (len(walk), walk))
    headings = {walk: heading for heading, walk in enumerate(walks)}
    following = array("i")
    for walk in walks:
        for letter in DIRECTIONS:
            cell = neighbours(size)[walk[-1]].get(letter)
            ends = [] if cell is None else [walk[n:] + bytes([cell]) for n in range(len(walk))]
            allowed = ends and detours.isdisjoint(ends)
            following.append(
                next(headings[end] for end in ends if end in starts) if allowed else -1
            )
    return following.tobytes()


def _detours(size: Size, longest: int) -> set[Walk]:
    """Those with no shorter detour inside them."""
    cells = range(size[0] * size[1])
    shifts, ways = Packing(16).shifts, neighbours(size)
    # A tile is numbered by the cell that it starts in. The blank is 0 too, so its cell is added.
    layer = {bytes([cell]): Packing(16).pack(range(16)) - (cell << shifts[cell]) for cell in cells}
    seen = [{state * 16 + walk[0]} for walk, state in layer.items()]
    detours = set()
    for _ in range(longest):
        earlier, layer = layer, {}
        for walk, state in earlier.items():
            for cell in ways[walk[-1]].values():
                longer = walk + bytes([cell])
                if longer[1:] not in earlier:
                    continue
                tile = state >> shifts[cell] & 15
                after = state + (tile << shifts[walk[-1]]) - (tile << shifts[cell])
                if after * 16 + cell in seen[walk[0]]:
                    detours.add(longer)
                else:
                    seen[walk[0]].add(after * 16 + cell)
                    layer[longer] = after
    return detours

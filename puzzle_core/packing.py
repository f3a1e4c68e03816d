"""A board as one integer, so that a move is an addition and a state is a cheap dictionary key."""

from collections.abc import Iterable, Sequence


class Packing:
    """Gives each cell a field of just enough bits to hold its tile.

    >>> hex(Packing(16).pack(range(16)))
    '0xfedcba9876543210'
    """

    def __init__(self, cells: int) -> None:
        bits = (cells - 1).bit_length()
        self.shifts = range(0, cells * bits, bits)
        self.tile_mask = (1 << bits) - 1

    def pack(self, tiles: Sequence[int]) -> int:
        return sum(tile << shift for tile, shift in zip(tiles, self.shifts, strict=True))

    def unpack(self, state: int) -> tuple[int, ...]:
        mask = self.tile_mask
        return tuple([state >> shift & mask for shift in self.shifts])

    def mask(self, cells: Iterable[int]) -> int:
        """The bits of a state that belong to these cells."""
        return sum(self.tile_mask << self.shifts[cell] for cell in cells)

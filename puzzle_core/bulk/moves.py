"""The moves of many boards at once.

A board's *heading* is a number that says where its blank is and how it got there, as far as that
decides which moves may follow. Heading `cell` is a blank in that cell with no history.
"""

from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..board import DIRECTIONS, Size, neighbours
from ..supplies import IN_BROWSER

type Array = NDArray[Any]

LETTERS = "".join(DIRECTIONS)
FORBIDDEN = -1

# The default sort leans on vector instructions, and is much the slower one in a browser.
SORT: Literal["stable"] | None = "stable" if IN_BROWSER else None


def pick(array: Array, places: Array, into: Array | None = None) -> Array:
    """`array[places]`, which is quickest with no check that they are in range."""
    return array.take(places, 0, into, "clip")


def pick_numbers(array: Array, places: Array) -> Array:
    """A browser has a quicker way for single numbers of up to 32 bits."""
    return array[places.astype(np.intp, "C", copy=False)] if IN_BROWSER else pick(array, places)


@cache
def constant(number: int, kind: type[np.integer[Any]] = np.int32) -> Array:
    """NumPy takes as long to convert a Python number as to work on a small batch."""
    return np.array(number, kind)


_FORBIDDEN, _TWO = constant(FORBIDDEN, np.intp), constant(2, np.intp)


def children(following: Array, headings: Array) -> tuple[Array, Array]:
    """For every move that may follow: its parent's place in `headings`, and its entry."""
    entries = pick(following, headings).ravel()
    allowed = (entries != _FORBIDDEN).nonzero()[0]
    return allowed >> _TWO, pick_numbers(entries, allowed)


class Moves:
    """`following[heading, direction]` is the heading after a move, or FORBIDDEN."""

    def __init__(self, size: Size, following: Array) -> None:
        self.following = following.astype(np.intp)
        # For each heading: the blank's cell, the cell that it left, and the direction it went.
        self.blank = np.arange(len(following))
        self.left = self.blank.copy()
        self.direction = np.zeros_like(self.blank)
        offsets = np.array([down * size[1] + right for down, right in DIRECTIONS.values()])
        known = np.arange(len(following)) < size[0] * size[1]
        latest = np.flatnonzero(known)
        while len(latest):
            parents, directions = np.nonzero(following[latest] != FORBIDDEN)
            children = following[latest[parents], directions]
            self.left[children] = self.blank[latest[parents]]
            self.blank[children] = self.left[children] + offsets[directions]
            self.direction[children] = directions
            latest = children[~known[children]]
            known[latest] = True

    def children(self, headings: Array) -> tuple[Array, Array]:
        """Each child's parent and heading."""
        return children(self.following, headings)


@cache
def plain_moves(size: Size) -> Moves:
    """Any move but the one that undoes the last. Going `direction` to `cell` gives heading
    `cells + 4 * cell + direction`.
    """
    cells = size[0] * size[1]
    following = np.full((5 * cells, 4), FORBIDDEN)
    for cell, moves in enumerate(neighbours(size)):
        for letter, target in moves.items():
            direction = LETTERS.index(letter)
            following[cell, direction] = cells + 4 * target + direction
        for last in range(4):
            following[cells + 4 * cell + last] = following[cell]
            following[cells + 4 * cell + last, last ^ 1] = FORBIDDEN  # Opposites are neighbours.
    return Moves(size, following)

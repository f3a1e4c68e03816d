"""Where the nodes of `bulk-idastar` wait: for their turn in this iteration, or for the next."""

import numpy as np

from .moves import Array, pick

FRINGE_BYTES = 12_000_000  # More would crowd the tables out of the processor's cache.


class Stack:
    """The deepest nodes are on top, and stay there if children are pushed in their parents' order.

    Nodes of any depths can share a batch, so batches stay full as a branch dies out.
    """

    def __init__(self, roots: Array, depths: Array) -> None:
        # Most roots of a last iteration are never wanted, so each is fetched only in its turn.
        self._roots, self._order = roots, depths.argsort(kind="stable")
        self._parts: list[Array] = []
        self._count = len(roots)

    def __len__(self) -> int:
        return self._count

    @property
    def top(self) -> Array:
        part = self._parts[-1] if self._parts else self._roots[self._order[self._count - 1], None]
        row: Array = part[-1]
        return row

    @property
    def memory(self) -> int:
        return 2 * sum(part.nbytes for part in self._parts)  # A slice keeps the rest of its array.

    def push(self, nodes: Array) -> None:
        if len(nodes):
            self._parts.append(nodes)
            self._count += len(nodes)

    def pop(self, most: int) -> Array:
        room = min(most, self._count)
        self._count -= room
        parts = []
        while room and self._parts:
            top = self._parts.pop()
            if len(top) > room:
                self._parts.append(top[:-room])
                top = top[-room:]
            room -= len(top)
            parts.append(top)
        if room:
            parts.append(pick(self._roots, self._order[self._count : self._count + room]))
        return parts[0] if len(parts) == 1 else np.concatenate(parts[::-1])


class Fringe:
    """The nodes that an iteration starts from, and the children that it finds over its threshold.

    The two take turns in the halves of one array, which spares the system much paging.
    """

    def __init__(self, root: Array, memory: int) -> None:
        self.roots = root
        shape = 2, min(FRINGE_BYTES, memory // 8) // root.nbytes, root.shape[1]
        self._room, self._other_room = np.empty(shape, root.dtype)
        self._count = 0

    @property
    def memory(self) -> int:
        return self.roots.nbytes + self._room[: self._count].nbytes

    def add(self, children: Array, within: Array) -> None:
        if self._fits:
            over = (~within).nonzero()[0]
            start, self._count = self._count, self._count + len(over)
            if self._fits:
                pick(children, over, into=self._room[start : self._count])

    def end_iteration(self) -> None:
        """If there were too many children, the roots stay for good: there would only be more."""
        if self._fits:
            self.roots, self._count = self._room[: self._count], 0
            self._room, self._other_room = self._other_room, self._room

    @property
    def _fits(self) -> bool:
        return self._count <= len(self._room)

"""The priority queue of nodes that wait to be expanded."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush

from .problem import H, Node

TIE_BREAKS = ("low-h", "fifo", "lifo")


class Frontier:
    """Gives the node of lowest priority first.

    A million nodes share a few dozen priorities, so only the priorities are kept in a heap, each
    with a queue of its nodes. Adding and taking then cost the same however many are waiting.
    """

    def __init__(self, tie_break: str) -> None:
        self._by_h = tie_break == "low-h"
        self._take = deque.pop if tie_break == "lifo" else deque.popleft
        self._ranks: list[tuple[int, int]] = []
        self._queues: dict[tuple[int, int], deque[Node]] = {}

    def add(self, priority: int, node: Node) -> None:
        rank = priority, (node[H] if self._by_h else 0)
        queue = self._queues.get(rank)
        if queue is None:
            queue = self._queues[rank] = deque()
            heappush(self._ranks, rank)
        queue.append(node)

    def __iter__(self) -> Iterator[Node]:
        """Take nodes until none is left. More may be added meanwhile."""
        ranks, queues, take = self._ranks, self._queues, self._take
        while ranks:
            queue = queues[ranks[0]]
            if queue:
                yield take(queue)
            else:
                del queues[heappop(ranks)]

    @property
    def overhead(self) -> int:
        """The memory that the queues themselves take, in nodes."""
        return 3 * len(self._queues)

"""Records a search that has frontiers, by looking at what each expansion does to them."""

from collections.abc import Iterator, Sequence

from ..search.frontier import Queue, Queues
from ..search.problem import STATE, Checkpoint, G, Node, State, Waypoint
from .tree import MOST_ANCESTORS, Entry, Tree

MOST_LISTED = 50  # At every step, at least this much of each frontier's order is known.


class QueueWatcher:
    """Call `take`, let the search run to its next checkpoint, call `observe`, and repeat."""

    def __init__(self, at: Checkpoint) -> None:
        self.tree = Tree()
        queues: Queues = at.inside
        self._sides = [
            Side(self.tree, queue, at.expanded, side) for side, queue in enumerate(queues)
        ]

    def upcoming(self, at: Checkpoint) -> Entry:
        """The entry of the node that the search stands at."""
        return self._sides[at.backward].entry(at.node)

    def take(self, at: Checkpoint) -> Entry:
        self._side = self._sides[at.backward]
        self._parent = self.upcoming(at)
        self._rivals = self._side.rivals(at.node)
        return self._parent

    def observe(self, _at: Checkpoint, step: int) -> None:
        for child, rival, closed in self._rivals:
            self._side.add_child(self._parent, child, rival, closed, step)

    def solution(self, path: Sequence[Waypoint]) -> list[Entry]:
        states = [state for state, _ in path]
        ways = zip(self._sides, (states, states[::-1]), strict=False)
        return [entry for side, way in ways for entry in side.entries_along(way)]

    def orders(self) -> list[list[Entry]]:
        """Each frontier's nodes, in an order that holds among those waiting at any one step."""
        return [list(side.order()) for side in self._sides]


class Side:
    """The part of the tree that one frontier grows."""

    def __init__(self, tree: Tree, queue: Queue, expanded: int, side: int) -> None:
        self._tree, self._queue, self._side = tree, queue, side
        self._began = expanded
        self._frontier = queue.frontier.copy()  # Gets every node that is kept, and gives up none.
        self._entries: dict[int, Entry] = {}  # By the node's id: equal nodes are different nodes.
        self._overwritten: dict[State, tuple[Node | None, int | None]] = {}

    def rivals(self, node: Node) -> list[tuple[Node, Node | None, int | None]]:
        """Each child that the node will have, with what the search knows of its state so far."""
        reached, closed = self._queue.reached, self._queue.closed
        children = self._queue.problem.expand(node)
        return [(child, reached.get(child[STATE]), closed.get(child[STATE])) for child in children]

    def add_child(
        self, parent: Entry, child: Node, rival: Node | None, closed: int | None, step: int
    ) -> None:
        kept = self._queue.reached[child[STATE]]
        if kept is rival:
            entry = self._add(child, parent, step)
            entry.fate = "duplicate"
        else:
            self._overwritten.setdefault(child[STATE], (rival, closed))
            self._frontier.add(self._queue.priority(kept), kept)
            entry = self._add(kept, parent, step)
            if closed is not None:
                entry.fate = "reopened"
            elif rival:
                entry.fate = "cheaper"
                self.entry(rival).replaced = step
        entry.rival = rival

    def entry(self, node: Node) -> Entry:
        """A node's entry. One from before the window is added now, with the way to it."""
        missing: list[Node] = []
        ancestor: Node | None = node
        while ancestor and id(ancestor) not in self._entries and len(missing) < MOST_ANCESTORS:
            missing.append(ancestor)
            ancestor, _ = self._at_first(ancestor[3])
        parent = self._entries.get(id(ancestor))
        for older in reversed(missing):
            parent = self._add(older, parent, self._birth(older))
            _, closed = self._at_first(older[STATE])
            parent.taken = None if closed is None else closed + 1
        return self._entries[id(node)]

    def entries_along(self, states: Sequence[State]) -> Iterator[Entry]:
        """The nodes for as much of a path from the root as this side's own parents follow."""
        nodes: list[Node] = []
        for parent, state in zip([None, *states], states, strict=False):
            node = self._queue.reached.get(state)
            if node is None or node[3] != parent:
                break
            nodes.append(node)
        return map(self.entry, nodes)

    def order(self) -> Iterator[Entry]:
        if self._queue.first:
            yield self.entry(self._queue.first)
        always_waiting = 0  # What comes after enough of these is never near the front.
        for _, node in self._frontier:
            entry = self._entries.get(id(node))
            if entry and entry.born is not None and entry.born > self._began:
                yield entry
                continue
            held, closed = self._at_first(node[STATE])
            if held is node and closed is None:  # Otherwise it was stale.
                entry = self.entry(node)
                yield entry
                always_waiting += entry.taken is None and entry.replaced is None
                if always_waiting == MOST_LISTED:
                    return

    def _add(self, node: Node, parent: Entry | None, born: int | None) -> Entry:
        entry = self._entries[id(node)] = self._tree.add(node, parent, born)
        entry.side = self._side
        entry.level = self._queue.priority(node) / self._queue.scale
        return entry

    def _at_first(self, state: State) -> tuple[Node | None, int | None]:
        """A state's node as the window began, and the count expanded before it if it had been."""
        node, closed = self._overwritten.get(state) or (
            self._queue.reached.get(state),
            self._queue.closed.get(state),
        )
        return node, closed if closed is not None and closed < self._began else None

    def _birth(self, node: Node) -> int | None:
        """A node is born when its parent is expanded, unless a cheaper parent has come since."""
        parent, closed = self._at_first(node[3])
        if parent is None:
            return 0
        children = self._queue.problem.expand(parent)
        same = any(child[STATE] == node[STATE] and child[G] == node[G] for child in children)
        return closed + 1 if same and closed is not None else None

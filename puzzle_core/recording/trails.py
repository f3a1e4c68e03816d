"""Records a depth-first search, from its stack and the nodes that it passes over."""

from collections.abc import Sequence

from ..search.depth_first import Trail
from ..search.problem import STATE, Checkpoint, Node, Waypoint
from .tree import MOST_ANCESTORS, Entry, Fate, Tree


class TrailWatcher:
    """A node is born in the step before the one that takes it, if any does."""

    def __init__(self, at: Checkpoint, dropped_as: Fate) -> None:
        self.tree = Tree()
        self._trail: Trail = at.inside
        self._dropped_as = dropped_as
        self._first_stack = self._trail.stack.copy()
        self._path: dict[int, Entry] = {}  # The latest entry to be taken at each depth.
        self._level = at.level
        self._arrive(at, at.expanded)

    def upcoming(self, _at: Checkpoint) -> Entry:
        """The entry of the node that the search stands at."""
        return self._on_path(len(self._trail.stack))

    take = upcoming

    def observe(self, at: Checkpoint, step: int) -> None:
        for depth, node in self._trail.dropped:
            self._add(node, depth, step).fate = self._dropped_as
        self._level = at.level
        self._arrive(at, step)

    def solution(self, path: Sequence[Waypoint]) -> list[Entry]:
        return [self._path[depth] for depth in sorted(self._path) if depth < len(path)]

    def orders(self) -> list[list[Entry]]:
        return []

    def _arrive(self, at: Checkpoint, step: int) -> None:
        if not at.cut_off:  # One that is will be among the dropped at the next checkpoint.
            depth = len(self._trail.stack)
            self._path[depth] = self._keep(self._add(at.node, depth, step))

    def _add(self, node: Node, depth: int, step: int) -> Entry:
        entry = self.tree.add(node, self._on_path(depth - 1) if depth else None, step)
        entry.level = self._level
        return entry

    def _keep(self, entry: Entry) -> Entry:
        if entry.parent:
            siblings = self._trail.problem.expand(entry.parent.node)
            place = [sibling[STATE] for sibling in siblings].index(entry.node[STATE])
            entry.later = tuple(siblings[place + 1 :])
        return entry

    def _on_path(self, depth: int) -> Entry:
        """An ancestor from before the window is added when it is first needed."""
        if depth not in self._path:
            parent = None
            for above in range(max(0, depth + 1 - MOST_ANCESTORS), depth + 1):
                node, expanded, _ = self._first_stack[above]
                parent = self._path[above] = self._keep(self.tree.add(node, parent, expanded))
                parent.taken, parent.level = expanded + 1, self._level
        return self._path[depth]

"""The vocabulary that all the algorithms share. Nothing in this package knows about tiles."""

import sys
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, Protocol

type State = Any  # Anything hashable but None.
type Action = Any  # The problem's own record of how a node was made.

# A node is (state, g, h, the parent's state, action). It is a plain tuple because a search makes
# millions. It names its parent's state and not the parent itself, because freeing a long chain
# of nested tuples overflows the stack of a browser.
type Node = tuple[State, int, int, State | None, Action]
STATE: Final = 0
G: Final = 1
H: Final = 2


class Problem(Protocol):
    @property
    def root(self) -> Node:
        """The node of the start state."""

    @property
    def goal(self) -> State:
        """The state to reach."""

    @property
    def unit(self) -> int:
        """Every action costs a positive multiple of this; h is on the same scale."""

    def expand(self, node: Node) -> Sequence[Node]:
        """The children of a node, leaving out the one that goes straight back to its parent."""

    def reversed(self) -> Problem:
        """The problem of getting from the goal to the start."""


@dataclass(frozen=True)
class Options:
    weight: float = 1.0
    tie_break: str = "low-h"
    width: int = 1
    memory: int = sys.maxsize  # The bytes allowed, for a search that can make do with fewer.


class Waypoint(NamedTuple):
    """A state on a solution, and how many nodes had been expanded when it was taken."""

    state: State
    expanded: int | None


class Checkpoint(NamedTuple):
    """Where a search stands."""

    node: Node  # Just taken from the frontier, and not yet expanded.
    expanded: int
    generated: int
    frontier: int
    stored: int  # The memory in use: in nodes, or in bytes for a bulk search.
    bound: float  # No solution costs less, if h never overestimates.
    level: float  # What the search goes by, on the scale of g: a priority, a threshold or a depth.
    inside: Any  # The search's own `Queues` or `Trail`, for a recording to look at.
    solution: list[Waypoint] | None = None
    backward: bool = False  # The node belongs to a search from the goal.
    cut_off: bool = False  # The node is on a depth limit, and will not be expanded.
    peak: int = 0  # The largest that the frontier has been.
    below: int = 0  # In a best-first search, the nodes expanded before its level got this high.


# A search yields its first node. Each time it is sent a count, it runs on and yields the next
# node that it takes with at least that many expanded. It returns its last checkpoint. So sending
# 0 shows every step, a large count runs at full speed, and both are the same search. Whatever
# it is sent, a search that works in f layers or iterations also yields the first node of each.
type Search = Generator[Checkpoint, int, Checkpoint]


def path_to(
    state: State, reached: Mapping[State, Node], closed: Mapping[State, int]
) -> list[Waypoint]:
    """The way from the root to a state, found by following parents back."""
    path = []
    while state is not None:
        path.append(Waypoint(state, closed.get(state)))
        _, _, _, state, _ = reached[state]
    return path[::-1]

"""The algorithms by name. The command line's choices and the page's menus come from here."""

from collections.abc import Callable
from dataclasses import dataclass

from .best_first import astar, breadth_first, greedy
from .bidirectional import bidirectional
from .depth_first import depth_first, idastar, iddfs
from .problem import Options, Problem, Search


@dataclass(frozen=True)
class Algorithm:
    search: Callable[[Problem, Options], Search]
    uses: tuple[str, ...]  # The settings it reads, besides the move order and the limits.
    f: Callable[[float, float, float], float] = lambda g, h, weight: g + weight * h


ALGORITHMS = {
    "astar": Algorithm(astar, ("heuristic", "weight", "tie_break")),
    "idastar": Algorithm(idastar, ("heuristic",)),
    "greedy": Algorithm(greedy, ("heuristic", "tie_break"), f=lambda _g, h, _weight: h),
    "bfs": Algorithm(breadth_first, ("tie_break",)),
    "dfs": Algorithm(depth_first, ()),
    "iddfs": Algorithm(iddfs, ()),
    "bidirectional": Algorithm(bidirectional, ("heuristic", "tie_break")),
}

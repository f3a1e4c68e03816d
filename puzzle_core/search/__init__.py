"""The textbook algorithms by name. They take one node at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from .best_first import astar, breadth_first, greedy
from .bidirectional import bidirectional
from .depth_first import depth_first, idastar, iddfs
from .problem import Options, Problem, Search


@dataclass(frozen=True)
class Algorithm:
    search: Callable[[Problem, Options], Search]
    family: Literal["best-first", "bidirectional", "depth-first", "deepening", "bulk"]
    uses: tuple[str, ...]  # The settings it reads, besides the move order and the limits.
    f: Callable[[float, float, float], float] = lambda g, h, weight: g + weight * h
    layered: bool = True  # It works through rising f layers or thresholds.


TEXTBOOK_ALGORITHMS = {
    "astar": Algorithm(astar, "best-first", ("heuristic", "weight", "tie_break")),
    "idastar": Algorithm(idastar, "deepening", ("heuristic",)),
    "greedy": Algorithm(
        greedy, "best-first", ("heuristic", "tie_break"), lambda _g, h, _w: h, layered=False
    ),
    "bfs": Algorithm(breadth_first, "best-first", ("tie_break",)),
    "dfs": Algorithm(depth_first, "depth-first", (), layered=False),
    "iddfs": Algorithm(iddfs, "deepening", ()),
    "bidirectional": Algorithm(bidirectional, "bidirectional", ("heuristic", "tie_break")),
}

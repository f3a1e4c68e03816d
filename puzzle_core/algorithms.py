"""Every algorithm by name. The command line's choices and the page's menus come from here."""

from collections.abc import Callable
from typing import Any

from .board import MAX_SIDE, Board, check_fit
from .construction import construct
from .detours import detour_table
from .engine import Engine, Report
from .heuristics import make_heuristic
from .heuristics.conflicts import LONGEST_TABLED_LINE
from .puzzle import Puzzle
from .search import TEXTBOOK_ALGORITHMS, Algorithm
from .search.problem import Checkpoint, Options, Search
from .supplies import require

MOST_PACKED_CELLS = 16  # As many as fit in a 64-bit number.


def _bulk(start: Callable[[Puzzle, Options], Engine], *uses: str) -> Algorithm:
    """An engine, which pauses after each batch whatever it is sent."""

    def search(puzzle: Any, options: Options) -> Search:
        peak = 0

        def checkpoint(report: Report) -> Checkpoint:
            nonlocal peak
            peak = max(peak, report.frontier)
            node = puzzle.node(report.tiles, report.g)
            counts = report.expanded, report.generated, report.frontier, report.memory
            bound = report.bound * puzzle.unit
            solution = None if report.moves is None else puzzle.path(report.moves)
            here = Checkpoint(node, *counts, bound, bound, None, solution)
            return here._replace(peak=peak, below=report.below)

        if puzzle.start == puzzle.target:
            return checkpoint(Report(puzzle.start, 0, 0, 0, 0, 0, moves=""))
        engine = start(puzzle, options)
        try:
            while True:
                yield checkpoint(next(engine))
        except StopIteration as end:
            return checkpoint(end.value)

    return Algorithm(search, "bulk", uses, layered=False)


def _astar(puzzle: Puzzle, _: Options) -> Engine:
    from .bulk.astar import bulk_astar

    return bulk_astar(puzzle.start, puzzle.target, puzzle.heuristic)


def _idastar(puzzle: Puzzle, options: Options) -> Engine:
    from .bulk.idastar import bulk_idastar

    return bulk_idastar(puzzle.start, puzzle.target, puzzle.heuristic, options.memory)


def _beam(puzzle: Puzzle, options: Options) -> Engine:
    from .bulk.beam import beam

    return beam(puzzle.start, puzzle.target, options.width)


def _constructive(puzzle: Puzzle, _: Options) -> Engine:
    yield from ()  # It takes no time worth a report.
    moves = construct(puzzle.start, puzzle.target)
    return Report(puzzle.target, len(moves), 0, 0, 0, 0, moves=moves)


ALGORITHMS = TEXTBOOK_ALGORITHMS | {
    "bulk-astar": _bulk(_astar, "heuristic"),
    "bulk-idastar": _bulk(_idastar, "heuristic"),
    "beam": _bulk(_beam, "width"),
    "constructive": _bulk(_constructive),
}


_PACKED = "bulk-astar", "bulk-idastar"


def longest_packed_side(heuristic: str | None) -> int:
    """For `bulk-astar` and `bulk-idastar`. Only linear conflict sets a limit of its own."""
    return LONGEST_TABLED_LINE if "linear-conflict" in (heuristic or "") else MAX_SIDE


def check_size(algorithm: str, heuristic: str | None, goal: Board) -> None:
    """Refuse a board that is too large for a search."""
    if algorithm in _PACKED:
        check_fit(algorithm, goal.size, most_cells=MOST_PACKED_CELLS)
        longest = longest_packed_side(heuristic)
        check_fit(f"{algorithm} + linear-conflict", goal.size, longest_side=longest)
    if heuristic:
        make_heuristic(heuristic, goal)


def require_supplies(algorithm: str, heuristic: str, goal: Board) -> None:
    tables = [*make_heuristic(heuristic, goal).tables]
    if algorithm == "bulk-idastar":
        tables.append(detour_table(goal.size))
    require(tables, numpy=algorithm in (*_PACKED, "beam"))

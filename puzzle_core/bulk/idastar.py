"""IDA* that pops thousands of nodes off its stack at a time.

An iteration starts from the *fringe* of the one before, which is the children that were cut off
there. So no node is expanded twice, and the last iteration begins with the nodes that got nearest
to the goal. Once a fringe is too large to keep, every iteration starts from the last that fitted
(much as in Bu and Korf's A*+IDA*, 2019).
"""

import os
from functools import partial

from ..board import Board
from ..engine import Engine, Report
from ..parity import length_is_odd
from ..supplies import IN_BROWSER
from .moves import Array
from .packed import estimators, unpack
from .rows import Brood, Rows, rows_for
from .waiting import Fringe, Stack

# A larger batch costs less for each node, but more of it is wasted when the goal turns up.
SMALLEST_BATCH, LARGEST_BATCH = 1536, 16_384
_EXPANDED_FOR_EACH_IN_A_BATCH = 200
_BYTES_FOR_EACH_IN_A_BATCH = 4000  # Its children wait on the stack, at many depths.

CORES = 1 if IN_BROWSER else min(os.process_cpu_count() or 1, 8)
ALONE = 4_000_000  # Expansions before the other cores join in.

_SMALL_ITERATION = 600  # Expansions.
_REPORT_GAP = 16_000  # Expansions.


def bulk_idastar(board: Board, goal: Board, heuristic: str, memory: int) -> Engine:
    """Solutions are all even or all odd, so the bound rises by two.

    A small iteration costs nearly as much as one a hundred times its size, so at first the
    threshold runs ahead of the bound. A solution found there lowers the threshold to below its
    length, and the iteration goes on.
    """
    views = estimators(heuristic, goal)
    h = max(int(view.moves(view.indexes_of(board), round_up=True)[0]) for view in views)
    expanded = generated = 0
    bound = h + (h + length_is_odd(board, goal)) % 2
    rows = rows_for(heuristic, goal, bound)
    fringe = Fringe(rows.root(board), memory)
    moves = None
    while moves is None:
        threshold = bound + (4 if not expanded else 2 if expanded < _SMALL_ITERATION else 0)
        if threshold > rows.most_moves:
            rows = rows_for(heuristic, goal, threshold)
            fringe = Fringe(rows.root(board), memory)
        stack = Stack(fringe.roots, rows.depths(fringe.roots))
        report_at, deepest = expanded, 0
        while stack and threshold >= bound:
            g = rows.g(stack.top)
            if expanded >= report_at:
                sample = unpack(stack.top[0], len(board)), g
                used = stack.memory + fringe.memory
                report = Report(*sample, expanded, generated, len(stack), used, bound)
                report_at = expanded + _REPORT_GAP
                yield report
            size = _batch_size(expanded, memory)
            if g > deepest:  # A dive that may reach the goal, and needs ever fewer nodes for it.
                deepest, size = g, min(size, (threshold - g) ** 2 + 1)
            batches = [stack.pop(size) for _ in range(1 if expanded < ALONE else CORES) if stack]
            expanded += sum(map(len, batches))
            for children, within, kept in reversed(_expand(rows, batches, threshold)):
                generated += len(children)
                stack.push(kept)
                fringe.add(children, within)
                found = rows.solution_among(kept) if g + 1 >= bound else None
                if found is not None and len(found) <= threshold:
                    moves, threshold = found, len(found) - 2
        bound = threshold + 2
        fringe.end_iteration()
    return report._replace(expanded=expanded, generated=generated, bound=bound, moves=moves)


def _batch_size(expanded: int, memory: int) -> int:
    wanted = max(SMALLEST_BATCH, expanded // _EXPANDED_FOR_EACH_IN_A_BATCH)
    return min(wanted, LARGEST_BATCH, memory // _BYTES_FOR_EACH_IN_A_BATCH)


def _expand(rows: Rows, batches: list[Array], threshold: int) -> list[Brood]:
    """Side by side: NumPy lets other threads run while it works, and threads share the tables."""
    if len(batches) == 1:
        return [rows.expand(batches[0], threshold)]

    from concurrent.futures import ThreadPoolExecutor  # A browser has no threads.

    with ThreadPoolExecutor(CORES) as pool:
        others = pool.map(partial(rows.expand, threshold=threshold), batches[1:])
        return [rows.expand(batches[0], threshold), *others]

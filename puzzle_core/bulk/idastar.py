"""IDA* that pops thousands of nodes off its stack at a time."""

import os
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

import numpy as np

from ..board import Board, Size
from ..detours import detour_table
from ..engine import Engine, Report
from ..parity import length_is_odd
from ..supplies import IN_BROWSER, load
from .moves import LETTERS, Array, Moves, pick
from .packed import SLIDE_BITS, Slides, directions_of, estimators, pack, slides_of, unpack

# A larger batch costs less for each node, but more of it is wasted when the goal turns up.
SMALLEST_BATCH, LARGEST_BATCH = 1024, 16_384
_EXPANDED_FOR_EACH_IN_A_BATCH = 200

CORES = 1 if IN_BROWSER else min(os.cpu_count() or 1, 8)
ALONE = 4_000_000  # Expansions before the other cores join in.

_REPORT_GAP = 8_000  # Expansions.
_MOVES_IN_A_WORD = 32

# Parallel arrays: boards, headings, g, paths (two bits to a move), and each view's indexes.
Nodes = list[Array]


def bulk_idastar(board: Board, goal: Board, heuristic: str) -> Engine:
    """Solutions are all even or all odd, so the threshold rises by two."""
    views = estimators(heuristic, goal, plus_g=True)
    h = max(int(view.moves(view.indexes_of(board), round_up=True)[0]) for view in views)
    expanded = generated = 0
    for threshold in count(h + (h + length_is_odd(board, goal)) % 2, 2):
        iteration = Iteration(board, goal, heuristic, threshold)
        stack = Stack(iteration.root)
        report_at = expanded
        while stack:
            if expanded >= report_at:
                report = stack.report(len(board), expanded, generated, threshold)
                report_at = expanded + _REPORT_GAP
                yield report
            size = max(
                SMALLEST_BATCH, min(expanded // _EXPANDED_FOR_EACH_IN_A_BATCH, LARGEST_BATCH)
            )
            if expanded < ALONE or CORES == 1:
                outcomes = [iteration.expand(stack.pop(size))]
            else:
                batches = [stack.pop(size) for _ in range(CORES) if stack]
                outcomes = _side_by_side(iteration, batches)
            for children, parents, produced in reversed(outcomes):
                expanded, generated = expanded + parents, generated + produced
                if (moves := iteration.solution_among(children)) is not None:
                    return report._replace(expanded=expanded, generated=generated, moves=moves)
                stack.push(children)
    raise AssertionError("the goal is within some threshold")


class Iteration:
    """Makes the children that are within one threshold."""

    def __init__(self, board: Board, goal: Board, heuristic: str, threshold: int) -> None:
        self._threshold, self._goal = threshold, pack(goal)
        self._slides = _slides(board.size)
        self._views = estimators(heuristic, goal, plus_g=True)
        self._marks = _marks(threshold // _MOVES_IN_A_WORD + 1)
        self.root = [
            np.array([pack(board)]),
            np.array([board.blank], np.intp),
            np.zeros(1, np.int32),
            np.zeros_like(self._marks[:1]),
            *(view.indexes_of(board) for view in self._views),
        ]

    def expand(self, nodes: Nodes) -> tuple[Nodes, int, int]:
        """The children, with the most promising last, and the counts expanded and generated."""
        boards, headings, g, paths, *indexes = nodes
        parents, steps = self._slides.steps(boards, headings)
        counts = len(boards), len(parents)
        # A child promises more the deeper it is, and the further under the threshold by each view.
        promise = pick(g.astype(np.uint8), parents)
        kept: list[Array] = []
        for view, before in zip(self._views, indexes, strict=True):  # Each sees fewer children.
            after = view.after(before, parents, slides_of(steps))
            room = self._threshold - view.moves(after, round_up=True)
            survivors = (room >= 0).nonzero()[0]
            promise = pick(promise + room.astype(np.uint8), survivors)
            if view is self._views[-1]:
                survivors = pick(survivors, promise.argsort(kind="stable"))
            parents, steps, *kept = [
                pick(each, survivors) for each in (parents, steps, *kept, after)
            ]
        slides, g, paths = slides_of(steps), pick(g, parents), pick(paths, parents)
        paths += pick(self._marks, 4 * g + directions_of(slides))
        boards = self._slides.boards(boards, parents, slides)
        return [boards, steps >> SLIDE_BITS, g + 1, paths, *kept], *counts

    def solution_among(self, nodes: Nodes) -> str | None:
        boards, _, g, paths, *_ = nodes
        for node in (boards == self._goal).nonzero()[0]:
            places = (divmod(move, _MOVES_IN_A_WORD) for move in range(g[node]))
            return "".join(LETTERS[int(paths[node, word]) >> 2 * at & 3] for word, at in places)
        return None


class Stack:
    """Nodes of any depths can share a batch, so batches stay full as a branch dies out."""

    def __init__(self, root: Nodes) -> None:
        self._parts = [root]
        self._count = 1

    def __len__(self) -> int:
        return self._count

    def push(self, nodes: Nodes) -> None:
        if size := len(nodes[0]):
            self._parts.append(nodes)
            self._count += size

    def pop(self, most: int) -> Nodes:
        parts = list(self._pop_parts(most))
        if len(parts) == 1:
            return parts[0]
        return [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]

    def report(self, cells: int, expanded: int, generated: int, bound: int) -> Report:
        boards, _, g, *_ = top = self._parts[-1]
        memory = 2 * self._count * sum(array[:1].nbytes for array in top)  # Slices keep the rest.
        counts = expanded, generated, self._count
        return Report(unpack(boards[-1], cells), int(g[-1]), *counts, memory, bound)

    def _pop_parts(self, room: int) -> Iterator[Nodes]:
        while room and self._parts:
            top = self._parts.pop()
            if len(top[0]) > room:
                self._parts.append([array[:-room] for array in top])
                top = [array[-room:] for array in top]
            room -= len(top[0])
            self._count -= len(top[0])
            yield top


@lru_cache(maxsize=2)
def _slides(size: Size) -> Slides:
    table = detour_table(size)
    following = np.frombuffer(load(table).removesuffix(table.name.encode()), np.int32)
    return Slides(size, Moves(size, following.reshape(-1, 4)))


@lru_cache
def _marks(words: int) -> Array:
    """At `4 * g + direction`, what that move adds to a path."""
    shifts = 2 * np.arange(_MOVES_IN_A_WORD, dtype=np.uint64)
    in_a_word = np.arange(4, dtype=np.uint64) << shifts[:, None]
    return np.kron(np.eye(words, dtype=np.uint64), in_a_word.reshape(-1, 1))


def _side_by_side(iteration: Iteration, batches: list[Nodes]) -> list[tuple[Nodes, int, int]]:
    """NumPy lets other threads run while it works, and threads share the tables."""
    from concurrent.futures import ThreadPoolExecutor  # A browser has no threads.

    with ThreadPoolExecutor(CORES) as pool:
        others = pool.map(iteration.expand, batches[1:])
        return [iteration.expand(batches[0]), *others]

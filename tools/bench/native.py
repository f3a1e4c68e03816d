"""The library and the command line in CPython, beside the `slidingpuzzle` package."""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter

from puzzle_core import Board, solve

from ..datasets import lab16
from ..environment import ROOT, prepare_python
from . import Rows

_PEER = """
import json, sys, time
import slidingpuzzle as peer
boards = [peer.from_rows(*rows) for rows in json.load(sys.stdin)]
began = time.perf_counter()
lengths = [len(peer.search(board, "a*").solution) for board in boards]
print(json.dumps([time.perf_counter() - began, lengths]))
"""


def rows(boards: list[Board], with_peer: bool) -> Rows:
    def lengths() -> list[int | None]:
        return [solve(b, algorithm="astar", heuristic="linear-conflict").length for b in boards]

    ours = _seconds(lengths)  # Once only: a second run would find the heuristic's caches full.
    yield "CPython: the boards, `astar` with `linear-conflict`", f"{ours:.2f} s"
    if with_peer:
        theirs, their_lengths = _peer(boards)
        agreement = "the same lengths" if their_lengths == lengths() else "OTHER LENGTHS"
        figure = f"{theirs:.1f} s ({theirs / ours:.0f} times as long; {agreement})"
        yield "CPython: the same in `slidingpuzzle` 0.1.5", figure

    hard = partial(solve, lab16()[13][0], algorithm="astar", heuristic="manhattan")
    seconds = median(_seconds(hard) for _ in range(3))
    yield "CPython: lab board 13, `astar` with `manhattan`", f"{seconds:.2f} s"

    command = [sys.executable, "-m", "puzzle_core", "solve", lab16()[1][0]]
    process = partial(subprocess.run, command, check=True, capture_output=True, cwd=ROOT)
    seconds = median(_seconds(process) for _ in range(9))
    yield "`puzzle solve` on lab board 1, the whole process", f"{1000 * seconds:.0f} ms"


def _seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def _peer(boards: list[Board]) -> tuple[float, list[int]]:
    python = prepare_python("requirements-peer.txt", ROOT / ".cache" / "peer")
    grids = json.dumps([board.grid() for board in boards])
    seconds, lengths = json.loads(
        subprocess.check_output([python, "-c", _PEER], input=grids, text=True)
    )
    return seconds, lengths

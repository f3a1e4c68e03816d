"""Beam search: breadth-first search that keeps only the most promising boards of each level."""

import random

import numpy as np

from ..board import BLANK, Board
from ..engine import Engine, Report
from .moves import LETTERS, Array, plain_moves

PATIENCE = 150


def beam(board: Board, goal: Board, width: int) -> Engine:
    """Search with `width` boards to a level. The last report has no moves if it gave up."""
    cells = len(board)
    moves = plain_moves(board.size)
    rows, columns = np.divmod(np.arange(cells), board.columns)
    apart = abs(rows[:, None] - rows) + abs(columns[:, None] - columns)
    homes = np.argsort(goal)
    weights = 8 + apart[goal.blank, homes]
    costs = (weights[:, None] * apart[homes] * (apart[homes] + 5)).astype(np.int64)
    generator = random.Random(0)
    codes = np.array([generator.getrandbits(24) for _ in range(cells**2)], np.int64)
    values = (costs << 31) + codes.reshape(cells, cells)
    values[BLANK] = 0
    changes = (values[:, moves.left % cells] - values[:, moves.blank % cells]).T.ravel()
    target = values[list(goal), np.arange(cells)].sum()
    boards = np.array([board], np.uint8)
    keys = np.array([values[list(board), np.arange(cells)].sum()])
    headings = np.array([board.blank])
    seen = np.zeros(1 << 20, np.int64)
    history: list[tuple[Array, Array]] = []
    report = Report(tuple(board), 0, 0, 0, 1, seen.nbytes)
    best, stalled = keys[0], 0
    yield report
    while keys[0] != target:
        parents, headings = moves.children(headings)
        tiles = boards[parents, moves.blank[headings]]
        keys = keys[parents] + changes[headings * cells + tiles]
        keys, places = np.unique(keys, return_index=True)
        fresh = np.flatnonzero(seen[keys % len(seen)] != keys)[:width]
        if not len(fresh) or stalled > PATIENCE:
            return report
        keys, places = keys[fresh], places[fresh]
        seen[keys % len(seen)] = keys
        expanded, generated = report.expanded + len(boards), report.generated + len(parents)
        parents, headings = parents[places], headings[places]
        boards = boards.take(parents, axis=0)
        boards[np.arange(len(boards)), moves.left[headings]] = tiles[places]
        boards[np.arange(len(boards)), moves.blank[headings]] = BLANK
        history.append((parents.astype(np.int32), moves.direction[headings].astype(np.uint8)))
        best, stalled = (keys[0], 0) if keys[0] < best else (best, stalled + 1)
        memory = report.memory + 5 * len(boards)
        shown = tuple(boards[0].tolist())
        report = Report(shown, len(history), expanded, generated, len(boards), memory)
        yield report
    place, letters = 0, []
    for parents, directions in reversed(history):
        letters.append(LETTERS[directions[place]])
        place = parents[place]
    return report._replace(moves="".join(reversed(letters)))

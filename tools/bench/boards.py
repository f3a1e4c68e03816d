"""The boards that are timed."""

from typing import NamedTuple

from puzzle_core import Board, parse_board, shuffle

from ..datasets import COLLECTIONS, lab16, rows

EIGHTY_MOVES = parse_board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")
LAB_HEURISTICS = "chebyshev", "manhattan", "euclidean"


class Boards(NamedTuple):
    """All are for the goal `last`."""

    seed: str
    to_prove: dict[str, list[Board]]
    for_peer: dict[str, list[Board]]  # Easy enough for it.
    with_lengths: list[tuple[Board, int]]  # 24-puzzles whose shortest solutions are known.


def lab(number: int) -> Board:
    return parse_board(lab16()[number][0])


def fresh_and_published(seed: str) -> Boards:
    """Other people's collections are timed if they lie beside the clone."""
    boards = Boards(
        seed,
        {"100 shuffled 15-puzzles": shuffle("4x4", count=100, seed=seed)},
        {"4 boards of 40 moves": shuffle("4x4", depth=40, count=4, seed=seed)},
        [],
    )
    if COLLECTIONS.exists():
        korf = [parse_board(row[5]) for row in rows(COLLECTIONS / "korf100.tsv")]
        boards.to_prove["Korf's 100"] = korf
        seven = [lab(12), lab(14), *(korf[number - 1] for number in (12, 42, 55, 73, 79))]
        boards.for_peer["7 published boards"] = seven
        large = rows(COLLECTIONS / "korf_felner_24.tsv")
        boards.with_lengths.extend((parse_board(row[3]), int(row[2])) for row in large)
    return boards

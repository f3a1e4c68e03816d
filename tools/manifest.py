"""What the page knows before Python has started: its menus, defaults and examples."""

from puzzle_core import Settings, parse_board
from puzzle_core.algorithms import ALGORITHMS
from puzzle_core.board import GOALS, MAX_SIDE, MIN_SIDE
from puzzle_core.bridge.solving import describe_puzzle
from puzzle_core.census import MAX_EXHAUSTED_CELLS
from puzzle_core.heuristics import DEFAULT_HEURISTIC, HEURISTICS
from puzzle_core.notation import parse_goal
from puzzle_core.search.frontier import TIE_BREAKS
from puzzle_core.settings import AUTO, BROWSER_MEMORY_LIMIT

from .datasets import DATA, lab16, rows
from .opening import opening_boards


def menus() -> dict[str, object]:
    algorithms = {name: algorithm.uses for name, algorithm in ALGORITHMS.items()}
    return {
        "algorithms": {AUTO: ["heuristic"], **algorithms},
        "bulkAlgorithms": [name for name in ALGORITHMS if ALGORITHMS[name].family == "bulk"],
        "heuristics": list(HEURISTICS),
        "defaultHeuristic": DEFAULT_HEURISTIC,
        "tieBreaks": TIE_BREAKS,
        "goals": list(GOALS),
        "sides": list(range(MIN_SIDE, MAX_SIDE + 1)),
        "mostCellsToExhaust": MAX_EXHAUSTED_CELLS,
        "defaults": {
            name: "" if value is None else str(value).removesuffix(".0")
            for name, value in vars(Settings(memory_limit=BROWSER_MEMORY_LIMIT)).items()
        },
        "opening": describe_puzzle(*map(parse_board, opening_boards())),
        "textbookExamples": [
            _example(name, board, goal, None if length == "unsolvable" else int(length))
            for board, goal, length, _, name in rows(DATA / "known_answers.tsv")
            if name != "-"
        ],
        "labExamples": [
            _example(str(number), board, "last", length)
            for number, (board, length) in lab16().items()
        ],
    }


def _example(name: str, board: str, goal: str, length: int | None) -> dict[str, object]:
    start = parse_board(board)
    target = parse_goal(goal, start.size)
    return {"name": name, "board": str(start), "goal": str(target), "length": length}

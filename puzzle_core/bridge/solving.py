"""The requests for setting up a puzzle, and for the Solve view."""

import gc
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from .. import report
from ..attempt import Attempt
from ..board import DIRECTIONS, Board, goal_name, size_text
from ..errors import InputError
from ..heuristics import is_unproved
from ..hints import Adviser
from ..notation import parse_batch, parse_board, parse_goal, parse_puzzle, parse_size
from ..parity import Parity, flip_parity, solvability
from ..result import Result
from ..settings import Settings
from ..shuffling import shuffle
from ..solver import Run
from ..supplies import IN_BROWSER, Missing

Json = dict[str, Any]

SLICE_SECONDS = 0.03  # How long the worker may be deaf to Pause and Stop.

# The cycle collector would spend a tenth of a run on its nodes, which form no cycles. So unless
# the reader's own code is running, it stays off from the first slice until some other request.
WITHIN_A_RUN = "advance", "stop", "resume", "release"


class Solving:
    """There is at most one run, so a forgotten one cannot hold memory."""

    def __init__(self) -> None:
        self._run: Run | None = None
        self._shown: Attempt | None = None  # The best that the page has been sent.
        self._adviser = Adviser()

    def examine(self, board: str, goal: str, size: str | None = None) -> Json:
        return describe_puzzle(*parse_puzzle(board, goal, size))

    def read(self, text: str, size: str) -> Json:
        """The boards that can be read, how many cannot, and why the first of those cannot."""
        boards, refusals = _read_batch(text, size)
        refusal = refusals[0].as_dict() if refusals else None
        return {"boards": list(map(str, boards)), "refused": len(refusals), "refusal": refusal}

    def standard_goal(self, name: str, size: str) -> str:
        return str(parse_goal(name, parse_size(size)))

    def slide(self, board: str, cell: int | None = None, move: str = "") -> list[str]:
        """The boards on the way as the blank goes to a cell or makes a move, if it can."""
        start = parse_board(board)
        moves = start.moves_to(cell) if cell is not None else move * (move in start.moves())
        return [str(board) for board in accumulate(moves, Board.slide, initial=start)][1:]

    def swap(self, board: str, cell: int, other: int) -> str:
        return str(parse_board(board).swap(cell, other))

    def flip(self, board: str) -> str:
        return str(flip_parity(parse_board(board)))

    def shuffle(self, goal: str, depth: Any, seed: str | None) -> str:
        target = parse_board(goal)
        return str(shuffle(target.size, target, depth=depth, seed=seed)[0])

    def hint(self, board: str, goal: str) -> Json | None:
        start, target = parse_puzzle(board, goal)
        hint = self._adviser.hint(start, target)
        return hint and hint._asdict() | {"tile": start[start.moves()[hint.move]]}

    def check(self, settings: Json) -> Json:
        """Settings in their usual spelling, as text."""
        checked = Settings(**settings).checked()
        return {name: _as_text(getattr(checked, name)) for name in settings}

    def start(self, board: str, goal: str, settings: Json, nodes: int | None = None) -> Json:
        self._run = self._shown = None  # Frees the last run before the next begins.
        self._run = Run(*parse_puzzle(board, goal), Settings(**settings))
        return self.advance(nodes)

    def advance(self, nodes: int | None = None) -> Json:
        """Go on for a slice of time, or fewer nodes. With 0, take exactly one node."""
        run = self._current_run()
        if IN_BROWSER and not is_unproved(run.settings.heuristic):
            gc.disable()
        try:
            run.advance(float("inf") if nodes is None else nodes, SLICE_SECONDS)
        except Missing:
            if run.best is self._shown:  # Otherwise, first show what has been found meanwhile.
                raise
        if run.result or run.best is self._shown:
            return describe_run(run)
        self._shown = run.best
        return describe_run(run) | {"best": describe_result(run.so_far())}

    def resume(self) -> Json:
        """Go on after Stop or the time limit."""
        self._current_run().resume()
        return self.advance()

    def stop(self) -> Json:
        self._current_run().stop()
        return describe_run(self._current_run())

    def text(self) -> str:
        run = self._current_run()
        return report.text(run.result or run.so_far())

    def release(self) -> None:
        self._current_run().release()

    def _current_run(self) -> Run:
        if self._run is None:
            raise LookupError("no run has been started")
        return self._run


def read_boards(text: str, size: str) -> list[Board]:
    boards, refusals = _read_batch(text, size)
    if refusals:
        raise refusals[0]
    return boards


def _read_batch(text: str, size: str) -> tuple[list[Board], list[InputError]]:
    """Typed or pasted text. The size in use settles a doubt about the shape."""
    try:
        return parse_batch(text)
    except InputError as error:
        if size not in str(error.values.get("shapes")).split():
            raise
        return parse_batch(text, size)


def describe_puzzle(board: Board, goal: Board) -> Json:
    verdict = solvability(board, goal)
    return {
        "board": str(board),
        "goal": str(goal),
        "goalName": goal_name(goal),
        "size": size_text(board.size),
        "movable": [cell for cell in range(len(board)) if board.moves_to(cell)],
        "solvable": verdict.solvable,
        "boardParity": _describe_parity(verdict.board),
        "goalParity": _describe_parity(verdict.goal),
        "reachableGoals": verdict.reachable_goals,
    }


def describe_run(run: Run) -> Json:
    if run.result:
        return {"result": describe_result(run.result) | {"resumable": run.resumable}}
    attempt = run.current
    progress = {
        "algorithm": attempt.settings.algorithm,
        "heuristic": attempt.settings.heuristic,
        "weight": attempt.settings.weight,
        "width": attempt.settings.width_in_use,
        "expanded": run.total_expanded,
        "generated": sum(each.at.generated for each in run.attempts),
        "seconds": run.seconds,
        "best": run.best.length if run.best else None,
        "lower_bound": run.lower_bound,
    }
    return {"progress": attempt.step().as_dict() | progress}


def describe_result(result: Result) -> Json:
    """Frames go as columns, and a board as where its blank is: a solution can be very long."""
    offsets = {
        move: down * result.board.columns + right for move, (down, right) in DIRECTIONS.items()
    }
    blanks = accumulate((offsets[move] for move in result.moves or ""), initial=result.board.blank)
    frames = {
        "blank": list(blanks),
        "h": [frame.h for frame in result.frames],
        "f": [frame.f for frame in result.frames],
        "expanded": [frame.expanded for frame in result.frames],
    }
    return result.as_dict() | {"frames": frames}


def _describe_parity(parity: Parity) -> Json:
    return asdict(parity) | {"odd": parity.odd}


def _as_text(value: object) -> str:
    return str(value).removesuffix(".0")

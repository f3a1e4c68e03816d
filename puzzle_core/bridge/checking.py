"""The requests of the Workbench, and of practice in the Search view."""

import sys
from io import TextIOBase
from typing import TYPE_CHECKING

from ..algorithms import require_supplies
from ..attempt import tidy
from ..board import size_text
from ..errors import InputError
from ..heuristics import NAMED_FUNCTIONS, check_heuristic_name, make_heuristic
from ..heuristics.script import Script
from ..notation import parse_board, parse_puzzle
from ..settings import Settings
from ..supplies import IN_BROWSER
from . import CUSTOM
from .solving import SLICE_SECONDS, Json, read_boards

if TYPE_CHECKING:  # The checks are imported on first use, which keeps the page's start short.
    from ..checking.heuristic import HeuristicCheck
    from ..checking.moves import Convention, MovesCheck

MOST_PRINTED = 10_000  # Characters.
LONGEST_CODE = 50_000
LONGEST_ORDER = 1_000_000  # Reading this many characters takes a browser a few seconds.


class Printed(TextIOBase):
    """The beginning of what has been printed."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MOST_PRINTED:
            self.text += text[: MOST_PRINTED + 1]
        return len(text)


class Checking:
    """There is at most one check of each kind, so a forgotten one cannot hold memory."""

    _heuristic_check: HeuristicCheck | None = None
    _moves_check: MovesCheck | None = None
    _printed = Printed()
    _definitions = 0

    def define(self, code: str | None) -> None:
        """Make some code the function that settings can name. None of it runs until it is used."""
        if code is not None and len(code) > LONGEST_CODE:
            raise InputError("text_too_long", limit=LONGEST_CODE)
        self._definitions += 1  # The same code again starts afresh.
        NAMED_FUNCTIONS[CUSTOM] = Script(code, f"<editor {self._definitions}>")
        self._printed.text = ""
        if IN_BROWSER:
            sys.stdout = sys.stderr = self._printed

    def try_out(self, board: str, goal: str) -> float:
        """The function's h for one board."""
        name, (start, target) = check_heuristic_name(CUSTOM), parse_puzzle(board, goal)
        require_supplies("astar", name, target)
        heuristic = make_heuristic(name, target)
        return tidy(heuristic.estimate(start) / heuristic.unit)

    def printed(self) -> Json:
        text = self._printed.text
        return {"text": text[:MOST_PRINTED], "cut": len(text) > MOST_PRINTED}

    def check_heuristic(self, goal: str | None = None) -> Json:
        """With a goal, begin. Ask again without one until there is a report."""
        from ..checking.heuristic import HeuristicCheck

        if goal:
            self._heuristic_check = None  # Frees the last before the next begins.
            self._heuristic_check = HeuristicCheck(CUSTOM, parse_board(goal))
        if not (check := self._heuristic_check):
            raise LookupError("no check has been begun")
        check.advance(SLICE_SECONDS)
        progress = {"boards": check.tally.boards, "total": check.total}
        if not check.report:
            return progress
        self._heuristic_check = None
        points = [point._asdict() for point in check.report.points]
        return progress | {"report": check.report.as_dict() | {"points": points}}

    def check_moves(self, board: str, goal: str, text: str, convention: Convention) -> Json:
        """Replay some moves. Unless that is `done`, ask `prove_moves` until it is."""
        from ..checking.moves import MovesCheck

        self._moves_check = MovesCheck(*parse_puzzle(board, goal), text, convention)
        return self._describe_moves(self._moves_check)

    def prove_moves(self) -> Json | None:
        """Look for a shorter way, for a slice of time. Gives None until the verdict is final."""
        if not (check := self._moves_check):
            raise LookupError("no moves have been given")
        check.advance(SLICE_SECONDS)
        return self._describe_moves(check) if check.done else None

    def check_order(self, board: str, goal: str, settings: Json, text: str) -> Json:
        from ..checking.order import judge_order

        if len(text) > LONGEST_ORDER:
            raise InputError("text_too_long", limit=LONGEST_ORDER)
        start, target = parse_puzzle(board, goal)
        order = read_boards(text, size_text(start.size))
        return judge_order(order, start, target, Settings(**settings)).as_dict()

    def practise(
        self, board: str, goal: str, settings: Json, taken: list[int], answer: Json | None = None
    ) -> Json:
        """The page keeps the choices, and each request makes them all again."""
        from ..checking.practice import Practice

        practice = Practice(*parse_puzzle(board, goal), Settings(**settings), taken)
        feedback = answer and practice.answer(answer["node"], answer["g"], answer["h"])
        return practice.describe() | {"feedback": feedback}

    def _describe_moves(self, check: MovesCheck) -> Json:
        report = check.report()
        if check.done:
            self._moves_check = None
        return report.as_dict() | {"blanks": report.blanks, "done": check.done}

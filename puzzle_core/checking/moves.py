"""A string of moves, replayed and judged."""

import re
import unicodedata
from dataclasses import dataclass, field
from math import inf
from typing import Literal, cast

from ..board import BLANK, Board, neighbours
from ..errors import InputError, check_choice, quoted
from ..notation import BoardLike, SizeLike, parse_puzzle
from ..settings import Settings
from ..solver import Run

Convention = Literal["blank", "tile"]  # Whose direction a move names.
Verdict = Literal["illegal", "short", "valid", "shortest"]

MOST_MOVES = 200_000  # More than depth-first search can return on a 3x3.
TIME_LIMIT = 10.0  # For proving a solution shortest.
_PATIENCE = 1_000_000  # Expansions. With a shorter solution known, the shortest is only a bonus.

_NAMES = {"U": "UP U 上 ↑", "D": "DOWN D 下 ↓", "L": "LEFT L 左 ←", "R": "RIGHT R 右 →"}
_LETTERS = {name: letter for letter, names in _NAMES.items() for name in names.split()}
_TOKEN = re.compile(rf"(?P<move>{'|'.join(_LETTERS)})|(?P<count>[0-9]+)|\w+|.")
_LABEL = re.compile(r"^\s*[^\W\d][\w ]*[:=]")  # Such as "Moves:".
_PUNCTUATION = re.compile(r"""[\s,;.、。\->'"\[\]()\ufeff]""")
_OPPOSITE = str.maketrans("UDLR", "DURL")


@dataclass(frozen=True)
class MovesReport:
    board: Board
    goal: Board
    moves: str  # As given, with the counts written out.
    convention: Convention
    verdict: Verdict
    illegal_move: int | None  # From 1.
    reached: Board  # Where the legal moves lead.
    works_as: Convention | None  # The other convention, if they reach the goal only under that.
    best: int | None  # For moves that reach the goal: the shortest solution known.
    lower_bound: int | None  # No solution is shorter.
    blanks: list[int] = field(repr=False)  # The blank's cell, at first and after each legal move.

    @property
    def solves(self) -> bool:
        return self.verdict in ("valid", "shortest")

    def as_dict(self) -> dict[str, object]:
        """The object that `--format json` prints."""
        boards = {name: str(getattr(self, name)) for name in ("board", "goal", "reached")}
        figures = {name: value for name, value in vars(self).items() if name != "blanks"}
        return figures | boards | {"length": len(self.moves)}

    def __str__(self) -> str:
        hint = f"\nRead as moves of the {self.works_as}, they do reach the goal."
        return self._judgement() + (hint if self.works_as else "")

    def _judgement(self) -> str:
        length = len(self.moves)
        if self.illegal_move:
            move = self.moves[self.illegal_move - 1]
            return f"Illegal at move {self.illegal_move}: {self.reached} has no move {move}."
        if self.verdict == "short":
            return f"Short of the goal: the moves lead to {self.reached}."
        if self.verdict == "shortest":
            return f"Shortest: the moves reach the goal in {length}, and none can in fewer."
        if self.best == length:
            return f"Valid in {length}, but not proved shortest: at least {self.lower_bound}."
        return f"Valid in {length}, but not shortest: {self.best} moves are enough."


def check_moves(
    board: BoardLike,
    moves: str,
    goal: BoardLike = "last",
    *,
    size: SizeLike | None = None,
    convention: Convention = "blank",
    time_limit: float | None = TIME_LIMIT,
) -> MovesReport:
    """Whether some moves are legal, reach the goal, and are as few as can be.

    >>> report = check_moves("0 1 2/4 5 3/7 8 6", "R2D2")
    >>> report.verdict, check_moves(report.board, "L2U2").works_as
    ('shortest', 'tile')
    """
    check = MovesCheck(*parse_puzzle(board, goal, size), moves, convention, time_limit)
    while not check.done:
        check.advance(seconds=0.03)
    return check.report()


class MovesCheck:
    """The replay is done at once. The search for a shorter way goes a little at a time."""

    def __init__(
        self,
        board: Board,
        goal: Board,
        text: str,
        convention: Convention,
        time_limit: float | None = TIME_LIMIT,
    ) -> None:
        self._board, self._goal = board, goal
        self._convention = cast(
            Convention, check_choice("convention", convention, ("blank", "tile"))
        )
        self._moves = parse_moves(text)
        self._blanks, self._reached = _replay(board, self._moves, self._convention)
        solves = self._solves(self._blanks, self._reached)
        self._run = Run(board, goal, Settings(time_limit=time_limit)) if solves else None

    @property
    def done(self) -> bool:
        run, length = self._run, len(self._moves)
        if run is None or run.result or run.lower_bound == length:
            return True
        return self._best(run) < length and run.total_expanded > _PATIENCE

    def advance(self, seconds: float = inf) -> None:
        if self._run and not self.done:
            self._run.advance(seconds=seconds)

    def report(self) -> MovesReport:
        """As far as is known."""
        run, length, legal = self._run, len(self._moves), len(self._blanks) - 1
        other: Convention = "tile" if self._convention == "blank" else "blank"
        other_works = not run and self._solves(*_replay(self._board, self._moves, other))
        verdict: Verdict = "illegal" if legal < length else "short"
        if run:
            verdict = "shortest" if run.lower_bound == length else "valid"
        return MovesReport(
            self._board,
            self._goal,
            self._moves,
            self._convention,
            verdict,
            illegal_move=legal + 1 if legal < length else None,
            reached=self._reached,
            works_as=other if other_works else None,
            best=self._best(run) if run else None,
            lower_bound=run.lower_bound if run else None,
            blanks=self._blanks,
        )

    def _solves(self, blanks: list[int], reached: Board) -> bool:
        return len(blanks) > len(self._moves) and reached == self._goal

    def _best(self, run: Run) -> int:
        found = run.best.length if run.best else None
        return len(self._moves) if found is None else min(found, len(self._moves))


def parse_moves(text: str) -> str:
    """Moves as letters, words or arrows. Counts follow their moves, unless one comes first.

    >>> parse_moves("R2D3"), parse_moves("2r d"), parse_moves("['Up', 'Left']")
    ('RRDDD', 'RRD', 'UL')
    """
    if len(text) > 10 * MOST_MOVES:
        raise InputError("too_many_moves", most=MOST_MOVES)
    plain = _LABEL.sub("", unicodedata.normalize("NFKC", text).upper())
    tokens = [token for word in _PUNCTUATION.split(plain) for token in _TOKEN.finditer(word)]
    counts_lead = bool(tokens and tokens[0]["count"])
    runs: list[tuple[str, int]] = []
    counted = True  # The last move has had its count.
    for token in reversed(tokens) if counts_lead else tokens:
        if token["move"]:
            runs.append((_LETTERS[token[0]], 1))
        elif token["count"] and not counted:
            runs[-1] = runs[-1][0], int(token[0].lstrip("0")[:9] or 0)  # Nine digits are too many.
        else:
            raise InputError("not_a_move", text=quoted(token.string))
        counted = not token["move"]
    if sum(count for _, count in runs) > MOST_MOVES:
        raise InputError("too_many_moves", most=MOST_MOVES)
    return "".join(move * count for move, count in (reversed(runs) if counts_lead else runs))


def _replay(board: Board, moves: str, convention: Convention) -> tuple[list[int], Board]:
    """The blank's cells for as long as the moves are legal, and the board that they leave."""
    tiles, blanks, legal = list(board), [board.blank], neighbours(board.size)
    for move in moves.translate(_OPPOSITE) if convention == "tile" else moves:
        cell = legal[blanks[-1]].get(move)
        if cell is None:
            break
        tiles[blanks[-1]], tiles[cell] = tiles[cell], BLANK
        blanks.append(cell)
    return blanks, Board(tiles, *board.size)

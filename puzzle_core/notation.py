"""Boards, goals and sizes, from text as people write it. `scanner` and `layout` come first."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import isqrt

from .board import BLANK, GOALS, MAX_SIDE, MIN_SIDE, Board, Size, check_size, size_text
from .errors import InputError, quoted
from .layout import Row, lay_out
from .scanner import is_tile_word, lines

BoardLike = str | Iterable[int] | Iterable[Iterable[int]]
SizeLike = str | int | Size

_MAX_CELLS = MAX_SIDE * MAX_SIDE
_GOAL_LABEL = re.compile(r"(?im)^(goal|target|目标)\w*( state| board)? ?[:：=\s][\s\[(\"']*\d")
_GOAL_KEY = re.compile(r"""["']goal["']: ?[\["']+\d""")  # As in JSON.
_BOARD_KEY = re.compile(r"""["']: ?[\["']+\d""")


def parse_boards(text: str, size: SizeLike | None = None) -> list[Board]:
    """Every board in `text`. `size` gives the shape of boards that are written flat.

    >>> [str(board) for board in parse_boards("2\\n413726058\\n1,2,3,4,_,6,7,5,8")]
    ['4 1 3/7 2 6/0 5 8', '1 2 3/4 0 6/7 5 8']
    """
    boards, refusals = parse_batch(text, size)
    if refusals:
        raise refusals[0]
    return boards


def parse_batch(text: str, size: SizeLike | None = None) -> tuple[list[Board], list[InputError]]:
    """The boards that can be read, of which there is at least one, and why each other cannot."""
    shape = None if size is None else parse_size(size)
    grids, heading = lay_out(lines(text))
    if _GOAL_KEY.search(text) and len(_BOARD_KEY.findall(text)) > 1:
        raise InputError("goal_in_text")
    boards, refusals = [], []
    for rows, announced in grids:
        try:
            boards.append(_board(rows, shape or announced))
        except InputError as error:
            error.values.setdefault("line", rows[0].line)
            refusals.append(error.with_traceback(None))
    if refusals and len(text.splitlines()) == 1:
        del refusals[0].values["line"]
    if not boards:
        raise refusals[0] if refusals else InputError("no_board")
    if len(grids) > 1 and _GOAL_LABEL.search(text):
        raise InputError("goal_in_text")
    if heading is not None and not refusals:
        is_side = len(boards) == 1 and boards[0].size == (heading, heading)
        if heading != len(boards) and not is_side:
            raise InputError("wrong_count", announced=heading, found=len(boards))
    return boards, refusals


def parse_board(board: BoardLike, size: SizeLike | None = None) -> Board:
    """One board, from text, a flat list of tiles or a list of rows."""
    if isinstance(board, Board) and size is None:
        return board
    return _one_board(_as_text(board), None if size is None else parse_size(size))


@lru_cache(maxsize=8)  # The page names the same board and goal in request after request.
def _one_board(text: str, size: Size | None) -> Board:
    boards = parse_boards(text, size)
    if len(boards) > 1:
        raise InputError("several_boards", count=len(boards))
    return boards[0]


def parse_goal(goal: BoardLike, size: Size) -> Board:
    """A standard goal by name, or a board, for a puzzle of this size."""
    if isinstance(goal, str) and goal.strip().lower() in GOALS:
        return GOALS[goal.strip().lower()](*size)
    try:
        return parse_board(goal, size)
    except InputError as error:
        if error.code == "no_board":
            raise InputError("unknown_goal", text=quoted(goal)) from None
        if error.code == "shape_mismatch":
            found = error.values["found"]
            raise InputError("goal_mismatch", goal=found, size=size_text(size)) from None
        error.values["in_goal"] = True
        raise


def parse_puzzle(
    board: BoardLike, goal: BoardLike, size: SizeLike | None = None
) -> tuple[Board, Board]:
    """A board, and a goal of the same size."""
    start = parse_board(board, size)
    return start, parse_goal(goal, start.size)


def parse_size(size: SizeLike) -> Size:
    """Rows and columns, from "3x4", (3, 4), or one number for a square."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    match = re.fullmatch(r"(\d{1,9})(?:\s*[xX×*]\s*(\d{1,9}))?", text.strip())
    if not match:
        raise InputError("bad_size", text=quoted(size))
    return check_size((int(match[1]), int(match[2] or match[1])))


def _as_text(board: BoardLike) -> str:
    if isinstance(board, str | Board):
        return str(board)
    if not isinstance(board, Iterable):
        raise InputError("not_a_board", kind=type(board).__name__)
    return " ".join(
        " ".join(map(str, item)) + "/"
        if isinstance(item, Iterable) and not isinstance(item, str)
        else str(item)
        for item in board
    )


def _board(rows: list[Row], size: Size | None) -> Board:
    count = sum(len(row.words) for row in rows)
    if not count:
        raise InputError("left_unread")
    if count > _MAX_CELLS:
        raise InputError("too_large")
    tiles = [_tile(word, row.line) for row in rows for word in row.words]
    shape = (size or _square(count)) if len(rows) == 1 else _grid_shape(rows)
    if size and shape != size:
        raise InputError("shape_mismatch", found=size_text(shape), size=size_text(size))
    if sorted(tiles) == list(range(1, count + 1)):
        # Some write the blank as the highest number. But a rectangle like this is more often a
        # square that has lost its last row.
        if shape[0] != shape[1] and not size:
            raise InputError("no_blank", size=size_text(shape))
        tiles[tiles.index(count)] = BLANK
    return Board(tiles, *shape)


def _tile(word: str, line: int) -> int:
    if not is_tile_word(word) or (word.isdecimal() and len(word) > 3):
        raise InputError("not_a_tile", text=quoted(word), line=line)
    return int(word) if word.isdecimal() else BLANK


def _grid_shape(rows: list[Row]) -> Size:
    [(width, _)] = Counter(len(row.words) for row in rows).most_common(1)
    for number, (line, words) in enumerate(rows, start=1):
        if len(words) != width:
            raise InputError("ragged_rows", row=number, count=len(words), width=width, line=line)
    return len(rows), width


def _square(count: int) -> Size:
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    shapes = [(rows, columns) for rows in sides for columns in sides if rows * columns == count]
    if (isqrt(count), isqrt(count)) in shapes:
        return isqrt(count), isqrt(count)
    # One short of a square is far more often a forgotten blank than a rectangle.
    if not shapes or isqrt(count + 1) ** 2 == count + 1:
        raise InputError("no_square", count=count)
    raise InputError("ambiguous_shape", count=count, shapes=" or ".join(map(size_text, shapes)))

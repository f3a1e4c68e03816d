"""Boards, goals and sizes, read from text as people write it.

One fact settles most doubts about layout: a board holds each tile exactly once.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from math import isqrt

from .board import BLANK, GOALS, MAX_SIDE, MIN_SIDE, Board, Size, check_size, size_text
from .errors import InputError, quoted
from .scanner import BLANK_WORDS, Row, blocks, is_tile_word

BoardLike = str | Iterable[int] | Iterable[Iterable[int]]
SizeLike = str | int | Size

_MAX_CELLS = MAX_SIDE * MAX_SIDE
_LONGEST_COUNT = 6  # Digits. More are a board written as one word.
_GOAL_LABEL = re.compile(r"(?im)^(goal|target|目标)\w*( state| board)? ?[:：=\s][\s\[(\"']*\d")


def parse_boards(text: str, size: SizeLike | None = None) -> list[Board]:
    """Every board in `text`. `size` gives the shape of boards that are written flat.

    >>> [str(board) for board in parse_boards("2\\n413726058\\n1,2,3,4,_,6,7,5,8")]
    ['4 1 3/7 2 6/0 5 8', '1 2 3/4 0 6/7 5 8']
    """
    shape = None if size is None else parse_size(size)
    found = list(blocks(text))
    heading = _take_heading(found)
    try:
        boards = [board for block in _rejoined(found) for board in _read_block(block, shape)]
    except InputError as error:
        if len(text.splitlines()) == 1:
            del error.values["line"]
        raise
    if not boards:
        raise InputError("no_board")
    if len(boards) > 1 and _GOAL_LABEL.search(text):
        raise InputError("goal_in_text")
    if heading is not None:
        is_side = len(boards) == 1 and boards[0].size == (heading, heading)
        if heading != len(boards) and not is_side:
            raise InputError("wrong_count", announced=heading, found=len(boards))
    return boards


def parse_board(board: BoardLike, size: SizeLike | None = None) -> Board:
    """One board, from text, a flat list of tiles or a list of rows."""
    if isinstance(board, Board) and size is None:
        return board
    boards = parse_boards(_as_text(board), size)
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


def _take_heading(found: list[list[Row]]) -> int | None:
    """Remove and return a lone first number, which is a count of boards or a board's side."""
    first_rows = [[word for word in row.words if word] for block in found[:2] for row in block[:2]]
    if len(first_rows) < 2 or len(first_rows[0]) != 1:
        return None
    [word], following = first_rows[:2]
    is_row_of_digits = len(following) == 1 and len(following[0]) == len(word)
    if not word.isdecimal() or len(word) > _LONGEST_COUNT or is_row_of_digits:
        return None
    del found[0][0]
    return int(word)


def _rejoined(found: list[list[Row]]) -> list[list[Row]]:
    """Two boards always have tiles in common, so blocks with none are one, split by empty lines."""
    joined: list[list[Row]] = []
    seen: set[str] = set()
    for block in filter(None, found):
        words = {word for row in block for word in _unfused(row).words if word}
        if not joined or seen & words:
            joined.append([])
            seen = set()
        joined[-1] += block
        seen |= words
    return joined


def _read_block(block: list[Row], size: Size | None) -> Iterator[Board]:
    rows = _without_labels([_unfused(row) for row in _with_empty_cells_settled(block)])
    height = _height(rows)
    for top in range(0, len(rows), height):
        try:
            yield _board(rows[top : top + height], size)
        except InputError as error:
            error.values.setdefault("line", rows[top].line)
            raise


def _with_empty_cells_settled(rows: list[Row]) -> list[Row]:
    """An empty cell is the blank, unless it is a table's margin or the blank is written out."""
    if any(word == "0" or word.lower() in BLANK_WORDS for row in rows for word in row.words):
        return [Row(line, [word for word in words if word]) for line, words in rows]
    used = [column for row in rows for column, word in enumerate(row.words) if word]
    inside = slice(min(used), max(used) + 1)
    return [Row(line, [word or "0" for word in words[inside]]) for line, words in rows]


def _unfused(row: Row) -> Row:
    """A row that is one word, such as 413, has a tile for each character."""
    return Row(row.line, list(row.words[0])) if len(row.words) == 1 else row


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop the first words where they number the lines and leave a whole board on each."""
    labels = [row.words[0].rstrip(".:") for row in rows]
    numbered = len(rows) > 1 and labels == [str(number + 1) for number in range(len(rows))]
    if numbered and all(_is_flat_board(row.words[1:]) for row in rows):
        return [Row(line, words[1:]) for line, words in rows]
    return rows


def _is_flat_board(words: list[str]) -> bool:
    """Whether the words fill a square and none is too high for it."""
    side = isqrt(len(words))
    numbers = [float(word) for word in words if word.isdecimal()]  # `int` has a limit on digits.
    return side >= MIN_SIDE and side * side == len(words) >= max(numbers, default=0)


def _height(rows: list[Row]) -> int:
    """How many rows make one board: as many as it takes to hold each different tile once."""
    [(width, _)] = Counter(len(row.words) for row in rows).most_common(1)
    if width > MAX_SIDE or all(_is_flat_board(row.words) for row in rows):
        return 1
    different = len({word.lstrip("0") for row in rows for word in row.words})
    if different < 1.5 * width:  # Nearer to one row than to two.
        return 1
    # A slip may add or lose a different tile, so take the nearest height that fits the rows.
    heights = [height for height in range(MIN_SIDE, MAX_SIDE + 2) if len(rows) % height == 0]
    nearest = min(heights, key=lambda height: abs(height * width - different), default=len(rows))
    return nearest if abs(nearest * width - different) < width else -(-different // width)


def _board(rows: list[Row], size: Size | None) -> Board:
    count = sum(len(row.words) for row in rows)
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

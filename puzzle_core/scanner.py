"""The first half of reading boards: text becomes blocks of rows of words."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from .errors import InputError

MAX_CHARACTERS = 5_000_000
BLANK_WORDS = {"x", "_", "-", "*", ".", "none", "null"}

_DECORATION = re.compile(r"(?=.*--)[|+:= -]+|\s*```\w*\s*")  # A table's rule, or a code fence.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?])")  # A spreadsheet's #REF! must not hide its line.
_FLOAT = re.compile(r"\d+(\.\d+|(\.\d+)?[eE]\+\d\d)")  # As NumPy and spreadsheets save numbers.
_ROW_END = re.compile(r"[/\])}]")
_OPENING = re.compile(r"[\[({\"']")
_CELL_END = re.compile(r"[,;|\t、]")
_HEXADECIMAL = re.compile(r"(?:0x)?([0-9a-f]{16})")
_SIXTEEN_LETTERS = re.compile(r"[a-p]{16}")


class Row(NamedTuple):
    line: int
    words: list[str]  # An empty word is an empty cell of a table.


def blocks(text: str) -> Iterator[list[Row]]:
    """Runs of rows. An empty line or a title ends a run; a line of several rows is its own."""
    if len(text) > MAX_CHARACTERS:
        raise InputError("text_too_long", limit=MAX_CHARACTERS)
    if "\0" in text:
        raise InputError("not_utf8")
    block: list[Row] = []
    plain = unicodedata.normalize("NFKC", text).replace("\ufeff", "")
    for number, whole_line in enumerate(plain.splitlines(), start=1):
        line, *comment = _COMMENT.split(whole_line, maxsplit=1)
        if (comment and not line.strip()) or _DECORATION.fullmatch(line):
            continue
        rows = [Row(number, words) for words in map(_words, _ROW_END.split(line)) if any(words)]
        if _is_title(line, rows):
            rows = []
        if len(rows) == 1:
            block += rows
        else:
            yield from filter(None, (block, rows))
            block = []
    if block:
        yield block


def is_tile_word(word: str) -> bool:
    return word.isdecimal() or word.lower() in BLANK_WORDS


def _words(row: str) -> list[str]:
    # What stands before an opening bracket is the comma between two rows, not an empty cell.
    cells = _CELL_END.split(_OPENING.sub(" ", re.sub(r"^[\s,;]*(?=[\[({])", "", row)))
    words = [word for cell in cells for word in cell.split() or [""]]
    if len(words) == 1 and (match := _HEXADECIMAL.fullmatch(words[0].lower())):
        return [str(int(digit, 16)) for digit in match[1]]
    if len(words) == 1 and _SIXTEEN_LETTERS.fullmatch(words[0].lower()):
        return [str(ord(letter) - ord("a")) for letter in words[0].lower()]
    return [f"{float(word):g}" if _FLOAT.fullmatch(word) else word for word in words]


def _is_title(line: str, rows: list[Row]) -> bool:
    """Mostly letters. A mostly numeric line is a board with a slip in it, never a title."""
    words = [word for row in rows for word in row.words if word]
    tiles = sum(map(is_tile_word, words))
    return 2 * tiles <= len(words) and sum(map(str.isalpha, line)) > sum(map(str.isdecimal, line))

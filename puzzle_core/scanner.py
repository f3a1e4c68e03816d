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
_LABEL = re.compile(r"^\s*[^\W\d][\w ]*[:=]")  # Such as "Board 2:" or "start =".
_CELL_OR_ROW_END = re.compile(r"[;|]")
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
        rows = [] if _is_title(line) else [Row(number, words) for words in _rows(line)]
        if len(rows) == 1:
            block += rows
        else:
            yield from filter(None, (block, rows))
            block = []
    if block:
        yield block


def is_tile_word(word: str) -> bool:
    return word.isdecimal() or word.lower() in BLANK_WORDS


def _rows(line: str) -> list[list[str]]:
    line = _LABEL.sub("", line)
    # A semicolon or a bar parts cells, unless there are several tiles between each and the next.
    groups = [group for group in _CELL_OR_ROW_END.split(line) if group.strip()]
    if len(groups) > 1 and all(len(_words(group)) > 1 for group in groups):
        line = "/".join(groups)
    return [words for words in map(_words, _ROW_END.split(line)) if any(words)]


def _words(row: str) -> list[str]:
    # What stands before an opening bracket is the comma between two rows, not an empty cell.
    cells = _CELL_END.split(_OPENING.sub(" ", re.sub(r"^[\s,;]*(?=[\[({])", "", row)))
    words = [word for cell in cells for word in cell.split() or [""]]
    if len(words) == 1 and (match := _HEXADECIMAL.fullmatch(words[0].lower())):
        return [str(int(digit, 16)) for digit in match[1]]
    if len(words) == 1 and _SIXTEEN_LETTERS.fullmatch(words[0].lower()):
        return [str(ord(letter) - ord("a")) for letter in words[0].lower()]
    return [f"{float(word):g}" if _FLOAT.fullmatch(word) else word for word in words]


def _is_title(line: str) -> bool:
    """Mostly letters. A line that is mostly numbers, or holds a board as one word, never is."""
    if sum(map(str.isalpha, line)) <= sum(map(str.isdecimal, line)):
        return False
    if any(len(set(digits)) >= 8 for digits in re.findall(r"\d+", line)):
        return False
    words = [word for row in _ROW_END.split(line) for word in _words(row) if word]
    return 2 * sum(map(is_tile_word, words)) <= len(words)

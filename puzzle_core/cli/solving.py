"""`puzzle solve`: read the boards, run each search and print what it finds."""

import json
import os
import sys
from argparse import Namespace
from dataclasses import fields

from .. import report
from ..errors import InputError, quoted
from ..notation import parse_boards, parse_goal
from ..result import Result
from ..scanner import MAX_CHARACTERS
from ..settings import Settings
from ..solver import Run

NO_SOLUTION_WITHIN_LIMITS = 3


def solve_boards(options: Namespace) -> int:
    """Check all the input before any search starts. Gives the exit status."""
    given = {field.name: getattr(options, field.name) for field in fields(Settings)}
    settings = Settings(
        **{name: text for name, text in given.items() if text is not None}
    ).checked()
    text = _read(options)
    if options.format == "classic" and options.size is None:
        text = _sixteen_to_a_line(text)
    boards = parse_boards(text, options.size)
    goals = {board.size: parse_goal(options.goal, board.size) for board in boards}
    for goal in goals.values():
        Run(goal, goal, settings)  # Refuses a size that the search cannot take.

    status = 0
    for index, board in enumerate(boards):
        if index and options.format == "text":
            print()
        run = Run(board, goals[board.size], settings, options.trace and options.format == "json")
        try:
            _search(run, print_steps=options.trace and options.format != "json")
        finally:
            result = run.result or run.stop()  # After Ctrl-C, the best so far.
            _print(result, options)
        if result.status == "limit":
            status = NO_SOLUTION_WITHIN_LIMITS
    return status


def _read(options: Namespace) -> str:
    if options.board and options.file:
        raise InputError("board_and_file")
    if options.board not in ([], ["-"]):
        if os.path.isfile(options.board[0]):  # noqa: PTH113 (Path raises on a long board)
            raise InputError("file_as_board", text=quoted(options.board[0]))
        return " ".join(options.board)
    from_stdin = options.file in (None, "-")
    if from_stdin and os.isatty(0):
        print("Type or paste boards, then press Ctrl-D (Windows: Ctrl-Z, Enter).", file=sys.stderr)
    with open(0 if from_stdin else options.file, "rb") as file:  # noqa: PTH123
        # Reading just past the limit is enough to refuse. A character is at most four bytes.
        return file.read(4 * MAX_CHARACTERS + 4).decode("utf-8-sig", errors="replace")


def _sixteen_to_a_line(text: str) -> str:
    """The C++ program reads a count and then 16 numbers a board, wherever the lines break."""
    count, *tiles = text.split() or [""]
    boards, left_over = divmod(len(tiles), 16)
    if left_over or count != str(boards) or tiles.count("15") != boards:
        return text
    return "\n".join([count, *(" ".join(tiles[at : at + 16]) for at in range(0, len(tiles), 16))])


def _search(run: Run, print_steps: bool) -> None:
    if print_steps:
        aligned = sys.stdout.isatty()
        for step in run.steps():
            sys.stdout.write(report.frame(step.board, aligned))
    elif sys.stderr.isatty():
        _search_showing_progress(run)
    else:
        run.finish()


def _search_showing_progress(run: Run) -> None:
    line = ""
    try:
        run.advance(seconds=0.25)
        while run.result is None:
            best = f"best so far {run.best.length} moves, " if run.best else ""
            counts = f"{run.seconds:.0f} s, {run.total_expanded:,} expanded"
            line = f"{counts}, {best}at least {run.lower_bound} needed".ljust(len(line))
            print(line, end="\r", file=sys.stderr, flush=True)
            run.advance(seconds=0.25)
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)


def _print(result: Result, options: Namespace) -> None:
    if options.format == "json":
        output = json.dumps(result.as_dict())
    elif options.format == "classic":
        output = report.classic(result)
        if result.status == "solved" and not result.optimal:  # The format has no place to say so.
            print(f"puzzle: {result.length} steps, {report.shortest(result)}", file=sys.stderr)
    else:
        output = (
            report.summary(result) if options.trace else report.text(result, sys.stdout.isatty())
        )
    print(output, flush=True)

from argparse import ArgumentParser
from itertools import chain
from pathlib import Path
from random import randrange

from puzzle_core import parse_boards, shuffle

from . import browser, native

parser = ArgumentParser(prog="python build.py bench")
parser.add_argument("--seed", default=randrange(10**6), help="for the boards (default: a new one)")
parser.add_argument("--file", type=Path, help="boards to use in place of shuffled ones")
parser.add_argument("--no-peer", action="store_true", help="leave out slidingpuzzle, which is slow")
options = parser.parse_args()

if options.file:
    boards = parse_boards(options.file.read_text(encoding="utf-8-sig"))
    print(f"{len(boards)} boards from {options.file.name}\n")
else:
    boards = shuffle("4x4", depth=40, count=8, seed=options.seed)
    print(f"{len(boards)} boards at distance 40, seed {options.seed}\n")

print("| Work | Measured |\n|---|---|")
for work, figure in chain(native.rows(boards, not options.no_peer), browser.rows(boards)):
    print(f"| {work} | {figure} |", flush=True)

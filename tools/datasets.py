"""The tables in data/, for the page's examples, the tests and the benchmark."""

from pathlib import Path

from .environment import ROOT

DATA = ROOT / "data"
COLLECTIONS = ROOT.parent / "shared" / "data"  # Other people's, and not this project's to copy.


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def lab16() -> dict[int, tuple[str, int]]:
    """By id: the board, and the length of its shortest solution."""
    return {int(row[0]): (row[1], int(row[2])) for row in rows(DATA / "lab16.tsv")}

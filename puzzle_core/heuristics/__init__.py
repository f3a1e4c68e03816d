"""The heuristics by name. The command line's choices and the page's menus come from here."""

import re
from collections.abc import Callable
from functools import lru_cache

from ..board import Board
from ..errors import InputError, quoted
from .base import Heuristic
from .conflicts import LinearConflict
from .distances import Chebyshev, Euclidean, Hamming, Manhattan, Zero
from .maximum import Maximum
from .patterns import PatternDatabase
from .walking import WalkingDistance

HEURISTICS: dict[str, Callable[[Board], Heuristic]] = {
    "zero": Zero,
    "hamming": Hamming,
    "chebyshev": Chebyshev,
    "euclidean": Euclidean,
    "manhattan": Manhattan,
    "linear-conflict": LinearConflict,
    "walking-distance": WalkingDistance,
    "pdb": PatternDatabase,
}
DEFAULT_HEURISTIC = "manhattan"
STRONGEST_HEURISTIC = "linear-conflict"


def check_heuristic_name(name: object) -> str:
    """The usual spelling of a heuristic's name.

    >>> check_heuristic_name("Max(hamming, euclidean)")
    'max(hamming,euclidean)'
    """
    spelling = "".join(str(name).lower().split())
    for part in heuristic_parts(spelling):
        if part not in HEURISTICS:
            choices = ", ".join([*HEURISTICS, "max(a,b)"])
            raise InputError(
                "unknown_choice", option="heuristic", text=quoted(part), choices=choices
            )
    return spelling


@lru_cache(maxsize=4)
def make_heuristic(name: str, goal: Board) -> Heuristic:
    parts = [HEURISTICS[part](goal) for part in heuristic_parts(name)]
    return parts[0] if len(parts) == 1 else Maximum(goal, parts)


def heuristic_parts(name: str) -> list[str]:
    """The names inside "max(a,b)", or the one name."""
    match = re.fullmatch(r"max\(([^,]+,.+)\)", name)
    return list(dict.fromkeys(match[1].split(","))) if match else [name]

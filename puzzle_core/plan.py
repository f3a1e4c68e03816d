"""Which searches to run. A named algorithm is one search; `auto` is several, one after another."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from .heuristics import STRONGEST_HEURISTIC
from .settings import AUTO, Settings

# In expansions.
PROOF_BUDGET = 150_000
QUICK_BUDGET = 300_000


class Stage(NamedTuple):
    settings: Settings
    budget: float = inf  # Expansions before it gives way. A count, so that runs repeat exactly.


def plan(settings: Settings, cells: int) -> list[Stage]:
    """The stages in order. A run ends early once its best solution is proved shortest."""
    if settings.algorithm != AUTO:
        return [Stage(settings.using(settings.algorithm))]
    settings = replace(settings, heuristic=settings.heuristic or STRONGEST_HEURISTIC)
    astar = settings.using("astar")
    if settings.weight != 1 or cells <= 9:
        return [Stage(astar)]

    # An easy board is proved at once. A hard one first gets a solution to fall back on, and then
    # IDA*, which needs no memory, looks for a proof for as long as the limits allow.
    proof_budget = PROOF_BUDGET if cells <= 16 else PROOF_BUDGET // 8
    quick = [Stage(replace(astar, weight=weight), QUICK_BUDGET) for weight in quick_weights(cells)]
    return [Stage(astar, proof_budget), *quick, Stage(settings.using("idastar"))]


def quick_weights(cells: int) -> tuple[float, ...]:
    """Weights with which A* soon solves most boards of this size, the surest first."""
    if cells <= 16:
        return 2, 1.5
    return (5, 3, 2) if cells <= 25 else (10, 5, 3)

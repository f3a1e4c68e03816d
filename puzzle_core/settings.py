"""How to search, and for how long."""

from dataclasses import dataclass, replace
from math import inf

from .algorithms import ALGORITHMS
from .board import DIRECTIONS
from .errors import InputError, check_choice, check_number, check_whole_number, quoted
from .heuristics import DEFAULT_HEURISTIC, check_heuristic_name, is_unproved
from .search.frontier import TIE_BREAKS
from .supplies import IN_BROWSER

AUTO = "auto"

# In megabytes. A browser's heap never shrinks and a phone kills a greedy tab without warning.
BROWSER_MEMORY_LIMIT = 300
MEMORY_LIMIT = BROWSER_MEMORY_LIMIT if IN_BROWSER else 2000
_MAX_MEMORY_LIMIT = 1500 if IN_BROWSER else 1_000_000


@dataclass(frozen=True)
class Settings:
    """The options of `solve`. A limit of None is no limit.

    The heuristic may be given as a function of the board and the goal; `checked` names it.
    """

    algorithm: str = AUTO
    heuristic: str | None = None
    weight: float = 1.0
    tie_break: str = "low-h"
    move_order: str = "UDLR"
    time_limit: float | None = 60.0
    node_limit: int | None = None
    memory_limit: int = MEMORY_LIMIT
    width: int = 10_000

    @property
    def memory_bytes(self) -> int:
        return self.memory_limit * 1_000_000

    def checked(self) -> Settings:
        """These settings in their usual spelling and types, or an `InputError`."""
        move_order = str(self.move_order).upper()
        if sorted(move_order) != sorted(DIRECTIONS):
            raise InputError("bad_move_order", text=quoted(self.move_order))
        algorithm = check_choice("algorithm", self.algorithm, [AUTO, *ALGORITHMS])
        heuristic, time_limit, node_limit = self.heuristic, self.time_limit, self.node_limit
        if heuristic is not None:
            heuristic = check_heuristic_name(heuristic)
        if is_unproved(heuristic) and _needs_tables(algorithm):
            raise InputError("needs_built_in", method=algorithm)
        if time_limit is not None:
            time_limit = check_number("time-limit", time_limit, 0, inf)
        if node_limit is not None:
            node_limit = check_whole_number("node-limit", node_limit, 0, 10**15)
        width = Settings.width if self.width is None else self.width  # As a result may give it.
        return Settings(
            algorithm,
            heuristic,
            round(check_number("weight", self.weight, 0, 1000), 3),
            check_choice("tie-break", self.tie_break, TIE_BREAKS),
            move_order,
            time_limit,
            node_limit,
            check_whole_number("memory-limit", self.memory_limit, 1, _MAX_MEMORY_LIMIT),
            check_whole_number("width", width, 1, 1_000_000),
        )

    @property
    def width_in_use(self) -> int | None:
        """For the settings of one algorithm."""
        return self.width if "width" in ALGORITHMS[self.algorithm].uses else None

    def using(self, algorithm: str) -> Settings:
        """These settings as one algorithm really uses them."""
        uses = ALGORITHMS[algorithm].uses
        return replace(
            self,
            algorithm=algorithm,
            heuristic=(self.heuristic or DEFAULT_HEURISTIC) if "heuristic" in uses else None,
            weight=self.weight if "weight" in uses else 1.0,
        )


def _needs_tables(algorithm: str) -> bool:
    """A bulk search looks h up for whole arrays of boards, which no function can do for it."""
    found = ALGORITHMS.get(algorithm)
    return found is not None and found.family == "bulk" and "heuristic" in found.uses

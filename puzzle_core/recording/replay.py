"""Any window of a search's steps in full detail, by running the search again."""

from math import inf
from time import perf_counter

from ..attempt import Attempt, collector_paused
from ..board import Board
from ..settings import Settings
from .columns import Json
from .window import Window

_STRIDE = 1024  # Expansions between looks at the clock.


class Replay:
    """Goes forward from where it stands, and back by starting over.

    It has no limits of its own, so ask it only for steps that a `Survey` has reached.
    """

    def __init__(self, board: Board, goal: Board, settings: Settings) -> None:
        self.search = board, goal, settings
        self._attempt: Attempt | None = None
        self._window: Window | None = None

    @property
    def expanded(self) -> int:
        return self._attempt.at.expanded if self._attempt else 0

    def record(self, after: int, last: int, ends: bool, seconds: float = inf) -> Json | None:
        """The steps from `after` to `last`, which `ends` the search or does not.

        Gives None if that takes longer than `seconds`; ask again, and it carries on.
        """
        deadline = perf_counter() + seconds
        with collector_paused():
            if not self._window or (self._window.after, self._window.last) != (after, last):
                self._window = None
                if not (attempt := self._reach(after, deadline)):
                    return None
                self._window = Window(attempt, last)
            window = self._window
            while window.step < last - ends:
                window.expand()
                if perf_counter() > deadline:
                    return None
            self._window = None
            return window.finish(ends)

    def _reach(self, expanded: int, deadline: float) -> Attempt | None:
        """The search, at its first checkpoint with this many expanded."""
        # A window watches step 0 from the very beginning.
        if self._attempt is None or self.expanded > expanded or expanded == 0:
            self._attempt = None  # Frees its nodes before the next is begun.
            self._attempt = Attempt(*self.search)
        attempt = self._attempt
        while self.expanded < expanded and not attempt.over:
            attempt.resume(min(expanded, self.expanded + _STRIDE))
            if perf_counter() > deadline:
                return None
        while expanded and attempt.at.cut_off:
            attempt.resume(0)
        return attempt

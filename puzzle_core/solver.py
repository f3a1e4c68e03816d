"""Solving a board: all at once with `solve`, or a little at a time with `Run`."""

from collections.abc import Iterator
from math import inf
from time import perf_counter
from typing import Any

from .algorithms import check_size
from .attempt import Attempt, collector_paused
from .board import Board
from .heuristics import STRONGEST_HEURISTIC, is_unproved, make_heuristic
from .notation import BoardLike, SizeLike, parse_puzzle
from .parity import length_is_odd, solvability
from .plan import plan
from .result import Limit, Result, Step
from .settings import AUTO, Settings
from .supplies import Missing

_STRIDE = 256  # Expansions between looks at the clock and the memory.
_BYTES_PER_RECORDED_STEP = 600  # Besides a pointer for each of its tiles.


def solve(
    board: BoardLike,
    goal: BoardLike = "last",
    *,
    size: SizeLike | None = None,
    trace: bool = False,
    **settings: Any,
) -> Result:
    """Solve a board. The other keywords are the fields of `Settings`.

    >>> result = solve("1 0 3 4 5 2 7 8 9 6 11 12 13 10 14 15", algorithm="astar")
    >>> result.moves, result.optimal, result.expanded
    ('DDDRR', True, 5)
    """
    return Run(*parse_puzzle(board, goal, size), Settings(**settings), record=trace).finish()


class Run:
    """A search that can be paused anywhere. How it is sliced never changes what it finds.

    It carries out the stages of a plan, keeps the best solution and lower bound, and enforces
    the limits. `result` is None until it is over.
    """

    current: Attempt  # The one that was at work last.

    def __init__(self, board: Board, goal: Board, settings: Settings, record: bool = False) -> None:
        self.board, self.goal, self.settings = board, goal, settings.checked()
        self.attempts: list[Attempt] = []
        self.seconds = 0.0  # Spent computing; pauses do not count.
        self.result: Result | None = None
        chosen = self.settings
        if chosen.algorithm == AUTO and is_unproved(chosen.heuristic):
            chosen = chosen.using("astar")  # The other searches would hide what the function does.
        named = chosen if chosen.algorithm == AUTO else chosen.using(chosen.algorithm)
        check_size(named.algorithm, named.heuristic, goal)
        self._solvability = solvability(board, goal)
        strongest = make_heuristic(STRONGEST_HEURISTIC, goal)
        self._h = strongest.estimate(board) // strongest.unit
        self._stages = plan(chosen, board.size, self._h)
        self._stage = -1
        self._between_stages = True
        self._deadline = inf if self.settings.time_limit is None else self.settings.time_limit
        self._trace: list[Step] | None = [] if record else None
        if not self._solvability.solvable:
            self._conclude(None)

    def finish(self) -> Result:
        while self.result is None:
            self.advance()
        return self.result

    def advance(self, nodes: float = inf, seconds: float = inf) -> None:
        """Go on for this many expansions or seconds. With `nodes=0`, take exactly one node."""
        target, deadline = self.total_expanded + nodes, self.seconds + seconds
        with collector_paused():
            while self.result is None:
                began = perf_counter()
                self._take(target - self.total_expanded)
                self.seconds += perf_counter() - began
                self._judge()
                if self.total_expanded >= target or self.seconds >= deadline:
                    break

    def steps(self) -> Iterator[Step]:
        """Finish the run, giving each board as it is taken from the frontier."""
        while self.result is None:
            self.advance(nodes=0)
            yield self.current.step()

    def stop(self) -> Result:
        """End now, keeping the best solution so far."""
        return self.result or self._conclude("stopped")

    def resume(self) -> None:
        """Go on after Stop or the time limit, with that much time again."""
        if self.resumable:
            self.result = None
            self._deadline = self.seconds + (self.settings.time_limit or inf)

    def release(self) -> None:
        """End now and free the nodes. That takes a moment, so an answer does not wait for it."""
        self.stop()
        for attempt in self.attempts:
            attempt.abandon()
        self._stages = self._stages[: self._stage + 1]
        self._between_stages = True

    @property
    def resumable(self) -> bool:
        if not self.result or self.result.optimal or self.result.limit not in ("time", "stopped"):
            return False
        return not self._between_stages or self._stage + 1 < len(self._stages)

    @property
    def total_expanded(self) -> int:
        return sum([attempt.at.expanded for attempt in self.attempts])

    @property
    def best(self) -> Attempt | None:
        """The attempt with the shortest solution."""
        solved = [attempt for attempt in self.attempts if attempt.length is not None]
        return min(solved, key=lambda attempt: attempt.length or 0, default=None)

    @property
    def lower_bound(self) -> int:
        bound = max([self._h, *[attempt.lower_bound for attempt in self.attempts]])
        return bound if bound % 2 == length_is_odd(self.board, self.goal) else bound + 1

    def _take(self, nodes: float) -> None:
        """Move to the next checkpoint, which is at most `nodes` expansions on."""
        if self._between_stages:
            try:
                self.current = self._attempt_with(self._stages[self._stage + 1].settings)
            except Missing:
                self._find_any_solution()  # To show during the download.
                raise
            self._stage += 1
            self._between_stages = False
        else:
            attempt = self.current
            expanded = attempt.at.expanded
            nodes = min(
                nodes, _STRIDE - expanded % _STRIDE, self._nodes_left(), self._budget_left()
            )
            attempt.resume(0 if self._trace is not None else expanded + int(nodes))
        if self._trace is not None:
            self._trace.append(self.current.step())

    def _attempt_with(self, settings: Settings) -> Attempt:
        for attempt in self.attempts:
            if attempt.settings == settings:
                return attempt
        self.attempts.append(Attempt(self.board, self.goal, settings))
        return self.attempts[-1]

    def _judge(self) -> None:
        """End the stage or the whole run, if it is time to."""
        attempt, best = self.current, self.best
        later = [stage.settings for stage in self._stages[self._stage + 1 :]]
        # Only counts that every slicing pauses at may end a run, or slicing would change it.
        on_stride = attempt.in_bulk or attempt.at.expanded % _STRIDE == 0
        may_be_proved = attempt.over or (on_stride and best is not attempt)
        proved = best and may_be_proved and best.length == self.lower_bound
        out_of_memory = on_stride and self._memory() > self.settings.memory_bytes

        if proved or (attempt.over and not later):
            self._conclude(None if best else "width")  # Only a beam can end with no solution.
        elif self._nodes_left() <= 0 and not attempt.at.cut_off:
            self._conclude("nodes")
        elif out_of_memory and not later:
            self._conclude("memory")
        else:
            self._between_stages = attempt.over or out_of_memory or self._budget_left() <= 0
            if self._between_stages and attempt.settings not in later:
                attempt.abandon()
            if self.seconds >= self._deadline and not attempt.at.cut_off:
                self._conclude("time")

    def _nodes_left(self) -> float:
        limit = self.settings.node_limit
        return inf if limit is None else limit - self.total_expanded

    def _budget_left(self) -> float:
        return self._stages[self._stage].budget - self.current.at.expanded

    def _memory(self) -> int:
        recorded = len(self._trace or ()) * (_BYTES_PER_RECORDED_STEP + 8 * len(self.board))
        return self.current.memory + recorded

    def _find_any_solution(self) -> None:
        if self.settings.algorithm == AUTO and not self.best:
            self._attempt_with(self.settings.using("constructive"))  # It always has an answer.

    def _conclude(self, limit: Limit | None) -> Result:
        if limit:
            self._find_any_solution()
        self.result = self.so_far(limit)
        return self.result

    def so_far(self, limit: Limit | None = None) -> Result:
        """The result, if the run ended here."""
        attempt = self.best or (self.current if self.attempts else None)
        used = attempt.settings if attempt else self._stages[0].settings
        solvable = self._solvability.solvable
        solution = attempt.at.solution if attempt else None
        moves, frames = attempt.describe(solution) if attempt and solution else (None, [])
        return Result(
            self.board,
            self.goal,
            used.algorithm,
            used.heuristic and str(used.heuristic),  # The name alone, without any function.
            used.weight,
            status="solved" if solution else "limit" if solvable else "unsolvable",
            solvability=self._solvability,
            moves=moves,
            lower_bound=self.lower_bound if solvable else None,
            limit=limit,
            expanded=attempt.at.expanded if attempt else 0,
            generated=attempt.at.generated if attempt else 0,
            frontier=attempt.at.frontier if attempt else 0,
            total_expanded=self.total_expanded,
            seconds=self.seconds,
            width=used.width_in_use,
            unproved_heuristic=is_unproved(used.heuristic),
            settings=used,
            frames=frames,
            trace=self._trace,
        )

"""A whole search at full speed, for its timeline."""

from math import inf

from ..attempt import Attempt, Layer, collector_paused, tidy
from ..board import Board
from ..search import TEXTBOOK_ALGORITHMS
from ..settings import Settings
from ..solver import Run
from .columns import VERSION, Json, columns, moment

MOST_POINTS = 1024  # On the chart. Past that, every other one is dropped.


def watched(settings: Settings) -> Settings:
    """A tree shows one search, a node at a time. In place of any other, it shows A*."""
    checked = settings.checked()
    return checked.using(checked.algorithm if checked.algorithm in TEXTBOOK_ALGORITHMS else "astar")


class Survey:
    """For a board that can be solved."""

    def __init__(self, board: Board, goal: Board, settings: Settings) -> None:
        self.run = Run(board, goal, watched(settings))
        self._gap = 1  # Steps between points.
        self._points: list[tuple[int, int, int, float]] = []
        self._level: float = 0  # That of the node which the next step takes.
        self._advance(0)
        self._note_point()

    @property
    def _attempt(self) -> Attempt:
        return self.run.current

    @collector_paused()
    def advance(self, seconds: float = inf) -> None:
        deadline = self.run.seconds + seconds
        while self.run.result is None and self.run.seconds < deadline:
            # A point has the level of its own step's node, so stop one step short of it first.
            to_point = self._gap - self._attempt.at.expanded % self._gap
            self._level = self._attempt.at.level
            self._advance(max(1, to_point - 1), deadline - self.run.seconds)
            if self._attempt.at.expanded == self._points[-1][0] + self._gap:
                self._note_point()

    def timeline(self) -> Json:
        """As far as the search has got."""
        attempt, result = self._attempt, self.run.result
        settings, expanded = attempt.settings, attempt.at.expanded
        points = self._points
        if result:
            points = [*points, self._point(expanded + 1, attempt.at.level, final=True)]
        reached = [count for _, count in attempt.at.solution or () if count is not None]
        return {
            "version": VERSION,
            "board": str(self.run.board),
            "goal": str(self.run.goal),
            "algorithm": settings.algorithm,
            "heuristic": settings.heuristic,
            "weight": settings.weight,
            "tie_break": settings.tie_break,
            "move_order": settings.move_order,
            "family": attempt.algorithm.family,
            "steps": expanded + bool(result),
            "expanded": expanded,
            "generated": attempt.at.generated,
            "gap": self._gap,
            "chart": columns(("step", "expanded", "frontier", "level"), points),
            "layers": self._layers(),
            "solution": sorted(count + 1 for count in reached) if result else [],
            "result": result and result.as_dict(),
        }

    def _layers(self) -> list[Json]:
        at, layers = self._attempt.at, self._attempt.layers
        ends = [*layers[1:], Layer(0, at.expanded, at.generated)]
        return [
            {
                "level": layer.level,
                "step": layer.expanded + 1,
                "expanded": end.expanded - layer.expanded,
                "generated": end.generated - layer.generated,
            }
            for layer, end in zip(layers, ends, strict=False)
        ]

    def _advance(self, nodes: int, seconds: float = inf) -> None:
        self.run.advance(nodes, seconds)
        while self.run.result is None and self._attempt.at.cut_off:
            self.run.advance(0)

    def _note_point(self) -> None:
        step = self._attempt.at.expanded
        self._points.append(self._point(step, self._level if step else self._attempt.at.level))
        if len(self._points) > MOST_POINTS:
            del self._points[1::2]
            self._gap *= 2

    def _point(self, step: int, level: float, final: bool = False) -> tuple[int, int, int, float]:
        now = moment(self._attempt, final)
        return step, now.expanded, now.frontier, tidy(level / self._attempt.puzzle.unit)

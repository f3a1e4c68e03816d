"""The Search view's requests."""

from ..board import Board
from ..census import Exhaustion
from ..heuristics import check_heuristic_name, heuristic_parts, make_heuristic
from ..notation import parse_puzzle
from ..recording import Replay, Survey, watched
from ..result import Result
from ..settings import AUTO, Settings
from ..solver import Run
from .solving import SLICE_SECONDS, Json, describe_result

_SECONDS_TO_SOLVE = 3  # For the replay of a board that has not been run.


class Watching:
    """There is at most one of each kind of search, so a forgotten one cannot hold memory."""

    _survey: Survey | None = None
    _replay: Replay | None = None
    _exhaustion: Exhaustion | None = None
    _surveyed: Result | None = None  # How the last survey ended.

    def begin_survey(self, board: str, goal: str, settings: Json) -> Json:
        self.forget()
        self._survey = Survey(*parse_puzzle(board, goal), Settings(**settings))
        return self.survey()

    def survey(self, stop: bool = False) -> Json:
        """Go on for a slice of time, or stop. Gives the timeline so far."""
        if self._survey is None:
            raise LookupError("no survey has been begun")
        if stop:
            self._survey.run.stop()
        self._survey.advance(SLICE_SECONDS)
        timeline = self._survey.timeline()
        if self._survey.run.result:
            self._surveyed = self._survey.run.result
            self._survey = None  # A replay will need the memory.
        return timeline

    def record(
        self, board: str, goal: str, settings: Json, after: int, last: int, ends: bool
    ) -> Json:
        """Work on a window of steps for a slice of time. Ask again until it has a recording."""
        search = *parse_puzzle(board, goal), watched(Settings(**settings))
        if self._replay is None or self._replay.search != search:
            self._replay = Replay(*search)
        recording = self._replay.record(after, last, ends, SLICE_SECONDS)
        return {"recording": recording, "reached": self._replay.expanded}

    def exhaust(self, board: str, goal: str) -> Json:
        """Visit more of what a board can reach. Ask again until it is done."""
        boards = parse_puzzle(board, goal)
        search = self._exhaustion
        if search is None or search.done or search.boards != boards:
            search = self._exhaustion = Exhaustion(*boards)
        search.advance(SLICE_SECONDS)
        return {"counts": search.counts, "goalDepth": search.goal_depth, "done": search.done}

    def export(
        self, board: str, goal: str, settings: Json, result: Json | None, link: dict[str, str]
    ) -> str:
        """A replay's data, packed. The page gives the result if it has one."""
        from ..export import packed_replay
        from .replays import describe_replay

        chosen = Settings(**settings).checked()
        if result is None:
            found = self._solve(*parse_puzzle(board, goal), chosen)
            result, chosen = describe_result(found), found.settings
        return packed_replay(describe_replay(result, chosen, link))

    def _solve(self, board: Board, goal: Board, settings: Settings) -> Result:
        known = self._surveyed
        same = known and (known.board, known.goal) == (board, goal)
        if known and same and settings.algorithm != AUTO and known.settings == watched(settings):
            return known
        run = Run(board, goal, settings)
        run.advance(seconds=_SECONDS_TO_SOLVE)
        return run.stop()

    def forget(self) -> None:
        self._survey = self._replay = self._exhaustion = None

    def explain(self, board: str, goal: str, heuristic: str) -> Json:
        """Why a board's h is what it is."""
        (tiles, target), name = parse_puzzle(board, goal), check_heuristic_name(heuristic)
        shares, conflicts, groups = make_heuristic(name, target).breakdown(tiles)
        parts = {part: make_heuristic(part, target) for part in heuristic_parts(name)}
        return {
            "shares": dict(zip(tiles, shares, strict=True)),
            "conflicts": [conflict._asdict() for conflict in conflicts],
            "groups": [group._asdict() for group in groups],
            "parts": {part: each.estimate(tiles) / each.unit for part, each in parts.items()},
        }

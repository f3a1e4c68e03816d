"""The requests of the Compare view. The page shares a table's cells among several workers."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

from ..errors import InputError, check_whole_number
from ..experiments.cells import Measurement, Task
from ..experiments.design import Row, configuration, generated_rows, listed_rows, parse_depths
from ..experiments.engines import choose_engines, easiest_first
from ..experiments.presets import preset
from ..notation import parse_batch, parse_board, parse_puzzle
from ..settings import Settings
from .solving import SLICE_SECONDS, Json

MOST_SEARCHES = 10_000  # In one table. More would make the page sluggish.


class Comparing:
    _dealing: Iterator[Row] | None = None
    _measurement: Measurement | None = None
    _race: Iterator[Json] | None = None

    def preset(self, name: str) -> Json:
        return preset(name)

    def list_rows(self, text: str, goal: str) -> Json:
        """The boards that can be read, and why the first of the others cannot."""
        boards, refusals = parse_batch(text)
        return {
            "rows": [row.as_dict() for row in listed_rows(boards, goal)],
            "refusal": refusals[0].as_dict() if refusals else None,
        }

    def begin_dealing(self, depths: str, count: Any, seed: str, goal: str, size: str) -> int:
        """Begin to generate boards. Gives the most that there will be."""
        most = len(parse_depths(depths)) * check_whole_number("count", count, 1, 100)
        self._dealing = generated_rows(depths, count, seed, goal, size)
        return most

    def deal(self) -> list[Json]:
        """The boards of a slice of time, or none once they have all been given."""
        rows, deadline = [], perf_counter() + SLICE_SECONDS
        for row in self._dealing or ():
            rows.append(row.as_dict())
            if perf_counter() > deadline:
                break
        return rows

    def design(self, rows: list[Json], configurations: list[Json], engine: str) -> Json:
        """The columns, and the cells' places in the order to fill them."""
        if (count := len(rows) * len(configurations)) > MOST_SEARCHES:
            raise InputError("too_many_searches", count=count, limit=MOST_SEARCHES)
        if not count:
            raise InputError("no_configuration" if rows else "no_board")
        starts = [
            Row(row["name"], parse_board(row["board"]), parse_board(row["goal"]), row["depth"])
            for row in rows
        ]
        columns = choose_engines(starts, list(map(configuration, configurations)), engine)
        return {
            "columns": [column.as_dict() for column in columns],
            "places": easiest_first(starts, columns),
        }

    def begin_cell(self, place: list[int], label: str, board: str, goal: str, used: Json) -> Json:
        self.drop_comparison()
        boards = parse_puzzle(board, goal)
        self._measurement = Measurement(Task(place[0], place[1], label, *boards, Settings(**used)))
        return self.measure()

    def measure(self) -> Json:
        """Go on for a slice of time. Gives the cell, or how far it has got."""
        if self._measurement is None:
            raise LookupError("no cell has been begun")
        run = self._measurement.run
        run.advance(seconds=SLICE_SECONDS)
        if run.result is None:
            return {"expanded": run.total_expanded, "megabytes": run.current.memory / 1e6}
        cell, self._measurement = self._measurement.finish(), None
        return {"cell": cell.as_dict()}

    def summarize(self, sheet: Json) -> Json:
        from ..experiments.summary import summarize

        return summarize(sheet)

    def tabulate(self, sheet: Json, format: str, words: dict[str, str]) -> str:
        from ..experiments.tables import export

        return export(sheet, format, words)

    def begin_race(self, board: str, goal: str, configurations: list[Json]) -> None:
        from ..experiments.race import race

        self.drop_comparison()
        lanes = list(map(configuration, configurations))
        self._race = race(*parse_puzzle(board, goal), lanes, SLICE_SECONDS)

    def race(self) -> Json | None:
        """News of one lane, until there is no more."""
        return next(self._race, None) if self._race else None

    def drop_comparison(self) -> None:
        self._measurement = self._race = None

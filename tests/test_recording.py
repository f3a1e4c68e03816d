"""A recording, read as a view reads it, says what the search really did."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_core import Run, Settings, parse_board, shuffle, solve
from puzzle_core.notation import parse_goal
from puzzle_core.recording import Replay, Survey, queues, survey, trails, watched
from puzzle_core.search import TEXTBOOK_ALGORITHMS

from . import oracle, strategies

NILSSON = parse_board("2 8 3/1 6 4/7 0 5"), parse_board("1 2 3/8 0 4/7 6 5")
KEPT = "new", "cheaper", "reopened"


class Reader:
    """One window of a search."""

    def __init__(self, recording):
        recording = json.loads(json.dumps(recording))
        self.after, self.orders, self.solution = map(recording.get, ("after", "orders", "solution"))
        self.steps, self.nodes = rows(recording["steps"]), rows(recording["nodes"])
        for node in self.nodes:
            if node["parent"] is None:
                node["board"] = parse_board(node["board"])
            else:
                node["board"] = self.nodes[node["parent"]]["board"].slide(node["move"])
                assert node["board"].blank == node["blank"]

    def taken(self, step):
        index = self.steps[step - self.after]["node"]
        return None if index is None else self.nodes[index]

    def born(self, step):
        return [node for node in self.nodes if node["born"] == step]

    def waiting(self, step, side=0):
        return [
            node
            for node in map(self.nodes.__getitem__, self.orders[side])
            if (node["born"] or 0) <= step < (node["taken"] or node["replaced"] or step + 1)
        ]

    def seen(self, step, listed):
        """All that a view shows of a step, but for the rest of the tree."""
        facts = "board", "g", "h", "f", "side", "taken"
        taken = self.taken(step) or {}
        born = [[node[name] for name in (*facts[:5], "fate", "rival")] for node in self.born(step)]
        fronts = [
            [(node["board"], node["g"]) for node in self.waiting(step, side)[:listed]]
            for side in range(len(self.orders))
        ]
        counters = self.steps[step - self.after] | {"node": None}
        return [taken.get(name) for name in (*facts, "born", "later")], born, fronts, counters


def rows(columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def timeline_of(pair, settings):
    whole = Survey(*pair, settings)
    whole.advance()
    return whole.timeline()


def recorded(pair, settings):
    timeline = timeline_of(pair, settings)
    return timeline, Reader(Replay(*pair, watched(settings)).record(0, timeline["steps"], True))


def to_last(board):
    return board, parse_goal("last", board.size)


def test_nilssons_figure():
    settings = Settings("astar", "hamming", tie_break="fifo", move_order="LURD")
    timeline, reader = recorded(NILSSON, settings)
    assert [reader.taken(step)["f"] for step in range(1, 8)] == [4, 4, 5, 5, 5, 5, 5]
    assert [node["f"] for node in reader.nodes] == [4, 6, 4, 6, 5, 5, 6, 6, 7, 5, 7, 5, 5, 7]
    assert [node["f"] for node in reader.waiting(2)] == [5, 5, 6, 6, 6]
    assert "".join(reader.nodes[index]["move"] for index in reader.solution) == "UULDR"
    assert timeline["solution"] == [1, 2, 4, 5, 6, 7]
    assert timeline["layers"] == [
        {"level": 4, "step": 1, "expanded": 2, "generated": 6},
        {"level": 5, "step": 3, "expanded": 4, "generated": 7},
    ]


def test_auto_is_watched_as_astar_with_manhattan():
    timeline = timeline_of(NILSSON, Settings())
    assert [timeline[key] for key in ("algorithm", "heuristic")] == ["astar", "manhattan"]
    assert (timeline["expanded"], timeline["generated"]) == (5, 11)


@pytest.mark.parametrize("algorithm", TEXTBOOK_ALGORITHMS)
@given(strategies.solvable_pair, strategies.options, st.sampled_from([1, 3]), st.integers(0, 150))
def test_a_recording_agrees_with_the_plain_run(algorithm, pair, options, weight, limit):
    settings = Settings(algorithm, weight=weight, node_limit=limit, **options)
    result = Run(*pair, settings, record=True).finish()
    timeline, reader = recorded(pair, settings)
    assert timeline["result"] | {"seconds": 0, "trace": 0} == result.as_dict() | {
        "seconds": 0,
        "trace": 0,
    }

    # The last board that the trace gives with k expanded is the one that is expanded next.
    trace = {step.expanded: step for step in result.trace}
    for step in range(1, result.expanded + 1):
        taken = reader.taken(step)
        assert tuple(taken[name] for name in ("board", "g", "h", "f")) == trace[step - 1][:4]
        assert (taken["taken"], taken["side"]) == (step, trace[step - 1].backward)
    children = [node["born"] for node in reader.nodes if node["parent"] is not None]
    for step, counters in enumerate(reader.steps):
        assert counters["generated"] == sum(born <= step for born in children)
    end = reader.steps[-1]
    assert (end["expanded"], end["generated"]) == (result.expanded, result.generated)
    assert (end["frontier"], end["best"]) == (result.frontier, result.length)
    assert {reader.nodes[index]["board"] for index in reader.solution} == set(result.boards)

    for point in rows(timeline["chart"]):
        counters = reader.steps[point["step"]]
        assert (point["expanded"], point["frontier"]) == (
            counters["expanded"],
            counters["frontier"],
        )


@pytest.mark.parametrize("algorithm", ["astar", "greedy", "bfs", "bidirectional"])
@given(st.integers(0, 999), strategies.options, st.sampled_from([1, 3]))
def test_the_frontier_is_listed_whole_and_its_head_is_taken_next(algorithm, seed, options, weight):
    pair = to_last(shuffle("3x3", seed=seed)[0])
    _, reader = recorded(pair, Settings(algorithm, weight=weight, node_limit=120, **options))
    for step, counters in enumerate(reader.steps[:-1]):
        sides = [reader.waiting(step, side) for side in range(len(reader.orders))]
        assert sum(map(len, sides)) == counters["frontier"]
        for side in sides:
            assert all(first["level"] <= then["level"] for first, then in pairwise(side))
        if following := reader.taken(step + 1):
            assert sides[following["side"]][0] is following


def test_fates_follow_from_the_cheapest_way_to_each_state():
    pair = to_last(parse_board("8 6 7/2 5 4/3 0 1"))
    _, reader = recorded(pair, Settings("astar", weight=3))
    cheapest, fates = {}, set()
    for node in reader.nodes:
        known = cheapest.get(node["board"])
        if known is None:
            fate = "new"
        elif known["g"] <= node["g"]:
            fate = "duplicate"
        else:
            fate = "reopened" if known["taken"] else "cheaper"
            assert known["replaced"] == (None if known["taken"] else node["born"])
        assert (node["fate"], node["rival"]) == (fate, known and known["g"])
        fates.add(fate)
        if fate in KEPT:
            cheapest[node["board"]] = node
    assert fates == {*KEPT, "duplicate"}


@pytest.mark.parametrize("algorithm", ["idastar", "iddfs"])
def test_deepening_cuts_off_exactly_what_is_past_each_threshold(algorithm):
    timeline, reader = recorded(
        to_last(parse_board("2 3 0/1 4 5/7 8 6" if algorithm == "iddfs" else "3 5 6/1 4 8/0 7 2")),
        Settings(algorithm),
    )
    roots = [node["level"] for node in reader.nodes if node["parent"] is None]
    assert roots == [layer["level"] for layer in timeline["layers"]]
    assert len(roots) > 2
    for node in reader.nodes:
        if node is not reader.taken(timeline["steps"]):
            assert (node["fate"] == "cut") == (node["f"] + (algorithm == "iddfs") > node["level"])
    for layer in timeline["layers"]:
        within = [node for node in reader.nodes if node["level"] == layer["level"]]
        assert layer["generated"] == len(within) - 1


@pytest.mark.parametrize("algorithm", TEXTBOOK_ALGORITHMS)
@given(st.integers(0, 999), strategies.options, st.sampled_from([1, 3]), st.data())
def test_any_window_shows_what_the_whole_recording_does(algorithm, seed, options, weight, data):
    pair = to_last(shuffle(("3x3", "2x4", "2x3")[seed % 3], seed=seed)[0])
    settings = watched(Settings(algorithm, weight=weight, node_limit=300, **options))
    timeline, whole = recorded(pair, settings)
    replay = Replay(*pair, settings)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(queues, "MOST_LISTED", 4)
        for _ in range(3):  # In any order, so that the replay also goes back.
            after = data.draw(st.integers(0, timeline["steps"] - 1))
            last = min(after + 25, timeline["steps"])
            window = Reader(replay.record(after, last, last == timeline["steps"]))
            for step in range(after + 1, last + 1):
                seen, expected = window.seen(step, 4), whole.seen(step, 4)
                if seen[0][6] is None:  # When a node was born may have been forgotten.
                    expected[0][6] = None
                assert seen == expected


@pytest.mark.parametrize(("algorithm", "module"), [("dfs", trails), ("greedy", queues)])
def test_a_deep_node_comes_with_only_its_nearest_ancestors(algorithm, module, monkeypatch):
    pair = to_last(shuffle("4x4", seed=1)[0])
    settings = watched(Settings(algorithm, node_limit=400))
    _, whole = recorded(pair, settings)
    monkeypatch.setattr(module, "MOST_ANCESTORS", 5)
    window = Reader(Replay(*pair, settings).record(300, 320, False))
    assert window.nodes[0]["g"] == whole.taken(301)["g"] - (5 if algorithm == "dfs" else 4)
    assert [window.seen(step, 9) for step in range(301, 321)] == [
        whole.seen(step, 9) for step in range(301, 321)
    ]


def test_a_replay_in_slices_gives_the_same_window():
    search = *to_last(parse_board("8 6 7/2 5 4/3 0 1")), watched(Settings())
    replay, slices = Replay(*search), 1
    while (window := replay.record(5000, 5500, False, seconds=0)) is None:
        slices += 1
    assert slices > 500
    assert window == Replay(*search).record(5000, 5500, False)


@pytest.mark.parametrize("algorithm", ["astar", "idastar", "iddfs", "bfs", "bidirectional"])
def test_a_thinned_chart_keeps_exact_points_and_every_layer(algorithm, monkeypatch):
    pair = to_last(parse_board("8 6 7/2 5 4/3 0 1"))
    settings = Settings(algorithm, "hamming", node_limit=1000)
    monkeypatch.setattr(survey, "MOST_POINTS", 16)
    timeline, reader = recorded(pair, settings)
    points = rows(timeline["chart"])
    assert [point["step"] for point in points] == [*range(0, 1000, 64), 1001]
    for point in points[1:]:
        assert point["frontier"] == reader.steps[point["step"]]["frontier"]
        assert point["level"] == reader.taken(point["step"])["level"]
    first_at = {reader.taken(step)["level"]: step for step in range(1001, 0, -1)}
    layers = [layer for layer in timeline["layers"] if layer["level"]]
    assert len(layers) > 3
    assert {layer["level"]: layer["step"] for layer in layers} == {
        level: step for level, step in first_at.items() if level
    }


def test_the_solutions_steps_take_its_boards():
    pair = to_last(parse_board("3 5 6/1 4 8/0 7 2"))
    timeline, reader = recorded(pair, Settings("idastar"))
    boards = [reader.taken(step)["board"] for step in timeline["solution"]]
    assert boards == solve(*pair, algorithm="idastar").boards
    assert len(boards) == oracle.distance(*pair) + 1

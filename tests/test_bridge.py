import inspect
import json
from annotationlib import Format
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_core import Settings, parse_board, solve
from puzzle_core.board import blank_last
from puzzle_core.bridge import PARTS, handle, part

from . import oracle


def ask(name, /, **values):
    return json.loads(handle(json.dumps({"ask": name, **values})), parse_constant=pytest.fail)


def test_a_run_pulled_in_slices_gives_the_librarys_result():
    board, goal = "7 2 4/5 0 6/8 3 1", "0 1 2/3 4 5/6 7 8"
    reply = ask("start", board=board, goal=goal, settings={"algorithm": "astar"}, nodes=0)["value"]
    assert (reply["progress"]["board"], reply["progress"]["h"]) == (board, 18)
    while "progress" in reply:
        reply = ask("advance", nodes=100)["value"]
    expected = solve(board, goal, algorithm="astar")
    assert (reply["result"]["moves"], reply["result"]["expanded"]) == (expected.moves, 1480)
    assert reply["result"]["frames"]["blank"] == [frame.blank for frame in expected.boards]


def test_the_size_in_use_settles_a_flat_rectangle():
    assert ask("read", text="4 1 2 5 0 3", size="3x2")["value"]["boards"] == ["4 1/2 5/0 3"]
    assert ask("read", text="4 1 2 5 0 3", size="4x4")["error"]["code"] == "ambiguous_shape"


def test_a_refusal_carries_its_code_and_values():
    error = ask("examine", board="1 1/2 0", goal="last")["error"]
    assert (error["code"], error["values"]) == ("repeated_tile", {"tile": 1, "missing": 3})


@pytest.mark.parametrize("name", vars(Settings()))
def test_the_refusal_of_any_setting_is_strict_json(name):
    assert "'?'" in ask("check", settings={name: "?"})["error"]["message"]


@pytest.mark.parametrize("request_text", ["", "[]", "{}", '{"ask": "__init__"}', '{"ask": "swap"}'])
def test_a_malformed_request_is_answered_and_not_raised(request_text):
    assert json.loads(handle(request_text))["error"]["code"] == "fault"


@pytest.mark.parametrize("board", ["1 2 3/4 5 6/8 7 0", "1 2 3/4 0 5/8 7 6", "1 2 3/4 0 5/7 8 6"])
def test_exhaustion_visits_half_of_all_boards_and_really_looks_for_the_goal(board):
    goal = "1 2 3/4 5 6/7 8 0"
    while not (reply := ask("exhaust", board=board, goal=goal)["value"])["done"]:
        pass
    distances = oracle.distances(parse_board(board))
    assert sum(reply["counts"]) == 181_440
    assert dict(enumerate(reply["counts"])) == Counter(distances.values())
    assert reply["goalDepth"] == distances.get(tuple(parse_board(goal)))


def test_each_shorter_solution_is_sent_and_a_stopped_run_can_go_on():
    board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"
    reply = ask("start", board=board, goal=str(blank_last(4, 4)), settings={}, nodes=0)
    lengths = []
    while len(lengths) < 2:
        reply = ask("advance", nodes=0)["value"]
        lengths += [reply["best"]["length"]] if "best" in reply else []
    assert lengths[0] > lengths[1] == reply["progress"]["best"] > reply["progress"]["lower_bound"]
    stopped = ask("stop")["value"]["result"]
    assert (stopped["length"], stopped["resumable"]) == (lengths[1], True)
    assert ask("resume")["value"]["progress"]["expanded"] > stopped["total_expanded"]
    ask("release")
    assert ask("resume")["value"]["result"]["resumable"] is False


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(st.text(max_size=3), parts),
    max_leaves=4,
)
TYPED = st.text(max_size=8) | st.sampled_from(["", "0", "2", "-1", "1e999", "nan", "9" * 5000])
WORDS = TYPED | st.sampled_from(["astar", "dfs", "beam", "hamming", "max(zero,zero)", "lab", "R2"])
BOARDS = st.sampled_from(["1 2 3/4 0 5", "1 2 3/4 5 0", "1 2/0 3"]) | TYPED
SETTINGS = st.dictionaries(st.sampled_from(list(vars(Settings()))), WORDS, max_size=2)
FROM_A_USER = dict.fromkeys(["board", "goal"], BOARDS) | {
    **dict.fromkeys(["name", "heuristic", "depth", "depths", "count", "seed"], WORDS),
    "text": BOARDS | WORDS,
    "size": TYPED | st.just("2x3"),
    "settings": SETTINGS,
    "configurations": st.lists(SETTINGS, max_size=3),
    "convention": st.sampled_from(["blank", "tile"]),
}
REQUESTS = {
    name: list(inspect.signature(method, annotation_format=Format.STRING).parameters)
    for each in PARTS
    for name, method in inspect.getmembers(part(each), inspect.ismethod)
    if not name.startswith("_")
}


@pytest.mark.parametrize(
    "name", [name for name, takes in REQUESTS.items() if {"board", "goal"} <= set(takes)]
)
def test_a_goal_of_another_size_is_refused_by_name(name):
    values = {"board": "1 2 3/4 0 5", "goal": "1 2/0 3", "heuristic": "manhattan", "place": [0, 0]}
    values |= {"settings": {}, "text": "1 2 3/4 0 5", "configurations": [{}]}
    reply = ask(name, **{each: values.get(each) for each in REQUESTS[name]})
    assert reply["error"]["code"] == "goal_mismatch"


@settings(max_examples=400)
@given(st.sampled_from(list(REQUESTS)), st.data())
def test_any_request_gets_a_value_or_an_error(name, data):
    values = {each: data.draw(JUNK | FROM_A_USER.get(each, JUNK)) for each in REQUESTS[name]}
    reply = json.loads(handle(json.dumps({"ask": name, **values})), parse_constant=pytest.fail)
    assert list(reply) in (["value"], ["error"])


@pytest.mark.parametrize(
    "name",
    [
        "examine",
        "read",
        "shuffle",
        "hint",
        "check",
        "start",
        "begin_survey",
        "explain",
        "preset",
        "list_rows",
        "begin_dealing",
        "begin_race",
        "check_moves",
        "check_order",
    ],
)
@given(st.data())
def test_what_a_user_can_type_is_never_a_fault(name, data):
    typed = [each for each in REQUESTS[name] if each in FROM_A_USER]
    reply = ask(name, **{each: data.draw(FROM_A_USER[each]) for each in typed})
    assert "value" in reply or reply["error"]["code"] != "fault"

from hypothesis import strategies as st

from puzzle_core import Board
from puzzle_core.heuristics import HEURISTICS

from . import oracle

any_size = st.tuples(st.integers(2, 10), st.integers(2, 10))
modest_size = st.tuples(st.integers(2, 5), st.integers(2, 5))
tiny_size = st.sampled_from([(2, 2), (2, 3), (3, 2)])

LOOKUPS = ["pdb", "walking-distance"]  # These take small boards only.
FOR_ANY_SIZE = [name for name in HEURISTICS if name not in LOOKUPS]
heuristics = st.sampled_from([*FOR_ANY_SIZE, "max(euclidean,hamming)", "max(zero,linear-conflict)"])
options = st.fixed_dictionaries(
    {
        "heuristic": heuristics,
        "tie_break": st.sampled_from(["low-h", "fifo", "lifo"]),
        "move_order": st.permutations("UDLR").map("".join),
    }
)


def boards(size):
    return st.permutations(range(size[0] * size[1])).map(lambda tiles: Board(tiles, *size))


def any_pair(sizes):
    """A start and a goal, which half the time cannot reach each other."""
    return sizes.flatmap(lambda size: st.tuples(boards(size), boards(size)))


@st.composite
def near_pair(draw, sizes=modest_size, most_moves=10):
    """A start that is a short walk from a random goal."""
    goal = draw(sizes.flatmap(boards))
    path = [tuple(goal)]
    for _ in range(draw(st.integers(0, most_moves))):
        onward = [oracle.moved(path[-1], goal.columns, move) for move in "UDLR"]
        path.append(draw(st.sampled_from([t for t in onward if t and t not in path[-2:]])))
    return Board(path[-1], *goal.size), goal


solvable_pair = near_pair() | near_pair(tiny_size, 30)

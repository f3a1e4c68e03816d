"""The sliding puzzle as a search problem. The speed lives here, so the algorithms stay plain."""

from functools import lru_cache

from .board import Board, neighbours
from .heuristics import make_heuristic
from .heuristics.base import Heuristic, Revision, Tiles
from .search.problem import STATE, Node, Waypoint

# What sliding one particular tile does: (added to the state, added to h, or h's revision).
Effect = tuple[int, int, Revision | None]

# One move from one cell, worked out ahead: (where the sliding tile sits in the state, the effect
# for each tile that might be there, the slides that may follow, the move's letter).
Slide = tuple[int, list[Effect], list["Slide"], str]


class Puzzle:
    """Getting from `start` to `goal`. States are packed boards, and actions are `Slide`s."""

    def __init__(self, start: Board, goal: Board, heuristic: str, move_order: str = "UDLR") -> None:
        self.start, self.target, self.heuristic = start, goal, heuristic
        self._move_order = move_order
        self._estimator = estimator = make_heuristic(heuristic, goal)
        self.packing = estimator.packing
        self.unit = estimator.unit
        self.goal = self.packing.pack(goal)
        self._tile_mask = self.packing.tile_mask
        entry: Slide = (0, [], _slides(estimator, move_order)[start.blank], "")
        self.root: Node = (self.packing.pack(start), 0, estimator.estimate(start), None, entry)

    def expand(self, node: Node) -> list[Node]:
        state, g, h, _, (_, _, following, _) = node
        g += self.unit
        children = []
        for slide in following:
            shift, effects, _, _ = slide
            tile = state >> shift & self._tile_mask
            state_change, h_change, revise = effects[tile]
            child = state + state_change
            child_h = h + h_change if revise is None else revise(h, state, child)
            children.append((child, g, child_h, state, slide))
        return children

    def reversed(self) -> Puzzle:
        return Puzzle(self.target, self.start, self.heuristic, self._move_order)

    def node(self, tiles: Tiles, g: int) -> Node:
        """A node to look at, which cannot be expanded."""
        return self.packing.pack(tiles), g * self.unit, self._estimator.estimate(tiles), None, None

    def path(self, moves: str) -> list[Waypoint]:
        """The states that some moves lead through. No move may undo the last."""
        state, _, _, _, (_, _, following, _) = self.root
        path = [Waypoint(state, None)]
        for move in moves:
            shift, effects, following, _ = next(each for each in following if each[3] == move)
            state += effects[state >> shift & self._tile_mask][0]
            path.append(Waypoint(state, None))
        return path

    def retrace(self, path: list[Waypoint]) -> list[Node]:
        """The nodes along a solution, with g and h as seen from the start."""
        nodes = [self.root]
        for state, _ in path[1:]:
            parent, g, h, _, (_, _, following, _) = nodes[-1]
            taken = [slide for slide in following if not state >> slide[0] & self._tile_mask]
            nodes += self.expand((parent, g, h, None, (0, [], taken, "")))
        return nodes

    def board(self, node: Node) -> Board:
        return Board(self.packing.unpack(node[STATE]), *self.start.size)

    @staticmethod
    def move(node: Node) -> str:
        """The move that made a node; nothing for the root."""
        slide: Slide = node[4]
        return slide[3]

    def blank(self, node: Node) -> int:
        """The cell that the blank went to, for a node that is not the root."""
        slide: Slide = node[4]
        return self.packing.shifts.index(slide[0])


@lru_cache(maxsize=4)
def _slides(heuristic: Heuristic, move_order: str) -> list[list[Slide]]:
    """For each cell that the blank may be in, its slides in the order they are tried."""
    shifts = heuristic.packing.shifts

    def effect(tile: int, source: int, target: int) -> Effect:
        state_change = (tile << shifts[target]) - (tile << shifts[source])
        change = heuristic.change(tile, source, target)
        return (
            (state_change, change, None) if isinstance(change, int) else (state_change, 0, change)
        )

    def slide(move: str, blank: int, cell: int) -> Slide:
        return shifts[cell], [effect(tile, cell, blank) for tile in range(len(shifts))], [], move

    slides = [
        {moves[move]: slide(move, blank, moves[move]) for move in move_order if move in moves}
        for blank, moves in enumerate(neighbours(heuristic.goal.size))
    ]
    for blank, by_cell in enumerate(slides):
        for cell, (_, _, following, _) in by_cell.items():
            following += [onward for to, onward in slides[cell].items() if to != blank]
    return [list(by_cell.values()) for by_cell in slides]

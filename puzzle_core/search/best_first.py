"""Best-first search. A*, weighted A*, greedy and breadth-first differ only in their priority."""

from math import gcd

from .frontier import Frontier, Queue
from .problem import STATE, Checkpoint, G, H, Node, Options, Problem, Search, State, path_to


def best_first(
    problem: Problem, g_weight: int, h_weight: int, tie_break: str, *, reopen: bool = True
) -> Search:
    """Always expand the node with the lowest `g_weight * g + h_weight * h`."""

    def priority(node: Node) -> int:
        return g_weight * node[G] + h_weight * node[H]

    node, goal, expand = problem.root, problem.goal, problem.expand
    frontier = Frontier(tie_break)
    frontier.add(priority(node), node)
    reached = {node[STATE]: node}  # The cheapest node found for each state.
    closed: dict[State, int] = {}  # The states taken, each with the count expanded before it.
    expanded = generated = pause_at = highest_f = below = peak = 0

    def checkpoint(node: Node, expanded: int, generated: int) -> Checkpoint:
        # With reopening, some node of a shortest path is always waiting, and its priority is at
        # most the larger weight times the cost of that path. This node's is no higher.
        bound = priority(node) / max(g_weight, h_weight) if reopen else 0
        waiting, stored = len(reached) - len(closed), len(reached) + frontier.overhead
        queue = Queue(problem, node, frontier, reached, closed, priority, g_weight or h_weight)
        level = priority(node) / queue.scale
        counts = expanded, generated, waiting, stored
        return Checkpoint(node, *counts, bound, level, (queue,), peak=peak, below=below)

    for f, node in frontier:
        state = node[STATE]
        if state in closed:
            continue  # A stale entry: a cheaper node for this state came first.
        if (waiting := len(reached) - len(closed)) > peak:
            peak = waiting
        if f > highest_f:
            highest_f, below, pause_at = f, expanded, 0  # A new f layer begins with a checkpoint.
        closed[state] = expanded
        if state == goal:
            solution = path_to(goal, reached, closed)
            return checkpoint(node, expanded, generated)._replace(solution=solution)
        if expanded >= pause_at:
            pause_at = yield checkpoint(node, expanded, generated)

        expanded += 1
        for child in expand(node):
            generated += 1
            successor, g, h, _, _ = child
            if successor in reached:
                if not reopen or g >= reached[successor][G]:
                    continue
                closed.pop(successor, None)  # A cheaper path reopens it.
            reached[successor] = child
            frontier.add(g_weight * g + h_weight * h, child)  # `priority`, less the call.

    return checkpoint(node, expanded, generated)


def astar(problem: Problem, options: Options) -> Search:
    """Lowest f = g + weight * h first. A solution costs at most `weight` times the best."""
    # Priorities are whole numbers, so that equal ones really tie. Small ones are the quickest.
    thousandths = round(1000 * options.weight)
    common = gcd(1000, thousandths)
    return best_first(problem, 1000 // common, thousandths // common, options.tie_break)


def greedy(problem: Problem, options: Options) -> Search:
    """Lowest h first, and no state twice. Quick, but the solution may be long."""
    return best_first(problem, 0, 1, options.tie_break, reopen=False)


def breadth_first(problem: Problem, options: Options) -> Search:
    """Lowest g first."""
    return best_first(problem, 1, 0, options.tie_break)

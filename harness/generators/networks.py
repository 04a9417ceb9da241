"""Lists of edges that have a direction or a cost."""

from itertools import permutations

from harness.generators.graphs import random_tree, with_more_edges
from harness.shapes.dice import Dice
from harness.shapes.edges import Edges
from harness.shapes.graphs import reachable


def has_no_repeats(edges: Edges) -> bool:
    """Returns whether there is no self-loop, and no two edges have the same start and end."""
    return len({(a, b) for a, b, *_ in edges if a != b}) == len(edges)


def is_connected(count: int, edges: Edges) -> bool:
    """Returns whether two-way edges, with or without costs, join `count` nodes into one piece."""
    neighbours: dict[int, list[int]] = {}
    for a, b, *_ in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    start = edges[0][0] if edges else 0
    return len(reachable(start, lambda node: neighbours.get(node, ()))) == count


def acyclic(dice: Dice, count: int) -> Edges:
    """Returns chains with short cuts, perhaps in pieces. Each edge leads to a higher node."""
    edges = [edge for edge in random_tree(dice, range(count)) if dice.chance(0.85)]
    return with_more_edges(dice, edges, range(count), dice.choice((0, 1, count // 2, count)))


def braid(count: int) -> Edges:
    """Each node leads to the next two, so the routes multiply."""
    return [[a, a + gap] for a in range(count) for gap in (1, 2) if a + gap < count]


def one_way_pairs(dice: Dice, count: int, max_edges: int) -> Edges:
    """Returns up to `max_edges` different one-way edges among `count` nodes."""
    pairs = list(permutations(range(count), 2))
    return [list(pair) for pair in dice.sample(pairs, min(max_edges, len(pairs)))]


def with_costs(dice: Dice, edges: Edges, low: int, high: int) -> Edges:
    return [[a, b, cost] for (a, b), cost in zip(edges, dice.ints(len(edges), low, high))]


def counted_from_one(edges: Edges) -> Edges:
    return [[a + 1, b + 1, *cost] for a, b, *cost in edges]

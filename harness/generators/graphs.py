"""Graphs that are given as a count of nodes, numbered from 0, and a list of pairs."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from harness.problem.definition import Rule
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.edges import Edges


def ends_exist(count: int, edges: Edges) -> bool:
    return all(a < count and b < count for a, b in edges)


def is_simple(count: int, edges: Edges) -> bool:
    return len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == len(edges)


UNDIRECTED = (
    Rule("both ends of each edge are less than n", ends_exist),
    Rule("no edge joins a node to itself, and no two edges join the same nodes", is_simple),
)


def path(nodes: Sequence[int]) -> Edges:
    return [[a, b] for a, b in pairwise(nodes)]


def every_pair(nodes: Sequence[int]) -> Edges:
    return [[a, b] for a, b in combinations(nodes, 2)]


def random_tree(dice: Dice, nodes: Sequence[int]) -> Edges:
    """A line, a bush or something between. Each edge leads to a later one of `nodes`."""
    reach = dice.choice((1, 2, len(nodes), len(nodes)))
    return [
        [nodes[dice.randrange(max(0, at - reach), at)], nodes[at]] for at in range(1, len(nodes))
    ]


def tournament(count: int) -> Edges:
    """Returns a tree that joins pairs, then pairs of pairs, so merging by size goes deepest."""
    widths = [2**level for level in range(count.bit_length())]
    return [[at - width, at] for width in widths for at in range(width, count, 2 * width)]


def with_more_edges(dice: Dice, edges: Edges, nodes: Sequence[int], more: int) -> Edges:
    """Add up to `more` new edges among `nodes`, each from a lower node to a higher one."""
    joined = {(min(edge), max(edge)) for edge in edges}
    tries = 4 * more
    ends = zip(dice.choices(nodes, k=tries), dice.choices(nodes, k=tries))
    sampled = dict.fromkeys((min(a, b), max(a, b)) for a, b in ends if a != b)
    return edges + [list(pair) for pair in sampled if pair not in joined][:more]


def renumbered(dice: Dice, count: int, edges: Edges) -> Args:
    """Returns the same directed graph, with its nodes and its edges in a random order."""
    name = dice.shuffled(list(range(count)))
    return count, dice.shuffled([[name[a], name[b]] for a, b in edges])


def disguised(dice: Dice, count: int, edges: Edges) -> Args:
    """Returns the same undirected graph, renumbered and with each edge written either way round."""
    return renumbered(dice, count, [edge[::-1] if dice.chance(0.5) else edge for edge in edges])

"""Gives a list of generated items the traits that chance would seldom bring about."""

from collections.abc import Callable, Collection
from typing import Any

from harness.pasting.constraints.graphs import NO_PARENT, joining
from harness.pasting.constraints.traits import Kind
from harness.shapes.dice import Dice

DISTINCT: set[Kind] = {
    "distinct",
    "strictly rising",
    "strictly falling",
    "search tree",
    "mountain",
}
DISTINCT_PAIRS: set[Kind] = {"distinct pairs", "distinct pairs either way"}
# The rest keep their nodes in order, as a constraint such as `u < v` may need.
SHARE_RELABELLED = 0.7
Items = list[Any]


def arrange(dice: Dice, items: Items, kinds: Collection[Kind]) -> None:
    for kind, arranged in _ARRANGERS.items():
        if kind in kinds and items:
            items[:] = arranged(dice, items)


def connect(dice: Dice, edges: list[list[int]], nodes: range, kinds: Collection[Kind]) -> None:
    """Rewires the first edges into a tree over all the nodes, each from an earlier node."""
    edges += [[*edges[0]] for _ in range(len(nodes) - 1 - len(edges))]
    for at, edge in enumerate(edges[: len(nodes) - 1], 1):
        edge[:2] = dice.choice(nodes[max(0, at - dice.choice((1, 3, at))) : at]), nodes[at]
    if DISTINCT_PAIRS.intersection(kinds):
        edges[:] = {frozenset(edge[:2]): edge for edge in edges}.values()
    if not dice.chance(SHARE_RELABELLED):
        return
    is_rooted = "rooted" in kinds
    labels = [nodes[0], *dice.shuffled([*nodes[1:]])] if is_rooted else dice.shuffled([*nodes])
    label_of = dict(zip(nodes, labels))
    for edge in edges:
        ends = [label_of.get(node, node) for node in edge[:2]]
        edge[:2] = ends if is_rooted else dice.shuffled(ends)
    dice.shuffle(edges)


def _without_cycles(dice: Dice, edges: Items) -> Items:
    nodes = sorted({node for edge in edges for node in edge[:2]})
    order = dice.shuffled(nodes) if dice.chance(SHARE_RELABELLED) else nodes
    rank = {node: at for at, node in enumerate(order)}
    return [
        [*sorted(edge[:2], key=rank.__getitem__), *edge[2:]] for edge in edges if edge[0] != edge[1]
    ]


def _rotated(dice: Dice, items: Items) -> Items:
    items, cut = sorted(items), dice.randrange(len(items))
    return items[cut:] + items[:cut]


def _as_a_mountain(dice: Dice, items: Items) -> Items:
    *others, peak = sorted(items)
    dice.shuffle(others)
    cut = dice.randint(1, max(1, len(others) - 1))
    return [*sorted(others[:cut]), peak, *sorted(others[cut:], reverse=True)]


def _apart(dice: Dice, intervals: Items, *, may_touch: bool = False) -> Items:
    """Pairs off the ends in order, and keeps the intervals that are clear of the one before."""
    ends = sorted(end for interval in intervals for end in interval[:2])
    has_points = any(interval[0] == interval[1] for interval in intervals)
    kept: Items = []
    for start, end, interval in zip(ends[::2], ends[1::2], intervals):
        if (has_points or start < end) and (not kept or may_touch or kept[-1][1] < start):
            kept.append([start, end, *interval[2:]])
    return dice.shuffled(kept)


def _by_columns(rows: Items, *, reverse: bool) -> Items:
    """Rows that were sorted stay so."""
    return list(map(list, zip(*(sorted(column, reverse=reverse) for column in zip(*rows)))))


def _symmetric(dice: Dice, rows: Items) -> Items:
    side = range(min(len(rows), *map(len, rows)))
    return [[rows[min(i, j)][max(i, j)] for j in side] for i in side]


def _repeated_but_one(dice: Dice, items: Items, times: int) -> Items:
    single, *others = dict.fromkeys(items)
    return dice.shuffled([single, *others[: (len(items) - 1) // times] * times])


def _at_most_twice(dice: Dice, items: Items) -> Items:
    """The length is kept where the values allow, since a constraint may tie it to them."""
    once = list(dict.fromkeys(items))
    return dice.shuffled([*once, *once[: len(items) - len(once)]])


def _with_copies(dice: Dice, items: Items, count: int) -> Items:
    return dice.shuffled([items[0]] * count + items[count:])


def _with_one_repeated(dice: Dice, items: Items) -> Items:
    once = list(dict.fromkeys(items[1:])) or items
    return dice.shuffled([*once, *once[:1] * (len(items) - len(once))])


def _with_one_greatest(dice: Dice, items: Items) -> Items:
    greatest = max(items)
    return dice.shuffled([greatest, *(item for item in items if item != greatest)])


def _without_a_leading_zero(dice: Dice, digits: Items) -> Items:
    one = {0: 1, "0": "1"}.get(digits[0], digits[0])
    return [one, *digits[1:]] if len(digits) > 1 else digits


def _with_gaps_closed(dice: Dice, text: Items) -> Items:
    letters = [character for character in text if character != " "]
    for at, character in enumerate(text):
        if letters and character == " " and (at in (0, len(text) - 1) or text[at - 1] == " "):
            text[at] = dice.choice(letters)
    return text


# In the order in which they apply: what the items are, then where they stand.
_ARRANGERS: dict[Kind, Callable[[Dice, Items], Items]] = {
    "parents": lambda dice, items: [NO_PARENT, *map(dice.randrange, range(1, len(items)))],
    "acyclic": _without_cycles,
    "forest": lambda dice, edges: [edges[at] for at in joining(edges)],
    "apart": _apart,
    "apart or touching": lambda dice, intervals: _apart(dice, intervals, may_touch=True),
    "twice but one": lambda dice, items: _repeated_but_one(dice, items, 2),
    "thrice but one": lambda dice, items: _repeated_but_one(dice, items, 3),
    "at most twice": _at_most_twice,
    "one repeated": _with_one_repeated,
    "majority": lambda dice, items: _with_copies(dice, items, len(items) // 2 + 1),
    "one greatest": _with_one_greatest,
    "symmetric": _symmetric,
    "rising": lambda dice, items: sorted(items),
    "strictly rising": lambda dice, items: sorted(items),
    "search tree": lambda dice, items: sorted(items),
    "falling": lambda dice, items: sorted(items, reverse=True),
    "strictly falling": lambda dice, items: sorted(items, reverse=True),
    "rotated": _rotated,
    "mountain": _as_a_mountain,
    "rising columns": lambda dice, rows: _by_columns(rows, reverse=False),
    "falling columns": lambda dice, rows: _by_columns(rows, reverse=True),
    "no leading zero": _without_a_leading_zero,
    "single spaces": _with_gaps_closed,
}

"""Lays out trees, linked lists and graphs as nodes and lines, for a template to draw."""

import math
from collections import deque
from typing import Any, NamedTuple

MAX_NODES = 40
ROW, MARGIN, GAP, LETTER, MIN_WIDTH = 44, 16, 22, 8, 26


class Node(NamedTuple):
    x: float
    y: float
    label: str
    is_marked: bool = False

    @property
    def width(self) -> int:
        return max(MIN_WIDTH, LETTER * len(self.label) + 10)


class Drawing(NamedTuple):
    nodes: list[Node]
    # As the `d` of SVG paths. Arrows have heads.
    lines: list[str]
    arrows: list[str]

    @property
    def width(self) -> int:
        return math.ceil(max(node.x + node.width / 2 for node in self.nodes)) + MARGIN

    @property
    def height(self) -> int:
        return math.ceil(max(node.y for node in self.nodes)) + (2 if self.arrows else 1) * MARGIN


def drawing(value: Any, figure: str, other: Any = None, tail_link: int = -1) -> Drawing | None:
    """Nodes are marked where the `other` answer has none, or has another value."""
    if not isinstance(value, list) or not 0 < len(value) - value.count(None) <= MAX_NODES:
        return None
    if figure == "tree":
        return _tree(_by_place(value), _by_place(value if other is None else other))
    if figure == "chain":
        return _chain(value, value if other is None else other, tail_link)
    return _graph(value) if figure == "graph" else None


def _by_place(levels: list[Any]) -> dict[str, Any]:
    """Returns each value by its turns from the root, of which "0" is left and "2" is right."""
    values, open_places = {}, deque([""])
    for value in levels:
        if not open_places:
            break
        place = open_places.popleft()
        if value is not None:
            values[place] = value
            open_places += (f"{place}0", f"{place}2")
    return values


def _tree(values: dict[str, Any], others: dict[str, Any]) -> Drawing:
    nodes, x = {}, 2.0
    # With a "1" at its end, a node sorts between its left and its right.
    for place in sorted(values, key=lambda place: f"{place}1"):
        is_marked = others.get(place) != values[place]
        node = Node(0, MARGIN + ROW * len(place), str(values[place]), is_marked)
        nodes[place] = node._replace(x=x + node.width / 2)
        x += node.width - 2
    lines = [_line(nodes[place[:-1]], node) for place, node in nodes.items() if place]
    return Drawing(list(nodes.values()), lines, [])


def _chain(values: list[Any], others: list[Any], tail_link: int) -> Drawing:
    nodes, x = list[Node](), 2.0
    for index, value in enumerate(values):
        node = Node(0, MARGIN, str(value), others[index : index + 1] != [value])
        nodes.append(node._replace(x=x + node.width / 2))
        x += node.width + GAP
    arrows = [f"M{one.x + one.width / 2} {one.y}h{GAP - 2}" for one in nodes[:-1]]
    if 0 <= tail_link < len(nodes):
        last, target = nodes[-1], nodes[tail_link]
        arrows.append(f"M{last.x + last.width / 2} {last.y}h10v28H{target.x}v-13")
    return Drawing(nodes, [], arrows)


def _graph(neighbours: list[list[int]]) -> Drawing:
    count = len(neighbours)
    radius = max(30, 7 * count) if count > 1 else 0
    turns = (2 * math.pi * index / count for index in range(count))
    nodes = [
        Node(
            round(MARGIN + radius * (1 + math.sin(turn)), 1),
            round(MARGIN + radius * (1 - math.cos(turn)), 1),
            str(number),
        )
        for number, turn in enumerate(turns, 1)
    ]
    lines = [
        _line(node, nodes[other - 1])
        for node, others in zip(nodes, neighbours)
        for other in others
        if 1 <= other <= count
    ]
    return Drawing(nodes, lines, [])


def _line(one: Node, other: Node) -> str:
    return f"M{one.x} {one.y}L{other.x} {other.y}"

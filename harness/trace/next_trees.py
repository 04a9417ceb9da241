"""A tree whose nodes have `next`, drawn in text with an arrow for each such link."""

import re
from itertools import pairwise
from typing import Any

from harness.shapes.trees import MAX_SLOTS_DRAWN, Tree
from harness.worker.events import Value
from harness.worker.value_text import HeapObjects, fields, held_by, object_of, show


def draw_next_tree(root: Value, objects: HeapObjects) -> list[str]:
    """Draws nothing for a tree that is too large, or that its links no longer make a tree."""

    def field(node: Value, name: str) -> Value:
        return fields(object_of(node, objects)).get(name)

    slots, levels = [root], [[root]]
    while levels[-1]:
        below = [field(node, side) for node in levels[-1] for side in ("left", "right")]
        levels.append([child for child in below if child is not None])
        slots += below if levels[-1] else ()
        if len(slots) > MAX_SLOTS_DRAWN:
            return []
    nodes = [node for level in levels for node in level]
    if any(nodes.count(node) > 1 or not fields(object_of(node, objects)) for node in nodes):
        return []
    # Without spaces in a label, each run of spaces in a row lies between two neighbours.
    labels: list[Any] = [node and held_by(node, objects).replace(" ", "") for node in slots]
    rows, strays = [], []
    for row, level in zip(Tree().draw(labels), levels):
        margin, first, *rest = re.split(r"(\S+)", row)
        drawn = margin + first
        for (node, neighbour), gap, part in zip(pairwise(level), rest[::2], rest[1::2]):
            arrow = f" {'─' * (len(gap) - 3)}→ "
            drawn += (arrow if field(node, "next") == neighbour else gap) + part
        rows.append(drawn)
        for node, neighbour in pairwise([*level, None]):
            if (target := field(node, "next")) not in (None, neighbour):
                strays.append(f"{show(node, objects)}.next is {show(target, objects)}")
    return rows + strays

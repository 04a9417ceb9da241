"""The shape of a binary tree, written level by level with null for a missing child."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal

from harness.shapes.dice import Dice
from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Supplied, Violation, numbered_apart
from harness.text import between, brief, plural
from harness.worker.codecs.trees import tree_levels, tree_nodes
from harness.worker.nodes import TreeNode

Levels = list[int | None]
Lean = Literal["random", "balanced", "left", "right", "zigzag", "winding"]
_LEANS: tuple[Lean, ...] = ("random",) * 6 + ("balanced", "balanced", "left", "right", "zigzag")
MAX_SLOTS_DRAWN = 63
_TREE_NODE = """
class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right
"""


def tree_of(dice: Dice, values: Sequence[int], lean: Lean = "random") -> Levels:
    """Returns a tree with `values` from left to right, so sorted ones give a search tree."""
    levels: Levels = []
    spans = [(0, len(values), 0)]
    for start, stop, depth in spans:
        if start == stop:
            levels.append(None)
            continue
        if lean == "random":
            root = start + int(dice.random() * (stop - start))
        elif lean == "balanced":
            root = (start + stop) // 2
        elif lean == "winding":
            root = dice.choice((start, stop - 1))
        else:
            root = stop - 1 if lean == "left" or (lean == "zigzag" and depth % 2) else start
        levels.append(values[root])
        spans += (start, root, depth + 1), (root + 1, stop, depth + 1)
    return _trimmed(levels)


def root_of(levels: Levels) -> TreeNode | None:
    return tree_nodes(levels)[0] if levels else None


def values_of(levels: Levels) -> list[int]:
    return [value for value in levels if value is not None]


def level_widths(levels: Levels) -> Iterator[int]:
    """Yields how many nodes each level of the tree has, from the root down."""
    start, places = 0, 1
    while level := values_of(levels[start : start + places]):
        yield len(level)
        start, places = start + places, 2 * len(level)


def in_order(root: TreeNode | None) -> Iterator[TreeNode]:
    stack: list[TreeNode] = []
    node = root
    while stack or node:
        while node:
            stack.append(node)
            node = node.left
        top = stack.pop()
        yield top
        node = top.right


def _trimmed(levels: Levels) -> Levels:
    end = len(levels)
    while end and levels[end - 1] is None:
        end -= 1
    return levels[:end]


class Tree(Shape):
    """A binary tree. With `search`, its values increase strictly from left to right."""

    types = (list,)
    codec = "tree"
    figure = "tree"
    may_be_none = True
    is_scalar = False
    has_order = False
    has_int_nodes = True
    node_class = "TreeNode"
    supplied = (Supplied("TreeNode", _TREE_NODE),)

    def __init__(
        self,
        value: Int | None = None,
        min_nodes: int = 0,
        max_nodes: int = 10**6,
        *,
        search: bool = False,
        distinct: bool = False,
        optional: bool = True,
    ) -> None:
        self.value, self.min_nodes, self.max_nodes, self.search = (
            value or Int(),
            min_nodes,
            max_nodes,
            search,
        )
        self.distinct = distinct or search
        self.annotation = f"{self.node_class} | None" if optional else self.node_class

    def constraints(self, name: str) -> list[str]:
        rules = [
            between(self.min_nodes, f"nodes in {name}", self.max_nodes),
            *self.value.constraints(f"each value in {name}"),
        ]
        if self.search:
            rules.append(f"{name} is a binary search tree, and its values are distinct")
        elif self.distinct:
            rules.append(f"the values in {name} are distinct")
        return rules

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is not list:
            return Violation(f"is {brief(value, 30)}", "a tree is a list, level by level")
        count = len(value) - value.count(None)
        if not self.min_nodes <= count <= self.max_nodes:
            return Violation(f"has {plural(count, 'node')}", self.constraints(name)[0])
        slots = 1
        value_name = f"each value in {name}"
        for index, item in enumerate(value):
            if item is None:
                continue
            if index >= slots:
                return Violation("has no parent", "a tree is a list, level by level").inside(index)
            if violation := self.value.violation(item, value_name):
                return violation.inside(index)
            slots += 2
        if self.search and count:
            for left, right in pairwise(in_order(root_of(value))):
                if left.val >= right.val:
                    return Violation(
                        f"has {left.val} to the left of {right.val}", self.constraints(name)[-1]
                    )
        elif self.distinct and len(set(values_of(value))) < count:
            return Violation("has a value twice", self.constraints(name)[-1])
        return None

    def type_mismatch(self, value: Any) -> str | None:
        if type(value) is not list:
            return super().type_mismatch(value)
        type_mismatch = next(filter(None, map(self.value.type_mismatch, values_of(value))), None)
        return type_mismatch and f"a tree with {type_mismatch}"

    def random(self, dice: Dice, size: int) -> Levels:
        values = List(
            self.value,
            self.min_nodes,
            self.max_nodes,
            distinct=self.distinct,
            ascending=self.search,
        )
        return tree_of(dice, values.random(dice, size), dice.choice(_LEANS))

    def simpler(self, value: Levels) -> Iterator[Levels]:
        return (other for other in self._variants(value) if not self.violation(other, "root"))

    def _variants(self, value: Levels) -> Iterator[Levels]:
        if not value:
            return
        nodes = tree_nodes(value)
        root = nodes[0]
        yield from (tree_levels(child) for child in (root.left, root.right))
        for node in nodes:
            for side in ("left", "right"):
                if child := getattr(node, side):
                    for replacement in dict.fromkeys((None, child.left, child.right)):
                        setattr(node, side, replacement)
                        yield tree_levels(root)
                    setattr(node, side, child)
        for index, item in enumerate(value):
            for other in self.value.simpler(item) if item is not None else ():
                yield [*value[:index], other, *value[index + 1 :]]

    def with_distinct_items(self, value: Levels, first: int) -> Iterator[Levels]:
        return numbered_apart(value, first)

    def tidy(self, value: Any) -> Any:
        return _trimmed(value) if type(value) is list else value

    def draw(self, value: Levels) -> list[str]:
        """Draws the tree with columns of its own for each node, in order from left to right."""
        if not 1 < len(value) <= MAX_SLOTS_DRAWN:
            return []
        root = tree_nodes(value)[0]
        column, width = {}, 0
        for node in in_order(root):
            column[node] = width
            width += len(str(node.val)) + 1
        rows, level = [], [root]
        while level:
            row = ""
            for node in level:
                label = str(node.val)
                if node.left:
                    row = row.ljust(column[node.left]) + "┌"
                row = row.ljust(column[node], "─" if node.left else " ") + label
                if node.right:
                    row = row.ljust(column[node.right], "─") + "┐"
            rows.append(row)
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows


class NodeOfTree(Int):
    """A node of the tree before it, written as its value."""

    annotation = "TreeNode"
    codec = "tree_node"
    may_be_none = True
    is_scalar = False

    def constraints(self, name: str) -> list[str]:
        return [f"{name} is a node of the tree, written as its value"]

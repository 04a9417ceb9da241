"""Shapes of binary trees whose nodes have a third link: `next` or `parent`."""

from typing import Any

from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Supplied
from harness.shapes.trees import NodeOfTree, Tree
from harness.worker.codecs.next_trees import END_OF_LEVEL
from harness.worker.protocol import Descriptor

_NEXT_NODE = """
class Node:
    def __init__(self, val=0, left=None, right=None, next=None):
        self.val, self.left, self.right, self.next = val, left, right, next
"""
_PARENT_NODE = """
class Node:
    def __init__(self, val=0, left=None, right=None, parent=None):
        self.val, self.parent = val, parent
        self.left, self.right = left, right
"""


class NextTree(Tree):
    """A tree of any outline whose nodes have `next`, which is None in each at first."""

    codec = "next_tree"
    node_class = "Node"
    supplied = (Supplied("Node", _NEXT_NODE),)


class NextLevels(Shape):
    """A result, written as what `next` leads through on each level, with "#" after each."""

    annotation = "Node | None"
    types = (list,)
    codec = "next_levels"
    may_be_none = True
    is_scalar = False
    has_order = False
    has_int_nodes = True
    supplied = (Supplied("Node", _NEXT_NODE),)

    def type_mismatch(self, value: Any) -> str | None:
        if type(value) is not list:
            return super().type_mismatch(value)
        return Tree(Int()).type_mismatch([item for item in value if item != END_OF_LEVEL])

    def draw(self, value: list[Any]) -> list[str]:
        written = " → ".join(map(str, value))
        levels = written.replace(f"{END_OF_LEVEL} → ", f"{END_OF_LEVEL}\n").splitlines()
        return [level.replace(END_OF_LEVEL, "None") for level in levels]


class ParentTree(Tree):
    """A tree whose nodes have `parent`. It is not passed: each `NodeOfParentTree` after it is."""

    codec = "parent_tree"
    node_class = "Node"
    passed = False
    supplied = (Supplied("Node", _PARENT_NODE),)


class NodeOfParentTree(NodeOfTree):
    annotation = "Node"

    def descriptor(self) -> Descriptor:
        return [self.codec, self.annotation]

"""The types of a pasted problem that are more than they are written as, and their shapes.

Constraints speak of the written form, so each has a plain type, which is all that they see.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from harness.shapes.hidden_apis import (
    Acquaintances,
    BadVersion,
    HiddenMatrix,
    Mountain,
    PickedNumber,
)
from harness.shapes.linked_trees import NextLevels, NextTree, NodeOfParentTree, ParentTree
from harness.shapes.lists import List
from harness.shapes.multilevel_lists import MultilevelList
from harness.shapes.nested_integers import Nested, NestedList
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Supplied
from harness.worker.codecs.trees import NO_NODE
from harness.worker.protocol import Descriptor

HUGE = 10**40
# A node of the tree before it, which an example writes as its value.
BY_VALUE = "TreeNode by value"
BY_VALUE_OR_NONE = "TreeNode by value, or None"
NESTED, NESTED_LIST = "NestedInteger", "list[NestedInteger]"
WITH_NEXT, ALONG_NEXT = "Node with next", "Node along next"
WITH_PARENT, NODE_BY_VALUE = "Node with parent", "Node by value"
NODE_OR_NONE = "Node by value, or None"
WITH_CHILD = "Node with child"
JOINED, BY_PLACE = "ListNode with a shared tail", "ListNode by place"
BEHIND_KNOWS = "list[list[int]] behind knows"
BEHIND_IS_BAD_VERSION, BEHIND_GUESS = "int behind isBadVersion", "int behind guess"
# As in "BinaryMatrix, 1000 gets".
_BUDGETED = re.compile(r"(BinaryMatrix|MountainArray), (\d{1,9}) gets")
NO_BUDGET = 10**9
_ITERATOR = """
class Iterator:
    def hasNext(self) -> bool: ...
    def next(self) -> int: ...
"""
_ARRAY_READER = """
class ArrayReader:
    def get(self, index: int) -> int: ...  # 2**31 - 1, past the end.
"""


def _whole() -> Int:
    return Int(-HUGE, HUGE)


class Hidden(List):
    """Any list, passed as `like` is. What else it keeps to is for the constraints to say."""

    def __init__(self, item: Shape, like: Shape) -> None:
        super().__init__(item)
        self._like, self.passed_as = like, like.passed_as
        self.annotation, self.supplied = like.annotation, like.supplied

    def descriptor(self) -> Descriptor:
        return self._like.descriptor()


class Reader(List):
    """A list of ints, which a solution reads through an object of the `supplied` class."""

    def __init__(self, codec: str, passed_as: str, supplied: Supplied) -> None:
        super().__init__(_whole())
        self.codec, self.passed_as = codec, passed_as
        self.annotation, self.supplied = supplied.name, (supplied,)

    def descriptor(self) -> Descriptor:
        return [self.codec]


class NodeOrNone(Shape):
    """A result: a node of the tree, written as its value, or else no node."""

    types = (int,)
    may_be_none = True

    def __init__(self, class_name: str) -> None:
        self._class_name, self.annotation = class_name, f"{class_name} | None"

    def descriptor(self) -> Descriptor:
        return ["tree_node_or_none", self._class_name]

    def type_mismatch(self, value: Any) -> str | None:
        return None if value == NO_NODE else super().type_mismatch(value)


class Structure(NamedTuple):
    # The plain type that it is written as. Empty for one that can only be a result.
    plain: str
    # It gets the budget of calls.
    shape: Callable[[int], Shape]


_ROWS = "list[list[int]]"
STRUCTURES = {
    BY_VALUE_OR_NONE: Structure("", lambda _: NodeOrNone("TreeNode")),
    NESTED: Structure("", lambda _: Nested(_whole())),
    NESTED_LIST: Structure("list[int]", lambda _: NestedList(_whole())),
    WITH_NEXT: Structure("TreeNode", lambda _: NextTree(_whole())),
    ALONG_NEXT: Structure("", lambda _: NextLevels()),
    WITH_PARENT: Structure("TreeNode", lambda _: ParentTree(_whole())),
    NODE_BY_VALUE: Structure(BY_VALUE, lambda _: NodeOfParentTree(-HUGE, HUGE)),
    NODE_OR_NONE: Structure("", lambda _: NodeOrNone("Node")),
    WITH_CHILD: Structure("ListNode", lambda _: MultilevelList(_whole())),
    BEHIND_KNOWS: Structure(_ROWS, lambda _: Hidden(List(_whole()), Acquaintances(0, 1))),
    BEHIND_IS_BAD_VERSION: Structure("int", lambda _: BadVersion(-HUGE, HUGE)),
    BEHIND_GUESS: Structure("int", lambda _: PickedNumber(-HUGE, HUGE)),
    "BinaryMatrix": Structure(
        _ROWS, lambda gets: Hidden(List(_whole()), HiddenMatrix(0, 1, max_gets=gets))
    ),
    "MountainArray": Structure(
        "list[int]", lambda gets: Mountain(_whole(), 0, 10**6, max_gets=gets)
    ),
    "Iterator": Structure(
        "list[int]", lambda _: Reader("iterator", "iterator", Supplied("Iterator", _ITERATOR))
    ),
    "ArrayReader": Structure(
        "list[int]",
        lambda _: Reader("array_reader", "reader", Supplied("ArrayReader", _ARRAY_READER)),
    ),
}


def _parts(kind: str) -> tuple[str, int]:
    found = _BUDGETED.fullmatch(kind)
    return (found[1], int(found[2])) if found else (kind, NO_BUDGET)


def is_a_structure(kind: str) -> bool:
    return _parts(kind)[0] in (*STRUCTURES, JOINED, BY_PLACE)


def structure_shape(kind: str) -> Shape | None:
    name, budget = _parts(kind)
    return STRUCTURES[name].shape(budget) if name in STRUCTURES else None


def written_type(kind: str) -> str:
    """Returns the plain type of a parameter, or nothing if it cannot be one."""
    if kind == JOINED:
        return "ListNode"
    structure = STRUCTURES.get(_parts(kind)[0])
    return structure.plain if structure else kind

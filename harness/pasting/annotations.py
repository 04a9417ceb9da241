"""The types that a pasted problem may use, and the shapes that they stand for."""

import keyword
import re
from collections.abc import Iterator
from typing import Any

from harness.errors import BadInput
from harness.pasting.structures import BY_VALUE, HUGE, is_a_structure, structure_shape
from harness.shapes.linked_lists import LinkedList
from harness.shapes.lists import List
from harness.shapes.numbers import Bool, Float, Int
from harness.shapes.shape import Shape, Violation, shorter
from harness.shapes.strings import PRINTABLE, Text
from harness.shapes.trees import NodeOfTree, Tree
from harness.shapes.unordered import Unordered

_KNOWN = (
    "int, float, bool, str, ListNode, TreeNode and lists of those, and NestedInteger, Iterator, "
    "ArrayReader, BinaryMatrix and MountainArray"
)
MAX_NESTED = 3


class AnyFloat(Float):
    # Nobody has proved how exact the learner's reference is.
    RELATIVE_TOLERANCE = 1e-6


class AnyText(Text):
    def __init__(self) -> None:
        super().__init__(alphabet=PRINTABLE)

    def violation(self, value: Any, name: str) -> Violation | None:
        return None if type(value) is str else super().violation(value, name)

    def simpler(self, value: str) -> Iterator[str]:
        if value.isascii() and value.isprintable():
            return super().simpler(value)
        return shorter(value, 0)


def plain_type(text: str) -> str:
    if text == BY_VALUE or is_a_structure(text):
        return text
    text = re.sub(r"^(None|void)\b(?! *\|).*", "None", text)
    text = re.sub(r"\|None|None\|", "", re.sub(r"['\" ]|typing\.", "", text))
    text = re.sub(r"Optional\[(\w+|\w+\[[\w\[\]]+\])\]", r"\1", text)
    return re.sub(r"\b(List|Sequence)\[", "list[", text)


def shape_of(kind: str, *, in_any_order: int = 0) -> Shape:
    """Returns a shape that checks only the type. The outer `in_any_order` lists are unordered."""
    if structure := structure_shape(kind):
        return structure
    inner = item_type(kind)
    if inner and kind.count("[") <= MAX_NESTED and not is_a_structure(inner):
        item = shape_of(inner, in_any_order=max(0, in_any_order - 1))
        return Unordered(item) if in_any_order else List(item)
    whole = Int(-HUGE, HUGE)
    shapes = {
        "int": whole,
        "float": AnyFloat(-HUGE, HUGE),
        "bool": Bool(),
        "str": AnyText(),
        "ListNode": LinkedList(whole),
        "TreeNode": Tree(whole),
        BY_VALUE: NodeOfTree(-HUGE, HUGE),
    }
    if kind not in shapes:
        raise BadInput(f"The type {kind[:60]} is unknown. `kata add` knows {_KNOWN}.")
    return shapes[kind]


def item_type(kind: str) -> str | None:
    return kind[len("list[") : -1] if kind.startswith("list[") and kind.endswith("]") else None


def require_names(*names: str) -> None:
    for name in names:
        if not name.isidentifier() or keyword.iskeyword(name):
            raise BadInput(f"{name[:60]!r} is not a name that Python allows.")

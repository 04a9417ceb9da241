"""Shapes of linked lists that end in the same nodes.

The shared nodes are an input of their own, so any change to the parts still gives such lists.
"""

from collections.abc import Iterator
from typing import Any

from harness.shapes.linked_lists import LinkedList
from harness.shapes.numbers import Int
from harness.shapes.shape import Difference, Place, Shape
from harness.worker.protocol import Descriptor


class SharedTail(LinkedList):
    """The nodes in which each `JoinedList` after it ends. It is not passed."""

    codec = "shared_tail"
    passed = False

    def constraints(self, name: str) -> list[str]:
        return self.item.constraints("each value")


class JoinedList(LinkedList):
    """The nodes that a list has before the `SharedTail`. An answer calls the list `name`."""

    codec = "joined_list"

    def __init__(self, name: str, passed_as: str, value: Int, max_length: int) -> None:
        super().__init__(value, 0, max_length)
        self.name, self.passed_as, self.annotation = name, passed_as, "ListNode"

    def descriptor(self) -> Descriptor:
        return [self.codec, self.name]

    def constraints(self, name: str) -> list[str]:
        return self.item.constraints("each value")


class NodeOfLists(Shape):
    """A result that is None or a very node of a `JoinedList`, written as its place there."""

    annotation = "ListNode | None"
    types = (str,)
    codec = "node_of_lists"
    may_be_none = True

    def differing(self, value: Any, other: Any) -> Iterator[Place]:
        yield ()

    def difference(self, expected: Any, got: Any) -> Difference:
        return Difference()


def draw_joined(first: list[int], second: list[int], shared: list[int]) -> list[str]:
    """Draws the nodes that each list has to itself, and the shared ones once."""
    rows = [" → ".join(map(str, values)) for values in (first, second, shared)]
    if not shared:
        return [f"A: {rows[0]}", f"B: {rows[1]}"]
    width = max(map(len, rows[:2]))
    first_row, second_row = (
        f"{row} ".rjust(width + 1) if row else "─" * (width + 1) for row in rows[:2]
    )
    return [f"A: {first_row}─┬→ {rows[2]}", f"B: {second_row}─┘"]

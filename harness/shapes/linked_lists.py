"""Shapes of linked lists, written as LeetCode writes them."""

from collections.abc import Iterator
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.lists import List, Structure
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Supplied, Violation, shorter
from harness.text import between, brief

_LIST_NODE = """
class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next
"""
_RANDOM_NODE = """
class Node:
    def __init__(self, x, next=None, random=None):
        self.val, self.next, self.random = x, next, random
"""


def _chain(values: list[int]) -> str:
    return " → ".join(map(str, values))


class LinkedList(Structure):
    """A linked list, written as the list of its values."""

    codec = "linked_list"
    figure = "chain"
    has_int_nodes = True

    def __init__(
        self,
        value: Int | None = None,
        min_length: int = 0,
        max_length: int = 10**6,
        *,
        ascending: bool = False,
    ) -> None:
        super().__init__(value or Int(), min_length, max_length, ascending=ascending)
        self.annotation, self.supplied = "ListNode | None", (Supplied("ListNode", _LIST_NODE),)

    def _length_rule(self, name: str) -> str:
        return between(self.min_length, f"nodes in {name}", self.max_length)

    def draw_beside(self, value: list[int], previous: Any) -> list[str]:
        return [_chain(value)] if len(value) > 1 else []


class TailLink(Int):
    """The index that the tail of the list before it links to, or -1. It is not passed."""

    codec = "tail_link"
    figure = "cycle"
    passed = False

    def __init__(self, max_index: int) -> None:
        super().__init__(-1, max_index)

    def draw_beside(self, value: int, previous: list[int]) -> list[str]:
        if value < 0:
            return []
        chain, margin = _chain(previous), sum(len(f"{item} → ") for item in previous[:value])
        return [f"{chain} ─┐", " " * margin + "└" + "─" * (len(chain) - margin + 1) + "┘"]


Pairs = list[list[Any]]


class RandomList(Shape):
    """A linked list, written as [value, index or None] pairs. As a result it must be a copy."""

    annotation = "Node | None"
    types = (list,)
    codec = "random_list"
    may_be_none = True
    is_scalar = False
    has_order = False
    has_int_nodes = True
    supplied = (Supplied("Node", _RANDOM_NODE),)

    def __init__(self, value: Int | None = None, max_length: int = 10**6) -> None:
        self.value, self.max_length = value or Int(), max_length

    def constraints(self, name: str) -> list[str]:
        return [
            between(0, f"nodes in {name}", self.max_length),
            *self.value.constraints("each value"),
            "each node is written as [value, index that its random points to, or null]",
        ]

    def violation(self, value: Any, name: str) -> Violation | None:
        length_rule, _, pair_rule = self.constraints(name)
        if type(value) is not list:
            return Violation(f"is {brief(value, 30)}, not a list", pair_rule)
        if len(value) > self.max_length:
            return Violation(f"has length {len(value):,}", length_rule)
        for index, pair in enumerate(value):
            match pair:
                case [item, target] if target is None or (
                    type(target) is int and 0 <= target < len(value)
                ):
                    if violation := self.value.violation(item, "each value"):
                        return violation.inside(0).inside(index)
                case _:
                    return Violation(f"is {brief(pair, 30)}", pair_rule).inside(index)
        return None

    def type_mismatch(self, value: Any) -> str | None:
        if type(value) is not list:
            return super().type_mismatch(value)
        return List(self.value).type_mismatch([item for item, _ in value])

    def random(self, dice: Dice, size: int) -> Pairs:
        values = List(self.value, 0, self.max_length).random(dice, size)
        targets = [None, *range(len(values))]
        return [[item, dice.choice(targets)] for item in values]

    def simpler(self, value: Pairs) -> Iterator[Pairs]:
        for kept in shorter(list(range(len(value))), 0):
            new_index = {old: new for new, old in enumerate(kept)}
            yield [[value[old][0], new_index.get(value[old][1])] for old in kept]
        for index, (item, target) in enumerate(value):
            pairs: Pairs = [[other, target] for other in self.value.simpler(item)]
            if target is not None:
                pairs.append([item, None])
            yield from ([*value[:index], pair, *value[index + 1 :]] for pair in pairs)

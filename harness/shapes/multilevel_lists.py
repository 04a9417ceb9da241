"""Shapes of doubly linked lists, with one level or with several."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.linked_lists import LinkedList
from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Supplied, Violation, numbered_apart, shorter
from harness.text import between, brief, plural
from harness.worker.codecs.multilevel_lists import Level, levels_of

Written = list[int | None]
_NODE = """
class Node:
    def __init__(self, val=0, prev=None, next=None, child=None):
        self.val, self.child = val, child
        self.prev, self.next = prev, next
"""
_LINK = " ⇄ "
SHARES_OF_NEW_LEVELS = (0.2, 0.4, 0.4, 0.7)


def written_levels(levels: Sequence[Level]) -> Written:
    """Writes levels as LeetCode does. One that would hang past the end hangs from the last node."""
    written: Written = [*levels[0].values] if levels else []
    for above, level in pairwise(levels):
        written += [None] * min(level.under + 1, len(above.values))
        written += level.values
    return written


class DoublyLinkedList(LinkedList):
    """A list of one level. In a result, each `prev` must be right and each `child` None."""

    codec = "multilevel_list"

    def __init__(
        self, value: Int | None = None, min_length: int = 0, max_length: int = 10**6
    ) -> None:
        super().__init__(value, min_length, max_length)
        self.annotation, self.supplied = "Node | None", (Supplied("Node", _NODE),)


class MultilevelList(Shape):
    """An input in which one node of each level may have the next level as its `child`.

    LeetCode's way of writing it has no room for two children in one level.
    """

    annotation = "Node | None"
    types = (list,)
    codec = "multilevel_list"
    may_be_none = True
    is_scalar = False
    has_order = False
    supplied = (Supplied("Node", _NODE),)

    def __init__(self, value: Int | None = None, max_nodes: int = 10**6) -> None:
        self.value, self.max_nodes = value or Int(), max_nodes

    def constraints(self, name: str) -> list[str]:
        return [
            between(0, f"nodes in {name}", self.max_nodes),
            *self.value.constraints("each value"),
            "each level but the first is the child of one node of the level before it",
        ]

    def violation(self, value: Any, name: str) -> Violation | None:
        count_rule, _, level_rule = self.constraints(name)
        if type(value) is not list:
            return Violation(f"is {brief(value, 30)}, not a list", count_rule)
        if (count := len(value) - value.count(None)) > self.max_nodes:
            return Violation(f"has {plural(count, 'node')}", count_rule)
        for index, item in enumerate(value):
            if item is not None and (violation := self.value.violation(item, "each value")):
                return violation.inside(index)
        if value and value[0] is None:
            return Violation("starts with null", level_rule)
        for above, level in pairwise(levels_of(value)):
            if level.under >= len(above.values):
                return Violation(f"has too many nulls before {level.values[0]}", level_rule)
        return None

    def tidy(self, value: Any) -> Any:
        if type(value) is not list:
            return value
        filled = (index for index, item in enumerate(value, 1) if item is not None)
        return value[: max(filled, default=0)]

    def random(self, dice: Dice, size: int) -> Written:
        levels, share = list[Level](), dice.choice(SHARES_OF_NEW_LEVELS)
        for item in List(self.value, 0, self.max_nodes).random(dice, size + 2):
            if not levels or dice.chance(share):
                levels.append(Level(dice.randrange(len(levels[-1].values)) if levels else 0, []))
            levels[-1].values.append(item)
        return written_levels(levels)

    def simpler(self, value: Written) -> Iterator[Written]:
        levels = levels_of(value)
        yield from map(written_levels, shorter(levels, 0))
        for index, (under, values) in enumerate(levels):
            others = [Level(under, fewer) for fewer in shorter(values, 1)]
            others += [Level(under - 1, values)] if under else []
            for other in others:
                yield written_levels([*levels[:index], other, *levels[index + 1 :]])
        for index, item in enumerate(value):
            for smaller in self.value.simpler(item) if item is not None else ():
                yield [*value[:index], smaller, *value[index + 1 :]]

    def with_distinct_items(self, value: Written, first: int) -> Iterator[Written]:
        return numbered_apart(value, first)

    def draw(self, value: Written) -> list[str]:
        rows, margin, above = list[str](), 0, list[int]()
        for under, values in levels_of(value):
            margin += sum(len(f"{item}{_LINK}") for item in above[:under])
            rows += [" " * margin + "↓"] if above else []
            rows.append(" " * margin + _LINK.join(map(str, values)))
            above = values
        return rows if len(value) > 1 else []

"""Calls on a container that some methods may not find empty."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.problem.case import Builder
from harness.problem.definition import Rule
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Args
from harness.shapes.calls import WrittenCall
from harness.shapes.dice import Dice


class Container(NamedTuple):
    """The names of the methods that add an item, remove one, and need one to look at."""

    adds: str
    removes: str
    reads: Sequence[str] = ()

    def allowed(self, calls: list[WrittenCall]) -> list[WrittenCall]:
        """Returns the calls, less those that would find it empty."""
        kept, held = [], 0
        for call in calls:
            if held or (call[0] != self.removes and call[0] not in self.reads):
                kept.append(call)
                held += {self.adds: 1, self.removes: -1}.get(call[0], 0)
        return kept

    def rule(self) -> Rule:
        names = " or ".join((self.removes, *self.reads))
        return Rule(
            f"there is no call of {names} while it is empty",
            lambda *args: len(self.allowed(args[-1])) == len(args[-1]),
        )

    def generate(self, design: Design) -> Builder:
        """Builds random cases that fill it, empty it and fill it again."""

        def build(dice: Dice, size: int) -> Args:
            *first, calls = (shape.random(dice, size) for shape in design.params.values())
            return *first, self.allowed(calls)

        return build

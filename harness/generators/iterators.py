"""Calls on an iterator, which is asked for an item only while it has one."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from harness.problem.case import Builder
from harness.problem.definition import Rule
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Args
from harness.shapes.calls import WrittenCall
from harness.shapes.dice import Dice


class Iteration(NamedTuple):
    """`length` takes the constructor's arguments, and says how many items there are.

    The rest name the methods that take an item, ask whether one is left, and look at it.
    """

    length: Callable[..., int]
    takes: str = "next"
    asks: str = "hasNext"
    reads: Sequence[str] = ()

    def allowed(self, *args: Any) -> list[WrittenCall]:
        """Returns a case's calls, less those that would find no item."""
        kept, left = [], self.length(*args[:-1])
        for call in args[-1]:
            if left or (call[0] != self.takes and call[0] not in self.reads):
                kept.append(call)
                left -= call[0] == self.takes
        return kept

    def rule(self) -> Rule:
        names = " or ".join((self.takes, *self.reads))
        return Rule(
            f"there is no call of {names} once no item is left",
            lambda *args: len(self.allowed(*args)) == len(args[-1]),
        )

    def generate(self, design: Design) -> Builder:
        """Builds random cases that mostly go to the end, and ask never, always or now and then."""

        def build(dice: Dice, size: int) -> Args:
            *shapes, _ = design.params.values()
            first = [shape.random(dice, size) for shape in shapes]
            length, times = self.length(*first), dice.choice(((0,), (1,), (0, 0, 1, 2)))
            calls: list[WrittenCall] = []
            for _ in range(length if dice.chance(0.8) else dice.randint(0, length)):
                looks = dice.choices((self.asks, *self.reads), k=dice.choice(times))
                calls += [[name] for name in (*looks, self.takes)]
            return *first, calls + [[self.asks]] * dice.randint(1, 2)

        return build

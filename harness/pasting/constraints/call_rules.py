"""Promises about the order of a class's calls."""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from harness.pasting.constraints.terms import AccessPath, Values
from harness.shapes.dice import Dice

# The values hold each call under this name, as its method's name and its arguments by name.
CALL_LIST = AccessPath("the calls")
Call = tuple[str, Values]
ADDS = re.compile(r"(?i)push|add|insert|enqueue|append|put|offer")
_REMOVES = re.compile(r"(?i)pop|remove|delete|dequeue|poll|extract|erase")
# The usual steps of a clock, of which the long ones pass the end of a window.
_STEPS = (0, 0, 1, 1, 1, 2, 3, 5, 10)
_STRIDES = (1, 1, 1, 10, 100, 1000)


class Rising(NamedTuple):
    """These parameters, taken together, never fall from call to call."""

    names: tuple[str, ...]
    # Empty for all that have one of them.
    methods: tuple[str, ...]
    is_strict: bool

    @property
    def paths(self) -> list[AccessPath]:
        return [CALL_LIST]

    def _places(self, calls: list[Call]) -> list[tuple[Values, str]]:
        return [
            (arguments, name)
            for method, arguments in calls
            if method in self.methods or not self.methods
            for name in self.names
            if name in arguments
        ]

    def holds(self, values: Values) -> bool:
        times = [arguments[name] for arguments, name in self._places(values[CALL_LIST.name])]
        return all(first + self.is_strict <= second for first, second in pairwise(times))

    def enforce(self, dice: Dice, values: Values) -> None:
        places, stride = self._places(values[CALL_LIST.name]), dice.choice(_STRIDES)
        start = min((arguments[name] for arguments, name in places), default=0)
        steps = (max(self.is_strict, stride * dice.choice(_STEPS)) for _ in places)
        for (arguments, name), time in zip(places, accumulate(steps, initial=start)):
            arguments[name] = time


class NotOnEmpty(NamedTuple):
    """These methods are called only while more has been added than removed, going by names."""

    methods: tuple[str, ...]

    @property
    def paths(self) -> list[AccessPath]:
        return [CALL_LIST]

    def _allowed(self, calls: list[Call]) -> list[Call]:
        kept, size = [], 0
        for call in calls:
            if size or call[0] not in self.methods:
                kept.append(call)
                size = max(0, size + bool(ADDS.match(call[0])) - bool(_REMOVES.match(call[0])))
        return kept

    def holds(self, values: Values) -> bool:
        return len(self._allowed(values[CALL_LIST.name])) == len(values[CALL_LIST.name])

    def enforce(self, dice: Dice, values: Values) -> None:
        values[CALL_LIST.name] = self._allowed(values[CALL_LIST.name])


class WhileItLasts(NamedTuple):
    """An iterator over the `items` gets no call of next or peek once it has given them all."""

    items: AccessPath

    @property
    def paths(self) -> list[AccessPath]:
        return [CALL_LIST, self.items]

    def _allowed(self, values: Values) -> list[Call]:
        kept, left = [], len(self.items.every(values))
        for call in values[CALL_LIST.name]:
            if left or call[0] == "hasNext":
                kept.append(call)
                left -= call[0] == "next"
        return kept

    def holds(self, values: Values) -> bool:
        return len(self._allowed(values)) == len(values[CALL_LIST.name])

    def enforce(self, dice: Dice, values: Values) -> None:
        values[CALL_LIST.name] = self._allowed(values)

"""The shape of a list of calls on a class, each written as `[name, *arguments]`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.shape import Shape, Violation, random_length, shorter
from harness.text import between, brief, plural

WrittenCall = list[Any]
# A random list of calls goes through phases, in each of which some methods are the common ones.
_WEIGHTS_IN_A_PHASE = (0, 1, 1, 4)


def call_text(call: WrittenCall) -> str:
    return f"{call[0]}({', '.join(brief(argument, 30) for argument in call[1:])})"


def in_phases(dice: Dice, count: int, *makers: Callable[[], WrittenCall]) -> list[WrittenCall]:
    """Returns calls in runs of mostly one kind, which fill a store, drain it and fill it again."""
    calls: list[WrittenCall] = []
    while len(calls) < count:
        weights = dice.choices(_WEIGHTS_IN_A_PHASE, k=len(makers))
        if any(weights):
            length = dice.randint(1, 2 + count // 3)
            calls += [make() for make in dice.choices(makers, weights, k=length)]
    return calls[:count]


class Calls(Shape):
    """A list of calls. `methods` has each method's parameters, and the first method stores."""

    types = (list,)
    is_scalar = False

    def __init__(self, methods: dict[str, dict[str, Shape]], max_calls: int) -> None:
        self.methods, self.max_calls = methods, max_calls

    def constraints(self, name: str) -> list[str]:
        rules = [
            rule
            for params in self.methods.values()
            for param, shape in params.items()
            for rule in shape.constraints(param)
        ]
        return [between(1, "calls after the constructor", self.max_calls), *dict.fromkeys(rules)]

    def violation(self, value: Any, name: str) -> Violation | None:
        if not 1 <= len(value) <= self.max_calls:
            return Violation(f"has {plural(len(value), 'call')}", self.constraints(name)[0])
        for index, (called, *arguments) in enumerate(value, 1):
            if violation := self._violation_of_call(called, arguments):
                return violation.inside(index)
        return None

    def _violation_of_call(self, called: Any, arguments: list[Any]) -> Violation | None:
        if not isinstance(called, str) or called not in self.methods:
            return Violation(
                f"is {brief(called, 30)}", f"the methods are {', '.join(self.methods)}"
            )
        params = self.methods[called]
        if len(arguments) != len(params):
            rule = f"{called} takes {plural(len(params), 'argument')}"
            return Violation(f"has {plural(len(arguments), 'argument')}", rule)
        for (param, shape), argument in zip(params.items(), arguments):
            if violation := shape.violation(argument, param):
                return violation._replace(fact=f"has a {param} that {violation.fact}", where="")
        return None

    def random(self, dice: Dice, size: int) -> list[WrittenCall]:
        def call_of(name: str) -> WrittenCall:
            return [name, *(shape.random(dice, size) for shape in self.methods[name].values())]

        makers = [partial(call_of, name) for name in self.methods]
        count = random_length(dice, 4 * size, 1, self.max_calls - 1)
        return [makers[0](), *in_phases(dice, count, *makers)]

    def simpler(self, value: list[WrittenCall]) -> Iterator[list[WrittenCall]]:
        yield from shorter(value, 1)
        for index, call in enumerate(value):
            for at, shape in enumerate(self.methods[call[0]].values(), 1):
                for other in shape.simpler(call[at]):
                    changed = [*call[:at], other, *call[at + 1 :]]
                    yield [*value[:index], changed, *value[index + 1 :]]

"""A class some of whose calls have several right answers."""

from collections.abc import Callable, Iterable
from typing import Any

from harness.problem.chance.allowed import Allowed
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Args
from harness.problem.entries.method import Method
from harness.shapes.shape import Difference, Shape

# Takes a case's arguments. Yields, for each call after the constructor, what it may return, or
# None where only the reference's answer is right. Each is used before the next is asked for.
Allows = Callable[..., Iterable[Allowed | None]]


class ChoiceDesign(Design):
    """Which answer a call chooses must make no difference to the later ones."""

    def __init__(
        self, name: str, /, *methods: Method, allows: Allows, max_calls: int, **constructor: Shape
    ) -> None:
        super().__init__(name, *methods, max_calls=max_calls, **constructor)
        self.allows, self.has_many_answers = allows, True

    def compare(self, args: Args, expected: Any, got: Any) -> Difference | None:
        for index, (call, allowed) in enumerate(zip(args[-1], self.allows(*args), strict=True), 1):
            method = self.methods[call[0]]
            if not method.returns:
                continue
            if not allowed:
                if differs := method.compare(tuple(call[1:]), expected[index], got[index]):
                    return self._wrong_call(args, index, got, differs, expected[index])
            elif differs := refusal(method, allowed, got[index]):
                return self._wrong_call(args, index, got, differs, allowed)
        return None


def refusal(method: Method, allowed: Allowed, answer: Any) -> Difference | None:
    if type_mismatch := method.result.type_mismatch(answer):
        return Difference(method.result.wrong_type(type_mismatch), wrong_type=True)
    return None if allowed.includes(answer) else Difference()

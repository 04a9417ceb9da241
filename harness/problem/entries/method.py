"""A method of `Solution`, judged by what it returns or by what it changes."""

from collections.abc import Mapping
from typing import Any

from harness.problem.entries.entry import UNWRITTEN, Args, Checker, Entry
from harness.shapes.numbers import Int
from harness.shapes.shape import Difference, Shape, Supplied
from harness.worker.protocol import Interface, Signature


class Method(Entry):
    """One method of a solution. If it works in place, it names the parameter that it `changes`.

    `named` is for parameters whose names are not ours to choose, and could be keywords here.
    """

    def __init__(
        self,
        name: str,
        named: Mapping[str, Shape] = {},
        /,
        *,
        returns: Shape | None = None,
        changes: str = "",
        checker: Checker | None = None,
        **params: Shape,
    ) -> None:
        params = {**named, **params}
        self.name, self.params, self.returns = name, params, returns
        self.changes, self.checker = changes, checker
        self.result = params[changes] if changes else returns or Shape()
        self.has_many_answers = checker is not None

    def signature(self) -> Signature:
        params = [shape.descriptor() for shape in self.params.values()]
        return Signature(self.name, params, self.returns.descriptor() if self.returns else None)

    def interface(self) -> Interface:
        methods = [self.signature()]
        if not self.changes:
            return Interface("method", ["Solution"], methods, [])
        return Interface("in_place", ["Solution"], methods, [], [*self.params].index(self.changes))

    def definition(self, body: str = UNWRITTEN) -> str:
        params = [
            f"{shape.passed_as or name}: {shape.annotation}"
            for name, shape in self.params.items()
            if shape.passed
        ]
        returns = self.returns.annotation if self.returns else "None"
        return (
            f"    def {self.name}({', '.join(['self', *params])}) -> {returns}:\n        {body}\n"
        )

    def stub(self) -> str:
        return f"class Solution:\n{self.definition()}"

    def supplied(self) -> list[Supplied]:
        return [
            supplied
            for shape in (*self.params.values(), self.result)
            for supplied in shape.supplied
        ]

    def compare(self, args: Args, expected: Any, got: Any) -> Difference | None:
        if got is None and expected == []:
            return None  # LeetCode lets a bare `return` through for an empty list.
        if type_mismatch := self.result.type_mismatch(got):
            return Difference(self.result.wrong_type(type_mismatch), wrong_type=True)
        if self.checker:
            message = self.checker(args, expected, got)
            return Difference(message) if message else None
        return None if self.result.equal(expected, got) else self.result.difference(expected, got)


class FirstK(Method):
    """A method that returns a count, k, and is judged on the first k items, shaped as `keeps`."""

    def __init__(
        self,
        name: str,
        named: Mapping[str, Shape] = {},
        /,
        *,
        changes: str,
        keeps: Shape,
        **params: Shape,
    ) -> None:
        super().__init__(name, named, returns=Int(), changes=changes, checker=None, **params)
        self.result = keeps

    def interface(self) -> Interface:
        return super().interface()._replace(kind="first_k")

    def answer_prefix(self, answer: Any) -> str:
        return f"{len(answer)}, with {self.changes} starting "

    def compare(self, args: Args, expected: Any, got: Any) -> Difference | None:
        if type_mismatch := self.result.type_mismatch(got):
            return Difference(f"The items that you keep are {type_mismatch}.", wrong_type=True)
        return super().compare(args, expected, got)

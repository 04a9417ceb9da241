"""What a solution must offer: a method, a class driven by calls, or a round trip."""

from collections.abc import Iterator
from typing import Any

from harness.errors import BadInput
from harness.shapes.dice import Dice
from harness.shapes.shape import Breach, Shape, random_length, shorter
from harness.shapes.strings import Text
from harness.text import between, brief, plural

Args = tuple[Any, ...]


class Entry:
    params: dict[str, Shape]
    # The shape of the answer that is judged.
    result: Shape
    classes: list[str]
    methods: list["Method"]

    def plain(self) -> dict[str, Any]:
        """What the worker needs to know."""
        return {
            "classes": self.classes,
            "methods": [method.name for method in self.methods],
            "params": [shape.form for shape in self.params.values()],
            "returns": self.result.form,
        }

    def input_names(self) -> list[str]:
        return list(self.params)

    def shown(self, args: Args) -> dict[str, Any]:
        """The input as LeetCode shows it."""
        return dict(zip(self.params, args))

    def from_shown(self, values: list[Any]) -> Args:
        return tuple(shape.tidy(value) for shape, value in zip(self.params.values(), values))


class Method(Entry):
    """A method of `Solution`. An in-place one names the parameter that it `changes`."""

    def __init__(
        self, name: str, /, *, returns: Shape | None = None, changes: str = "", **params: Shape
    ) -> None:
        self.name, self.params, self.returns, self.changes = name, params, returns, changes
        self.result = params[changes] if changes else returns or Shape()
        self.classes, self.methods = ["Solution"], [self]

    def plain(self) -> dict[str, Any]:
        changes = list(self.params).index(self.changes) if self.changes else None
        return super().plain() | {"kind": "method", "changes": changes}

    def passed(self) -> list[str]:
        """The parameters as the signature lists them."""
        shapes = self.params.items()
        return [
            f"{name}: {shape.annotation}" for name, shape in shapes if shape.form != "tail_link"
        ]

    def signature(self) -> str:
        returns = self.returns.annotation if self.returns else "None"
        return f"def {self.name}({', '.join(['self', *self.passed()])}) -> {returns}:"


class RoundTrip(Entry):
    """A class whose second method must undo its first, through a string."""

    def __init__(self, classes: list[str], encode: Method, decode: str, encoded: str) -> None:
        self.params, self.classes = encode.params, classes
        (self.result,) = encode.params.values()
        text: dict[str, Any] = {encoded: Text()}
        self.methods = [encode, Method(decode, returns=self.result, **text)]

    def plain(self) -> dict[str, Any]:
        return super().plain() | {"kind": "round_trip"}


class Calls(Shape):
    """The calls after the constructor, each written as `[name, *arguments]`."""

    types = (list,)

    def __init__(self, methods: list[Method], most: int) -> None:
        self.methods = {method.name: method for method in methods}
        self.most = most

    def constraints(self, name: str) -> list[str]:
        rules = [
            rule
            for method in self.methods.values()
            for param, shape in method.params.items()
            for rule in shape.constraints(param)
        ]
        return [between(1, "calls after the constructor", self.most), *dict.fromkeys(rules)]

    def breach(self, value: Any, name: str) -> Breach | None:
        if not 1 <= len(value) <= self.most:
            return Breach(f"has {plural(len(value), 'call')}", self.constraints(name)[0])
        for index, (called, *arguments) in enumerate(value, 1):
            method = self.methods.get(called) if isinstance(called, str) else None
            if not method:
                known = f"the methods are {', '.join(self.methods)}"
                return Breach(f"is {brief(called, 30)}", known).inside(index)
            if len(arguments) != len(method.params):
                rule = f"{called} takes {plural(len(method.params), 'argument')}"
                return Breach(f"has {plural(len(arguments), 'argument')}", rule).inside(index)
            for (param, shape), argument in zip(method.params.items(), arguments):
                if breach := shape.breach(argument, param):
                    return Breach(f"has a {param} that {breach.fact}", breach.constraint).inside(
                        index
                    )
        return None

    def random(self, dice: Dice, size: int) -> list[list[Any]]:
        methods = list(self.methods.values())
        # The first method is the one that stores, so it goes first and is the most common.
        later = dice.choices(
            [methods[0], *methods], k=random_length(dice, 2 * size, 1, self.most - 1)
        )
        return [
            [method.name, *(shape.random(dice, size) for shape in method.params.values())]
            for method in (methods[0], *later)
        ]

    def simpler(self, value: list[list[Any]]) -> Iterator[list[list[Any]]]:
        yield from shorter(value, 1)
        for index, call in enumerate(value):
            for at, shape in enumerate(self.methods[call[0]].params.values(), 1):
                for other in shape.simpler(call[at]):
                    yield [
                        *value[:index],
                        [*call[:at], other, *call[at + 1 :]],
                        *value[index + 1 :],
                    ]


class Design(Entry):
    """A class with no constructor arguments. The answer lists what each call returned."""

    def __init__(self, name: str, *methods: Method, most_calls: int) -> None:
        self.classes, self.methods = [name], list(methods)
        self.calls = self.result = Calls(self.methods, most_calls)
        self.params = {"calls": self.calls}

    def plain(self) -> dict[str, Any]:
        silent = [method.name for method in self.methods if not method.returns]
        return super().plain() | {"kind": "design", "silent": silent}

    def input_names(self) -> list[str]:
        return ["calls", "arguments"]

    def shown(self, args: Args) -> dict[str, Any]:
        calls = [self.classes, *args[0]]
        return {
            "calls": [call[0] for call in calls],
            "arguments": [list(call[1:]) for call in calls],
        }

    def from_shown(self, values: list[Any]) -> Args:
        names, arguments = values
        if not (
            type(names) is type(arguments) is list
            and len(names) == len(arguments)
            and all(type(each) is list for each in arguments)
            and (names[:1], arguments[:1]) == (self.classes, [[]])
        ):
            raise BadInput(
                f'Give two lists of equal length: the calls, starting with "{self.classes[0]}", '
                "and a list of arguments for each call, starting with []."
            )
        return ([[name, *each] for name, each in zip(names[1:], arguments[1:])],)


def call_text(call: list[Any]) -> str:
    return f"{call[0]}({', '.join(brief(argument, 30) for argument in call[1:])})"

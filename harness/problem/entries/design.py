"""A class that is driven by a list of calls."""

from collections.abc import Iterator
from typing import Any

from harness.errors import BadInput
from harness.problem.chance.allowed import Allowed
from harness.problem.entries.entry import Args, Entry
from harness.problem.entries.method import Method
from harness.shapes.calls import Calls, WrittenCall, call_text
from harness.shapes.shape import Difference, Place, Shape, Supplied
from harness.text import brief, plural
from harness.worker.protocol import Interface

CALLS_SHOWN_BEFORE = 5


class Design(Entry):
    """A case is the constructor's arguments, then the calls.

    The answer lists what each call returned, starting with None for the constructor.
    """

    def __init__(
        self, name: str, /, *methods: Method, max_calls: int, **constructor: Shape
    ) -> None:
        self.name, self.methods = name, {method.name: method for method in methods}
        self._constructor = Method("__init__", constructor)
        self.result = Calls({method.name: method.params for method in methods}, max_calls)
        self.params = constructor | {"calls": self.result}
        self.has_many_answers = any(method.checker for method in methods)

    def interface(self) -> Interface:
        methods = [method.signature() for method in self.methods.values()]
        return Interface("design", [self.name], methods, self._constructor.signature().params)

    def stub(self) -> str:
        methods = [method.definition() for method in self.methods.values()]
        return f"class {self.name}:\n" + "\n".join([self._constructor.definition("pass"), *methods])

    def supplied(self) -> list[Supplied]:
        methods = (self._constructor, *self.methods.values())
        return [supplied for method in methods for supplied in method.supplied()]

    def _calls(self, args: Args) -> list[WrittenCall]:
        return [[self.name, *args[:-1]], *args[-1]]

    def compare(self, args: Args, expected: Any, got: Any) -> Difference | None:
        if self.checker:
            message = self.checker(args, expected, got)
            return Difference(message) if message else None
        for index, (name, *arguments) in enumerate(args[-1], 1):
            method = self.methods[name]
            if not method.returns:
                continue
            if differs := method.compare(tuple(arguments), expected[index], got[index]):
                return self._wrong_call(args, index, got, differs, expected[index])
        return None

    def _wrong_call(
        self, args: Args, last: int, got: list[Any], differs: Difference, expected: Any
    ) -> Difference:
        """The call `last` went wrong. Its picture has the few before it too."""

        def wanted(width: int) -> str:
            return expected.words() if isinstance(expected, Allowed) else brief(expected, width)

        calls = self._calls(args)
        gave = f"{brief(got[last])} and not {wanted(60)}"
        message = f"At calls[{last}], {call_text(calls[last])} gave {gave}. {differs.message}"
        first = max(0, last - CALLS_SHOWN_BEFORE)
        rows = [f"… {plural(first, 'earlier call')}"] if first else []
        for index in range(first, last):
            result = "" if got[index] is None else f" → {brief(got[index], 30)}"
            rows.append(f"calls[{index}]  {call_text(calls[index])}{result}")
        wrong = f"{brief(got[last], 24)}   ✗ expected {wanted(24)}"
        rows += [
            f"calls[{last}]  {call_text(calls[last])} → {wrong}",
            *differs.message.splitlines(),
        ]
        return Difference(message.strip(), differs.wrong_type, tuple(rows), last)

    def differing(self, args: Args, answer: Any, other: Any) -> Iterator[Place]:
        if self.has_many_answers or not (self.fits(args, answer) and self.fits(args, other)):
            return
        for index, (name, *_) in enumerate(args[-1], 1):
            method = self.methods[name]
            if method.returns and not method.result.equal(answer[index], other[index]):
                yield (index,)

    def fits(self, args: Args, answer: Any) -> bool:
        methods = [self.methods[call[0]] for call in args[-1]]
        if not isinstance(answer, list) or len(answer) != len(methods) + 1:
            return False
        return all(
            method.fits((), result) for method, result in zip(methods, answer[1:]) if method.returns
        )

    def is_loose(self, args: Args, got: Any) -> bool:
        shapes = (self.methods[call[0]].result for call in args[-1])
        return any(shape.is_loose(result) for shape, result in zip(shapes, got[1:]))

    def locate(self, args: Args, call: int) -> str:
        return f"At calls[{call}], in {call_text(self._calls(args)[call])}:"

    def input_names(self) -> list[str]:
        return ["calls", "arguments"]

    def shown(self, args: Args) -> dict[str, Any]:
        calls = self._calls(args)
        return {"calls": [call[0] for call in calls], "arguments": [call[1:] for call in calls]}

    def draw_inputs(self, args: Args) -> dict[str, list[str]]:
        return {}

    def from_shown(self, values: list[Any]) -> Args:
        names, arguments = values
        if not (
            type(names) is type(arguments) is list
            and len(names) == len(arguments)
            and all(type(given) is list for given in arguments)
            and names[:1] == [self.name]
            and len(arguments[0]) == len(self._constructor.params)
        ):
            raise BadInput(
                f'Give two lists of equal length: the calls, starting with "{self.name}", and a '
                "list of arguments for each call, starting with "
                f"[{', '.join(self._constructor.params)}]."
            )
        calls = [[name, *given] for name, given in zip(names[1:], arguments[1:])]
        return *self._constructor.from_shown(arguments[0]), calls

"""A class whose second method must undo its first, through a string."""

from typing import Any

from harness.problem.entries.entry import Args, Entry
from harness.problem.entries.method import Method
from harness.shapes.shape import Difference, Supplied
from harness.shapes.strings import Text
from harness.worker.protocol import Interface


class RoundTrip(Entry):
    def __init__(self, classes: list[str], encode: Method, decode: str, encoded: str) -> None:
        self.params, self._classes = encode.params, classes
        (self.result,) = encode.params.values()
        text: dict[str, Any] = {encoded: Text()}
        self._encode, self._decode = encode, Method(decode, returns=self.result, **text)

    def interface(self) -> Interface:
        methods = [self._encode.signature(), self._decode.signature()]
        return Interface("round_trip", self._classes, methods, [])

    def stub(self) -> str:
        methods = f"{self._encode.definition()}\n{self._decode.definition()}"
        return f"class {self._classes[0]}:\n{methods}"

    def supplied(self) -> list[Supplied]:
        return self._encode.supplied()

    def compare(self, args: Args, expected: Any, got: Any) -> Difference | None:
        return self._decode.compare(args, expected, got)

"""Calls the functions that the reference file of a pasted problem may define for the judge."""

import random
from typing import Any

from harness.worker.calls import Call
from harness.worker.codecs.codec import Codec, Unreadable
from harness.worker.results import answer_json


class HelperCall(Call):
    """A case is a function's name, then its arguments. A tree or list comes to it as nodes."""

    def _prepare(self, values: list[Any]) -> list[Any]:
        name, *given = values
        self.method = next(method for method in self.program.methods if method.name == name)
        if name == "generate":
            return given
        if name == "is_legal":
            return self._build(self.method.params, given)
        # An answer may be a node of the input, which must be built first.
        answer, *arguments = self.method.params
        built = self._build(arguments, given[1:])
        return [self._answer_as_returned(answer, given[0]), *built]

    def _answer_as_returned(self, codec: Codec, answer: Any) -> Any:
        try:
            return codec.build(answer, self.context)
        except (StopIteration, TypeError):
            return None  # It is no node of the input.

    def run(self) -> None:
        if self.method.name == "generate":
            seed, size = self.arguments
            random.seed(seed)
            self.arguments = [random.Random(seed), size]
        self.result = getattr(self.program.solver, self.method.name)(*self.arguments)

    def _answer(self) -> str:
        if self.method.name == "generate":
            return answer_json(self._generated(), lists=True)
        if self.result is ...:
            raise Unreadable("It still returns `...`.")
        return answer_json(bool(self.result), lists=False)

    def _generated(self) -> list[Any]:
        """Takes nodes, or the list that they are written as."""
        codecs = self.method.params
        if type(self.result) is not tuple or len(self.result) != len(codecs):
            example = "(value,)" if len(codecs) == 1 else f"{len(codecs)} values"
            raise Unreadable(f"It must return a tuple of the arguments: {example}.")
        return [
            value if _is_plain(value) else codec.read(value, self.context)
            for codec, value in zip(codecs, self.result)
        ]


def _is_plain(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return not any(hasattr(item, "val") for item in value)
    return value is not None and not hasattr(value, "val")

"""Drains an iterator class as LeetCode does: `while it.hasNext(): items.append(it.next())`."""

from typing import Any

from harness.worker.calls import Call
from harness.worker.codecs.codec import Unreadable
from harness.worker.results import answer_json

MAX_DRAINED = 100_000


class DrainedCall(Call):
    def _prepare(self, values: list[Any]) -> list[Any]:
        return self._build(self.program.constructor, values)

    def run(self) -> None:
        iterator = self.program.solver(*self.arguments)
        self.result = items = list[Any]()
        while iterator.hasNext():
            if len(items) == MAX_DRAINED:
                raise Unreadable(f"hasNext is still true after {MAX_DRAINED:,} calls of next.")
            items.append(iterator.next())

    def _answer(self) -> str:
        item = self.method.returns
        assert item
        return answer_json([item.read(value, self.context) for value in self.result], lists=False)

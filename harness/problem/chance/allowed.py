"""The answers that one call may give."""

from collections.abc import Collection
from typing import Any

from harness.text import brief

MAX_LISTED = 4


class Allowed:
    def includes(self, answer: Any) -> bool:
        """The answer has the type that the method returns."""
        raise NotImplementedError

    def words(self) -> str:
        """Completes "expected …"."""
        raise NotImplementedError


class AnyOf(Allowed):
    """Any of these numbers or strings. They are not copied, so a long case stays quick."""

    def __init__(self, answers: Collection[Any]) -> None:
        self.answers = answers

    def includes(self, answer: Any) -> bool:
        return answer in self.answers

    def words(self) -> str:
        *others, last = (brief(answer, 24) for answer in sorted(self.answers)[:MAX_LISTED])
        if len(self.answers) > MAX_LISTED:
            return f"one of {', '.join(others)}, … {brief(max(self.answers), 24)}"
        return f"{', '.join(others)} or {last}" if others else last

"""What instrumented code calls. These do nothing; a recorder or a counter overrides them."""

from typing import TypeVar

T = TypeVar("T")
HOOKS = "__hooks__"


class Hooks:
    """Each is called straight from the solution's frame, and passes its value on."""

    def enter(self, site: int) -> None:
        pass

    def done(self, site: int) -> None:
        """A simple statement has run."""

    def see(self, site: int, operand: int, value: T) -> T:
        return value

    def branch(self, site: int, condition: object) -> bool:
        return bool(condition)

    def give(self, site: int, value: T) -> T:
        """A value is about to be returned or yielded."""
        return value

    def fail(self, site: int) -> None:
        """An exception is leaving the function."""

    def caught(self) -> None:
        """An `except` block begins."""

    def first(self, lookup: int, value: T) -> T:
        """A lookup has the first of its two values: a container and a key, or a call's two."""
        return value

    def second(self, lookup: int, value: T) -> T:
        return value

    def bare_call(self, lookup: int, function: T) -> T:
        """A method is about to be called with no argument."""
        return function

    def loop_over(self, lookup: int, items: T) -> T:
        return items

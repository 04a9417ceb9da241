"""Promises about which values an input holds, kept by changing it once it has been generated."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from harness.pasting.constraints.terms import AccessPath, Values
from harness.shapes.dice import Dice


class Link(NamedTuple):
    """The values at `path` are among those at `source`, or are not, or are all of them."""

    path: AccessPath
    kind: Literal["among", "not among", "rearranged"]
    source: AccessPath

    @property
    def paths(self) -> list[AccessPath]:
        return [self.path, self.source]

    @property
    def is_copied(self) -> bool:
        """Whether the values come from the source, and so need no bounds of their own."""
        return self.kind != "not among"

    def holds(self, values: Values) -> bool:
        if not self.path.steps and self.kind != "rearranged":
            return (values[self.path.name] in values[self.source.name]) == self.is_copied
        own, source = self.path.every(values), self.source.every(values)
        if self.kind == "rearranged":
            return sorted(own) == sorted(source)
        return set(source).issuperset(own) if self.is_copied else set(source).isdisjoint(own)

    def enforce(self, dice: Dice, values: Values) -> None:
        if self.path.name not in values:
            return  # It is an argument of another call.
        source = values[self.source.name] if not self.path.steps else self.source.every(values)
        if self.kind == "rearranged":
            items, is_text = dice.shuffled(source), isinstance(values[self.source.name], str)
            values[self.path.name] = "".join(items) if is_text else items
        elif self.kind == "among" and source:
            if self.path.steps:
                values[self.path.name] = values[self.path.name][: len(source)]
            _rewrite(values, self.path, lambda items: dice.sample(source, len(items)))


class Occurrences(NamedTuple):
    """`value` is at `path` at least so many `times` or, with `is_exact`, just that often."""

    path: AccessPath
    value: Any
    times: int
    is_exact: bool

    @property
    def paths(self) -> list[AccessPath]:
        return [self.path]

    def holds(self, values: Values) -> bool:
        found = self.path.every(values).count(self.value)
        return found == self.times if self.is_exact else found >= self.times

    def enforce(self, dice: Dice, values: Values) -> None:
        def changed(items: list[Any]) -> list[Any]:
            others = [item for item in items if item != self.value]
            if self.is_exact and others:
                items = [dice.choice(others) if item == self.value else item for item in items]
            for at in dice.sample(range(len(items)), min(self.times, len(items))):
                items[at] = self.value
            return items

        if not self.holds(values):
            _rewrite(values, self.path, changed)


def _rewrite(values: Values, path: AccessPath, change: Callable[[list[Any]], list[Any]]) -> None:
    """Replaces all the items at a path, whose steps must each stand for every index."""
    items = iter(change(path.every(values)))

    def rebuilt(value: Any, depth: int) -> Any:
        if not depth:
            return next(items)
        parts = [rebuilt(part, depth - 1) for part in value]
        return "".join(parts) if isinstance(value, str) else parts

    values[path.name] = rebuilt(values[path.name], len(path.steps))

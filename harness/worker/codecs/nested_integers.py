"""Nested integers, written as an int or as a list of others."""

from __future__ import annotations

from typing import Any

from harness.worker.codecs.codec import MAX_ITEMS, CaseContext, Codec, Unreadable

# Far deeper than any legal value, and well within what Python and JSON can recurse.
MAX_DEPTH = 200


class NestedInteger:
    """Its fields and its text are LeetCode's, since accepted solutions use both."""

    def __init__(self, value: int | None = None) -> None:
        self._integer = value
        self._list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> Any:
        return self._integer

    def getList(self) -> list[NestedInteger]:
        return self._list

    def setInteger(self, value: int) -> None:
        self._integer, self._list = value, []

    def add(self, elem: NestedInteger) -> None:
        self._integer = None
        self._list.append(elem)

    def __repr__(self) -> str:
        return f"NestedInteger{{_integer: {self._integer}, _list: {self._list}}}"


def nested_of(value: int | list[Any]) -> NestedInteger:
    if isinstance(value, int):
        return NestedInteger(value)
    nested = NestedInteger()
    nested.getList().extend(map(nested_of, value))
    return nested


def written_form(result: Any) -> Any:
    """Reads by the interface alone, so that a learner's own class passes for ours."""
    outermost: list[Any] = []
    queue = [(result, outermost, 0)]
    for nested, holder, depth in queue:
        if depth > MAX_DEPTH or len(queue) > MAX_ITEMS:
            raise Unreadable("The result never ends. Does a NestedInteger hold itself?")
        if not all(hasattr(nested, name) for name in ("isInteger", "getInteger", "getList")):
            raise Unreadable(f"Expected a NestedInteger, but got {type(nested).__name__}.")
        if nested.isInteger():
            holder.append(nested.getInteger())
        else:
            holder.append([])
            queue += [(item, holder[-1], depth + 1) for item in nested.getList() or ()]
    return outermost[0]


def nested_integer() -> Codec:
    return Codec(
        lambda value, context: nested_of(value),
        lambda result, context: written_form(result),
        {"NestedInteger": NestedInteger},
    )


def unwrapped_integer() -> Codec:
    """Makes the codec for an int, for which LeetCode also takes a NestedInteger that holds it."""

    def read(result: Any, context: CaseContext) -> Any:
        return written_form(result) if isinstance(result, NestedInteger) else result

    return Codec(read=read)

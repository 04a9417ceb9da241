"""A run's containers and objects as plain data, and how they change from step to step."""

import operator
import sys
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import compress, count, islice
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, cast

from harness.worker.events import HeapChanges, HeapObject, ObjectKind, Splice, Value

MAX_ITEMS, MAX_STRING_LENGTH = 12_000, 1000
# As much as is shown of a value in a condition.
MAX_FROZEN_ITEMS, FROZEN_DEPTH = 12, 2
# Work is counted in comparisons of one item with what it was.
OBJECT_WORK, CHANGED_ITEM_WORK = 200, 3
# One look takes in no more than this, the nearest first.
MAX_OBJECTS_IN_A_LOOK, MAX_ITEMS_IN_A_LOOK = 2500, 60_000
# JavaScript holds whole numbers exactly up to here.
EXACT_BITS, MAX_BITS = 53, 200
CONTAINERS = (list, tuple, set, frozenset, dict, deque)
_KINDS: dict[type, ObjectKind] = {
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    deque: "deque",
    dict: "dict",
}
_SORTED_CLASSES = ("SortedList", "SortedKeyList", "SortedSet")
_SCALARS = {int, str, bool, float, type(None)}


def is_data(name: str, value: Any) -> bool:
    is_hidden = name.startswith((".", "__")) or name == "_"
    is_code = isinstance(value, ModuleType | staticmethod | classmethod | property)
    return not (is_hidden or is_code or callable(value))


def fields_of(value: Any) -> dict[str, Any]:
    slots = getattr(type(value), "__slots__", ())
    fields = {name: getattr(value, name, None) for name in slots if isinstance(name, str)}
    fields |= getattr(value, "__dict__", {})
    return {name: field for name, field in fields.items() if is_data(name, field)}


class _Contents(NamedTuple):
    """What an object holds, as Python's own values."""

    kind: ObjectKind
    length: int
    items: list[Any]
    keys: list[Any]

    def is_same(self, other: "_Contents") -> bool:
        return (
            self.length == other.length
            and all(map(operator.is_, self.items, other.items))
            and all(map(operator.is_, self.keys, other.keys))
        )


def _contents(value: Any, limit: int = MAX_ITEMS) -> _Contents:
    base: Any = type(value) if type(value) in _KINDS else None
    base = base or next((kind for kind in _KINDS if isinstance(value, kind)), None)
    if base is dict:
        # An OrderedDict and a SortedDict keep an order of their own.
        is_ours = type(value).__module__.startswith(("collections", "sortedcontainers"))
        view: Any = type(value) if is_ours else dict
        keys, items = islice(view.keys(value), limit), islice(view.values(value), limit)
        return _Contents("dict", dict.__len__(value), list(items), list(keys))
    if base:
        items = islice(base.__iter__(value), limit)
        return _Contents(_KINDS[base], base.__len__(value), list(items), [])
    if type(value).__name__ in _SORTED_CLASSES and type(value).__module__.startswith("sorted"):
        return _Contents("list", len(value), list(islice(value, limit)), [])
    fields = fields_of(value)
    return _Contents("object", len(fields), list(fields.values()), list(fields))


def _sorted_members(items: list[Any], numbers: dict[int, int]) -> list[Any]:
    """Objects go by their numbers, since their order in a set differs from run to run."""
    if all(type(item) is int for item in items):
        return sorted(items, key=abs)
    parts = (part for item in items for part in (item if type(item) is tuple else (item,)))
    if {type(part) for part in parts} in ({int}, {str}) and len(set(map(type, items))) == 1:
        return sorted(items)
    return sorted(items, key=lambda item: numbers.get(id(item), sys.maxsize))


def _shared_length(old: Sequence[Any], new: Sequence[Any]) -> int:
    return next(compress(count(), map(operator.is_not, old, new)), min(len(old), len(new)))


def _changed_part(old: _Contents, new: _Contents) -> tuple[int, int]:
    """Returns how many entries are as they were at the start, and how many at the end."""
    columns = [(old.items, new.items), *([(old.keys, new.keys)] if old.keys or new.keys else [])]
    start = min(_shared_length(before, now) for before, now in columns)
    end = min(_shared_length(before[start:][::-1], now[start:][::-1]) for before, now in columns)
    return start, end


class _Snapshot(NamedTuple):
    seen: _Contents
    # The same, in the order in which it is logged.
    ordered: _Contents
    # The numbers of what it holds that can change.
    children: list[int]


class Heap:
    """Gives each container and object a number, and says how they have changed."""

    def __init__(self, first_number: int = 0) -> None:
        self._first_number = first_number
        self._numbers: dict[int, int] = {}
        # Each is kept alive, so that no other can take its id.
        self._values: dict[int, Any] = {}
        self._snapshots: dict[int, _Snapshot] = {}
        # Tuples of scalars, which need no second look.
        self._constants: set[int] = set()
        self._waiting: deque[int] = deque()
        self._changes: HeapChanges = {}
        self.work = self.items_written = 0

    def record(self, value: Any) -> Value:
        """Returns a value as plain data. The next `look` goes inside it."""
        kind = type(value)
        if value is None or kind is bool or (kind is int and value.bit_length() <= EXACT_BITS):
            return cast(Value, value)
        if kind is str and len(value) <= MAX_STRING_LENGTH:
            return cast(str, value)
        if kind is str:
            return {"text": f'"{value[: MAX_FROZEN_ITEMS * 2]}…" ({len(value):,} characters)'}
        if kind is int and value.bit_length() > MAX_BITS:
            return {"text": "(huge)"}
        if kind in (float, int, range):
            return {"text": repr(value)}
        has_fields = hasattr(value, "__dict__") or hasattr(kind, "__slots__")
        if not isinstance(value, CONTAINERS) and (not has_fields or kind is FunctionType):
            return {"text": f"<{kind.__name__}>"}
        return {"ref": self.number_of(value)}

    def number_of(self, value: Any) -> int:
        if (number := self._numbers.get(id(value))) is None:
            number = self._numbers[id(value)] = self._first_number + len(self._numbers)
            self._values[number] = value
            if type(value) is tuple and _SCALARS.issuperset(map(type, value)):
                self._constants.add(number)
                self._changes[str(number)] = self._described(value, _contents(value))
        if number not in self._constants:
            self._waiting.append(number)
        return number

    def freeze(self, value: Any, depth: int = FROZEN_DEPTH) -> Value:
        """As `record`, but a container is written out as it is now, since it may change."""
        if not isinstance(value, CONTAINERS) or not depth:
            return self.record(value)
        limit = MAX_ITEMS if isinstance(value, tuple | frozenset) else MAX_FROZEN_ITEMS
        contents = self._in_order(_contents(value, limit))
        frozen = self._described(value, contents._replace(items=[]))
        frozen["items"] = [self.freeze(item, depth - 1) for item in contents.items]
        self.items_written += len(contents.items)
        if isinstance(value, dict):
            frozen["number"] = self.number_of(value)
        return frozen

    def look(self, earlier: Iterable[int] = ()) -> tuple[HeapChanges, set[int]]:
        """Returns the changes, and the objects in reach of what was recorded since the last look.

        It also looks at those in reach `earlier`, which a step may have changed and let go of.
        """
        met: set[int] = set()
        room = self._follow(met, MAX_ITEMS_IN_A_LOOK)
        reached = set(met)
        self._waiting.extend(sorted(set(earlier) - met))
        self._follow(met, room)
        changes, self._changes = self._changes, {}
        return changes, reached

    def _follow(self, met: set[int], room: int) -> int:
        """Returns the room for items that is left."""
        while self._waiting:
            if (number := self._waiting.popleft()) in met:
                continue
            if room > 0 and len(met) < MAX_OBJECTS_IN_A_LOOK:
                met.add(number)
                snapshot = self._examine(number)
                room -= len(snapshot.seen.items)
                self._waiting += snapshot.children
            elif self._snapshots.pop(number, None):
                # What we said of it may no longer be so.
                self._changes[str(number)] = None
        return room

    def _examine(self, number: int) -> _Snapshot:
        value, old = self._values[number], self._snapshots.get(number)
        seen = _contents(value)
        size = len(seen.items) + len(seen.keys)
        self.work += OBJECT_WORK + size
        if old and old.seen.is_same(seen):
            return old
        self.work += OBJECT_WORK + CHANGED_ITEM_WORK * size
        ordered = self._in_order(seen)
        if not old:
            self._changes[str(number)] = self._described(value, ordered)
        elif splice := self._splice(old.ordered, ordered):
            self._changes[str(number)] = splice
        snapshot = self._snapshots[number] = _Snapshot(seen, ordered, self._children(seen))
        return snapshot

    def _in_order(self, contents: _Contents) -> _Contents:
        if contents.kind != "set":
            return contents
        return contents._replace(items=_sorted_members(contents.items, self._numbers))

    def _children(self, contents: _Contents) -> list[int]:
        parts = contents.items + contents.keys
        if _SCALARS.issuperset(map(type, parts)):
            return []
        numbers = map(self._numbers.get, map(id, parts))
        return [
            number for number in numbers if number is not None and number not in self._constants
        ]

    def _described(self, value: Any, contents: _Contents) -> HeapObject:
        described: HeapObject = {
            "kind": contents.kind,
            "name": type(value).__name__,
            "length": contents.length,
            "items": self._all(contents.items),
        }
        if contents.kind in ("dict", "object"):
            described["keys"] = self._all(contents.keys)
        if contents.kind == "object" and type(value).__module__.startswith("harness."):
            described["is_supplied"] = True
        return described

    def _splice(self, old: _Contents, new: _Contents) -> Splice | None:
        start, end = _changed_part(old, new)
        was, now = slice(start, len(old.items) - end), slice(start, len(new.items) - end)
        items, keys = self._all(new.items[now]), self._all(new.keys[now])
        if old.length == new.length and len(items) == was.stop - start:
            before = [*map(self.record, old.items[was])], [*map(self.record, old.keys[was])]
            # An equal number or string has taken the place of another. As text, since True == 1.
            if repr(before) == repr((items, keys)):
                return None
        splice: Splice = {"length": new.length, "start": start, "stop": was.stop, "items": items}
        if new.kind in ("dict", "object"):
            splice["keys"] = keys
        return splice

    def _all(self, values: list[Any]) -> list[Value]:
        self.items_written += 1 + len(values)
        self.items_written += sum(len(value) for value in values if type(value) is str) // 8
        return list(map(self.record, values))

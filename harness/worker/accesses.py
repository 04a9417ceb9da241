"""The cells that one call reads and writes. None of the solution's own code runs for this."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, islice
from types import BuiltinFunctionType, FunctionType
from typing import Any, NamedTuple

from harness.worker.events import Access, Lookup, LookupKind, Role
from harness.worker.heap import MAX_ITEMS, Heap

# Of a step that does more, only the last is kept, since a part of them would mislead.
MAX_ACCESSES = 120
_SEQUENCES = (list, tuple, deque, str)
_KEYED_METHODS = ("get", "setdefault", "pop")
_HEAP_MODULES = ("_heapq", "heapq", "harness.worker.max_heaps")
_MISSING: Any = object()


class _Touch(NamedTuple):
    lookup: int
    container: Any
    # A slice is held as the range of its indices.
    key: Any
    item: Any
    length: int
    from_end: int


class _Cursor(NamedTuple):
    """Where a `for` has got to in a container."""

    lookup: int
    container: Any
    keys: Iterator[Any]


def role_shown_by(function: Any, argument: Any = _MISSING) -> tuple[Any, Role] | None:
    """Returns the container that this call uses as a heap, a stack or a queue, and as which."""
    if type(function) not in (BuiltinFunctionType, FunctionType):
        return None
    name, owner = function.__name__, getattr(function, "__self__", None)
    if function.__module__ in _HEAP_MODULES and "heap" in name and isinstance(argument, list):
        return argument, "max heap" if "max" in name else "heap"
    if isinstance(owner, list | deque) and name in ("pop", "popleft"):
        index = argument if type(argument) is int else None
        if name == "popleft" or index == 0:
            return owner, "queue"
        if argument is _MISSING or index == -1:
            return owner, "stack"
    return None


def _is_keyed_method(function: Any) -> bool:
    is_builtin = type(function) is BuiltinFunctionType
    return (
        is_builtin and function.__name__ in _KEYED_METHODS and isinstance(function.__self__, dict)
    )


def _is_safe_key(key: Any) -> bool:
    """Returns whether hashing it is sure to work, and to run no code of the solution's."""
    if type(key) in (tuple, frozenset):
        return all(map(_is_safe_key, key))
    return type(key) in (int, str, bool, float, type(None)) or _goes_by_identity(key)


def _goes_by_identity(key: Any) -> bool:
    return not any("__hash__" in vars(base) for base in type(key).__mro__[:-1])


def _base_of(container: Any) -> Any:
    return next((base for base in (*_SEQUENCES, dict, set) if isinstance(container, base)), None)


def _item(container: Any, key: Any) -> Any:
    base = _base_of(container)
    if base is dict:
        return dict.get(container, key, _MISSING)
    if base is set:
        return key if set.__contains__(container, key) else _MISSING
    is_inside = type(key) is int and 0 <= key < base.__len__(container)
    return base.__getitem__(container, key) if is_inside else _MISSING


class Accesses:
    """Those since the call's last step, and the loops that it is in."""

    def __init__(self, lookups: list[Lookup]) -> None:
        self._lookups = lookups
        self._touches: deque[_Touch] = deque(maxlen=MAX_ACCESSES + 1)
        self._starting: list[_Cursor] = []
        self._cursors: dict[int, list[_Cursor]] = {}

    def note(self, lookup: int, first: Any, second: Any) -> None:
        """Takes the two values of a lookup, in the order in which they were evaluated."""
        kind = self._lookups[lookup]["kind"]
        if kind == "membership":
            if isinstance(second, dict | set):
                self._touch(lookup, second, first)
        elif kind != "call":
            self._touch(lookup, first, second)
        elif _is_keyed_method(first):
            self._touch(lookup, first.__self__, second)

    def _touch(self, lookup: int, container: Any, key: Any) -> None:
        if not (base := _base_of(container)):
            return
        length, from_end = base.__len__(container), 0
        if base not in _SEQUENCES:
            if not _is_safe_key(key):
                return
        elif type(key) is slice:
            ends = key.start, key.stop, key.step
            if key.step == 0 or not all(end is None or type(end) is int for end in ends):
                return
            key = range(length)[key]
        elif type(key) in (int, bool):
            from_end = key if -length <= key < 0 else 0
            key = key + length if from_end else int(key)
        else:
            return
        self._touches.append(
            _Touch(lookup, container, key, _item(container, key), length, from_end)
        )

    def start_loop(self, lookup: int, items: Any) -> None:
        """The next step of this call is the header of that loop."""
        description, container = self._lookups[lookup], items
        keys: Iterable[Any] = ()
        if "sliced_by" in description:
            last = self._touches[-1] if self._touches else None
            if last and last.lookup == description["sliced_by"] and type(items) in _SEQUENCES:
                container, indices = last.container, last.key
                pairs = list(islice(zip(indices, items), MAX_ITEMS))
                ordered = reversed(pairs) if description["kind"] == "reversed_loop" else pairs
                # The copy and the original may part ways while the loop runs.
                keys = (at if _is_same(_item(container, at), item) else -1 for at, item in ordered)
        elif type(items) in _SEQUENCES:
            is_reversed = description["kind"] == "reversed_loop"
            keys = range(len(items) - 1, -1, -1) if is_reversed else count()
        elif isinstance(items, dict | set) and type(items).__module__ in (
            "builtins",
            "collections",
        ):
            keys = list(reversed(list(items)) if description["kind"] == "reversed_loop" else items)
        self._starting.append(_Cursor(lookup, container, iter(keys)))

    def advance_loop(self, site: int, *, has_item: bool) -> None:
        if self._starting:
            self._cursors[site], self._starting = self._starting, []
        for cursor in self._cursors.get(site, ()) if has_item else ():
            key = next(cursor.keys, _MISSING)
            is_copied_over = key == -1 and isinstance(cursor.container, _SEQUENCES)
            if key is not _MISSING and not is_copied_over:
                self._touch(cursor.lookup, cursor.container, key)

    def forget(self) -> None:
        """An exception was caught, so what its line began is no part of the next step."""
        self._touches.clear()
        self._starting.clear()

    def take(self, heap: Heap) -> list[Access]:
        touches = list(self._touches)
        self._touches.clear()
        kept = touches[-1:] if len(touches) > MAX_ACCESSES else touches
        return [self._described(touch, heap) for touch in kept]

    def _described(self, touch: _Touch, heap: Heap) -> Access:
        lookup, container, key, item, length, from_end = touch
        access: Access = {"lookup": lookup}
        if not isinstance(container, str):
            access["of"] = heap.number_of(container)
        if from_end:
            access["from_end"] = from_end
        is_write = self._lookups[lookup]["kind"] == "write"
        is_resized = (
            isinstance(container, list | deque) and _base_of(container).__len__(container) != length
        )
        if type(key) is range:
            access["range"] = [key.start, key.stop, key.step]
            has_moved = is_resized
        else:
            access["key"] = heap.freeze(key)
            if item is _MISSING:
                access["missing"] = True
                if _raises_if_missing(self._lookups[lookup]["kind"], container):
                    access["failed"] = True
            elif not is_write:
                access["value"] = heap.record(item)
            has_moved = (
                is_resized and item is not _MISSING and not _is_same(_item(container, key), item)
            )
        if has_moved:
            access["moved"] = True
        return access


def _raises_if_missing(kind: LookupKind, container: Any) -> bool:
    if isinstance(container, dict):
        return kind == "read" and not hasattr(type(container), "__missing__")
    return kind in ("read", "write")


def _is_same(one: Any, other: Any) -> bool:
    return one is other or (type(one) is type(other) is str and one == other)

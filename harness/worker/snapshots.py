"""A frame's variables as plain data. None of the solution's own code runs, such as a __repr__."""

from collections import deque
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any, cast

from harness.worker.events import HeapObject, Value, Variables
from harness.worker.value_text import show

MAX_ITEMS, MAX_STRING_LENGTH = 200, 200
# One look at a frame records no more items than this, the nearest first.
MAX_ITEMS_IN_ALL = 2000
# JavaScript holds whole numbers exactly up to here.
EXACT_BITS, MAX_BITS = 53, 200
CONTAINERS = (list, tuple, set, frozenset, dict, deque)
_KINDS: dict[type, Any] = {
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    deque: "deque",
}


def _is_data(name: str, value: Any) -> bool:
    is_hidden = name.startswith((".", "__")) or name == "_"
    is_code = isinstance(value, ModuleType | staticmethod | classmethod | property)
    return not (is_hidden or is_code or callable(value))


def fields_of(value: Any) -> dict[str, Any]:
    slots = getattr(type(value), "__slots__", ())
    fields = {name: getattr(value, name, None) for name in slots if isinstance(name, str)}
    fields |= getattr(value, "__dict__", {})
    return {name: field for name, field in fields.items() if _is_data(name, field)}


def variables(frame: FrameType) -> dict[str, Any]:
    """Returns a frame's locals, its closure, the fields of `self`, and the globals it uses."""
    found = dict(frame.f_locals)
    instance = found.pop("self", None)
    for name in frame.f_code.co_names:
        if name not in found and isinstance(frame.f_globals.get(name), (int, *CONTAINERS)):
            found[name] = frame.f_globals[name]
    if instance is not None:
        fields = {**vars(type(instance)), **fields_of(instance)}
        found |= {f"self.{name}": value for name, value in fields.items() if _is_data(name, value)}
    return {name: value for name, value in found.items() if _is_data(name, value)}


def parameters(frame: FrameType) -> list[str]:
    code = frame.f_code
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return [name for name in names if name != "self"]


def call_as_text(frame: FrameType) -> str:
    values = frame.f_locals
    arguments = (f"{name}={summary(values.get(name))}" for name in parameters(frame))
    return f"{frame.f_code.co_name}({', '.join(arguments)})"


def summary(value: Any) -> str:
    heap = Heap()
    recorded = heap.record(value)
    objects = {int(number): obj for number, obj in heap.changes().items()}
    return show(recorded, objects, depth=1)


class Heap:
    """Gives each container and object a number, and says which have changed."""

    def __init__(self) -> None:
        # Each is kept alive, so that no other can take its id.
        self._numbers: dict[int, tuple[int, Any]] = {}
        self._last: dict[int, str] = {}
        self._met: dict[int, Any] = {}
        self._waiting: deque[int] = deque()
        self.items_written = 0

    def record(self, value: Any) -> Value:
        """Returns a value as plain data. The next call of `changes` looks inside containers."""
        kind = type(value)
        if value is None or kind is bool or (kind is int and value.bit_length() <= EXACT_BITS):
            return cast(Value, value)
        if kind is str:
            is_long = len(value) > MAX_STRING_LENGTH
            return cast(str, value[:MAX_STRING_LENGTH] + "…" if is_long else value)
        if kind is int and value.bit_length() > MAX_BITS:
            return {"text": "(huge)"}
        if kind in (float, int, range):
            return {"text": repr(value)}
        has_fields = hasattr(value, "__dict__") or hasattr(kind, "__slots__")
        if not isinstance(value, CONTAINERS) and (not has_fields or kind is FunctionType):
            return {"text": f"<{kind.__name__}>"}
        number, _ = self._numbers.setdefault(id(value), (len(self._numbers), value))
        if number not in self._met:
            self._met[number] = value
            self._waiting.append(number)
        return {"ref": number}

    def record_all(self, values: dict[str, Any]) -> Variables:
        return {name: self.record(value) for name, value in values.items()}

    def changes(self) -> dict[str, HeapObject]:
        changed, room = {}, MAX_ITEMS_IN_ALL
        while self._waiting and room > 0:
            number = self._waiting.popleft()
            obj = self._describe(self._met[number])
            room -= 1 + len(obj["items"])
            # As text, since True == 1.
            if self._last.get(number) != (text := repr(obj)):
                changed[str(number)], self._last[number] = obj, text
                self.items_written += 1 + len(obj["items"])
        self._met.clear()
        self._waiting.clear()
        return changed

    def _describe(self, value: Any) -> HeapObject:
        name = type(value).__name__
        base = next((kind for kind in _KINDS if isinstance(value, kind)), None)
        if name in ("SortedList", "SortedKeyList", "SortedSet"):
            base, value = list, list(islice(value, MAX_ITEMS))
        if base:
            items = list(islice(value, MAX_ITEMS))
            if _KINDS[base] == "set":
                items = _in_order(items)
            return {
                "kind": _KINDS[base],
                "name": name,
                "length": len(value),
                "items": list(map(self.record, items)),
            }
        table = value if isinstance(value, dict) else fields_of(value)
        pairs = list(islice(table.items(), MAX_ITEMS))
        return {
            "kind": "dict" if table is value else "object",
            "name": name,
            "length": len(table),
            "keys": [self.record(key) for key, _ in pairs],
            "items": [self.record(item) for _, item in pairs],
        }


def _in_order(items: list[Any]) -> list[Any]:
    if all(type(item) is int for item in items):
        return sorted(items, key=abs)
    parts = (part for item in items for part in (item if type(item) is tuple else (item,)))
    if {type(part) for part in parts} in ({int}, {str}) and len(set(map(type, items))) == 1:
        return sorted(items)
    return items

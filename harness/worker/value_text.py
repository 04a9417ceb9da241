"""A recorded value as short text."""

from collections.abc import Iterator, Mapping
from typing import cast

from harness.worker.events import HeapObject, Value

HeapObjects = Mapping[int, HeapObject | None]
# Items shown of a container, by how many more levels may be shown inside it.
MAX_SHOWN = {3: 64, 2: 12, 1: 6}
MAX_STRING_LENGTH, MAX_NESTED_LENGTH = 30, 40
_LINKS = ("next", "prev", "random", "left", "right", "neighbors", "topLeft")
_BRACKETS = {"tuple": "()", "set": "{}", "dict": "{}"}


def ref_of(value: Value) -> int | None:
    return cast(int | None, value.get("ref")) if isinstance(value, dict) else None


def object_of(value: Value, objects: HeapObjects) -> HeapObject | None:
    if isinstance(value, dict) and "kind" in value:
        return cast(HeapObject, value)
    number = ref_of(value)
    return None if number is None else objects.get(number)


def fields(obj: HeapObject | None) -> dict[str, Value]:
    if not obj or obj["kind"] != "object":
        return {}
    return dict(zip(map(str, obj["keys"]), obj["items"]))


def class_of(value: Value, objects: HeapObjects) -> str | None:
    obj = object_of(value, objects)
    return obj["name"] if obj and obj["kind"] == "object" else None


def is_node(value: Value, objects: HeapObjects) -> bool:
    """Whether it leads only to others of its class, or has the usual fields of a node."""
    own = fields(object_of(value, objects))
    targets = {class_of(item, objects) for item in own.values() if ref_of(item) is not None}
    if targets == {class_of(value, objects)} or own.get("next", "") is None:
        return True
    return "val" in own and any(link in own for link in _LINKS)


def held_by(node: Value, objects: HeapObjects) -> str:
    """Returns what a node holds besides its links, as in 4:40 for a key and a value."""
    own = fields(object_of(node, objects))
    if "isLeaf" in own:
        return f"leaf {show(own.get('val'), objects, 0)}" if own["isLeaf"] else "split"
    data = [value for name, value in own.items() if name not in _LINKS and ref_of(value) is None]
    known = [value for value in data if value is not None] or data[:1]
    return ":".join(show(value, objects) for value in known) or "…"


def is_nested_integer(obj: HeapObject | None) -> bool:
    return bool(obj and obj.get("is_supplied") and obj["name"] == "NestedInteger")


def _opaque(value: Value, objects: HeapObjects) -> str:
    return show(value, objects) if ref_of(value) is None else "…"


def _nested_pieces(value: Value, objects: HeapObjects) -> Iterator[str]:
    """Yields a NestedInteger as the number or the lists that it stands for. It may never end."""
    obj = object_of(value, objects)
    own = fields(obj)
    inner = object_of(own.get("_list"), objects)
    if not is_nested_integer(obj):
        yield _opaque(value, objects)
    elif own.get("_integer") is not None:
        yield _opaque(own["_integer"], objects)
    elif not inner:
        yield "…"
    else:
        yield "["
        for at, item in enumerate(inner["items"]):
            yield "," if at else ""
            yield from _nested_pieces(item, objects)
        yield "]"


def _nested_text(value: Value, objects: HeapObjects) -> str:
    text = ""
    for piece in _nested_pieces(value, objects):
        if len(text) >= MAX_NESTED_LENGTH:
            return f"{text}…"
        text += piece
    return text


def show(value: Value, objects: HeapObjects, depth: int = 3) -> str:
    if isinstance(value, str):
        return repr(
            value if len(value) <= MAX_STRING_LENGTH else value[: MAX_STRING_LENGTH - 1] + "…"
        )
    if not isinstance(value, dict):
        return repr(value)
    if not (obj := object_of(value, objects)):
        return str(value.get("text", "…"))
    if is_node(value, objects):
        return f"<{held_by(value, objects)}>"
    if is_nested_integer(obj):
        return f"<{_nested_text(value, objects)}>"
    is_object = obj["kind"] == "object"
    brackets = _BRACKETS.get(obj["kind"], "[]")
    opening, closing = (f"{obj['name']}(", ")") if is_object else (brackets[0], brackets[1])
    max_shown = MAX_SHOWN.get(depth, 0)
    parts = [show(item, objects, depth - 1) for item in obj["items"][:max_shown]]
    if is_object:
        parts = [f"{key}={part}" for key, part in zip(obj["keys"], parts)]
    elif "keys" in obj:
        parts = [f"{show(key, objects, depth - 1)}:{part}" for key, part in zip(obj["keys"], parts)]
    if obj["length"] > max_shown:
        parts.append("…")
    return f"{opening}{','.join(parts)}{closing}"

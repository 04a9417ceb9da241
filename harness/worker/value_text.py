"""A recorded value as short text."""

from collections.abc import Mapping
from typing import cast

from harness.worker.events import Thing, Value

Things = Mapping[int, Thing]
# Items shown of a container, by how many more levels may be shown inside it.
MAX_SHOWN = {3: 64, 2: 12, 1: 6}
MAX_STRING_LENGTH = 30
_LINKS = ("next", "prev", "random", "left", "right", "neighbors", "topLeft")
_BRACKETS = {"tuple": "()", "set": "{}", "dict": "{}"}


def ref_of(value: Value) -> int | None:
    return cast(int | None, value.get("ref")) if isinstance(value, dict) else None


def thing_of(value: Value, things: Things) -> Thing | None:
    number = ref_of(value)
    return None if number is None else things.get(number)


def fields(thing: Thing | None) -> dict[str, Value]:
    if not thing or thing["kind"] != "object":
        return {}
    return dict(zip(map(str, thing["keys"]), thing["items"]))


def is_link(value: Value, things: Things) -> bool:
    """Whether a value is a node of a linked list, whoever wrote its class."""
    own = fields(thing_of(value, things))
    return "next" in own and (own["next"] is None or bool(fields(thing_of(own["next"], things))))


def is_node(value: Value, things: Things) -> bool:
    """Whether a value is a node of a list, a tree or a graph."""
    own = fields(thing_of(value, things))
    return is_link(value, things) or ("val" in own and any(link in own for link in _LINKS))


def held_by(node: Value, things: Things) -> str:
    """Returns what a node holds besides its links, as in 4:40 for a key and a value."""
    own = fields(thing_of(node, things))
    if "isLeaf" in own:
        return f"leaf {show(own.get('val'), things, 0)}" if own["isLeaf"] else "split"
    data = [value for name, value in own.items() if name not in _LINKS and ref_of(value) is None]
    known = [value for value in data if value is not None] or data[:1]
    return ":".join(show(value, things) for value in known) or "…"


def show(value: Value, things: Things, depth: int = 3) -> str:
    if isinstance(value, str):
        return repr(
            value if len(value) <= MAX_STRING_LENGTH else value[: MAX_STRING_LENGTH - 1] + "…"
        )
    if not isinstance(value, dict):
        return repr(value)
    if not (thing := thing_of(value, things)):
        return str(value.get("text", "…"))
    if is_node(value, things):
        return f"<{held_by(value, things)}>"
    is_object = thing["kind"] == "object"
    brackets = _BRACKETS.get(thing["kind"], "[]")
    opening, closing = (f"{thing['name']}(", ")") if is_object else (brackets[0], brackets[1])
    max_shown = MAX_SHOWN.get(depth, 0)
    parts = [show(item, things, depth - 1) for item in thing["items"][:max_shown]]
    if is_object:
        parts = [f"{key}={part}" for key, part in zip(thing["keys"], parts)]
    elif "keys" in thing:
        parts = [
            f"{show(key, things, depth - 1)}:{part}" for key, part in zip(thing["keys"], parts)
        ]
    if thing["length"] > max_shown:
        parts.append("…")
    return f"{opening}{','.join(parts)}{closing}"

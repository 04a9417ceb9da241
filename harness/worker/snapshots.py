"""A frame's variables as short text, for a trace."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

# Items shown of a container, by how many more levels may be shown inside it.
MOST_SHOWN = {3: 64, 2: 12, 1: 6}
MOST_BITS = 200
LONGEST_STRING = 30
LONGEST_CHAIN = 6
MOST_SORTED = 1000
_CONTAINERS = (list, tuple, set, frozenset, dict, deque)


def show(value: Any, depth: int = 3) -> str:
    """Bounded in size, and it runs none of the solution's own code, such as a __repr__."""
    if value is None or type(value) in (bool, float):
        return repr(value)
    if type(value) is int:
        return str(value) if value.bit_length() < MOST_BITS else "(huge)"
    if type(value) is str:
        return repr(value if len(value) <= LONGEST_STRING else value[: LONGEST_STRING - 1] + "…")
    if isinstance(value, _CONTAINERS):
        return _show_container(value, depth)
    fields = getattr(value, "__dict__", {})
    if "val" not in fields or not depth:
        return f"<{type(value).__name__}>"
    if "next" not in fields:
        return f"<{show(fields['val'], 0)}>"
    chain: list[str] = []
    while "val" in fields and len(chain) < LONGEST_CHAIN:
        chain.append(show(fields["val"], 0))
        fields = getattr(fields.get("next"), "__dict__", {})
    more = "→…" if "val" in fields else ""
    return f"<{'→'.join(chain)}{more}>"


def _show_container(value: Any, depth: int) -> str:
    brackets = "{}" if isinstance(value, set | frozenset | dict) else "[]"
    brackets = "()" if isinstance(value, tuple) else brackets
    if not depth:
        return "…".join(brackets)
    items: Iterable[Any] = value
    if isinstance(value, set | frozenset) and len(value) < MOST_SORTED:
        whole = all(type(item) is int for item in value)
        items = sorted(value, key=abs) if whole else sorted(value, key=lambda item: show(item, 1))
    parts = [
        f"{show(item, depth - 1)}:{show(value[item], depth - 1)}"
        if isinstance(value, dict)
        else show(item, depth - 1)
        for item in islice(items, MOST_SHOWN[depth])
    ]
    if len(value) > MOST_SHOWN[depth]:
        parts.append("…")
    return ",".join(parts).join(brackets)


def _is_data(name: str, value: Any) -> bool:
    hidden = name.startswith((".", "__")) or name == "_"
    return not (hidden or callable(value) or isinstance(value, ModuleType))


def variables(frame: FrameType, *, own: bool = True) -> dict[str, Any]:
    """What the frame can see: its closure, `self`, the globals it uses, and its `own` locals."""
    code, local = frame.f_code, dict(frame.f_locals)
    found = {
        name: frame.f_globals[name]
        for name in code.co_names
        if isinstance(frame.f_globals.get(name), (int, *_CONTAINERS))
    }
    instance = local.pop("self", None)
    found |= {name: value for name, value in local.items() if own or name in code.co_freevars}
    if instance is not None:
        fields = {**vars(type(instance)), **getattr(instance, "__dict__", {})}
        found |= {f"self.{name}": value for name, value in fields.items() if _is_data(name, value)}
    return {name: value for name, value in found.items() if _is_data(name, value)}


def parameters(frame: FrameType) -> list[str]:
    code = frame.f_code
    return [
        name
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        if name != "self"
    ]


def call_as_text(frame: FrameType) -> str:
    values = frame.f_locals
    arguments = (f"{name}={show(values.get(name), 1)}" for name in parameters(frame))
    return f"{frame.f_code.co_name}({', '.join(arguments)})"


def snapshot(values: dict[str, Any]) -> dict[str, str]:
    return {name: show(value) for name, value in values.items()}


def fingerprint(values: dict[str, Any]) -> dict[str, object]:
    """Enough to tell that something changed, also past the part that is shown."""
    return {
        name: (show(value), len(value) if isinstance(value, _CONTAINERS) else 0)
        for name, value in values.items()
    }

"""A frame's variables. None of the solution's own code runs to get them, such as a __repr__."""

import dis
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, cast

from harness.worker.events import HeapObject
from harness.worker.heap import CONTAINERS, Heap, fields_of, is_data
from harness.worker.value_text import show


@lru_cache
def globals_used_by(code: CodeType) -> list[str]:
    steps = dis.get_instructions(code)
    return list(dict.fromkeys(step.argval for step in steps if step.opname.endswith("_GLOBAL")))


def variables(frame: FrameType) -> dict[str, Any]:
    """Returns a frame's locals, its closure, the fields of `self`, and the globals it uses."""
    found = dict(frame.f_locals)
    instance = found.pop("self", None)
    for name in globals_used_by(frame.f_code):
        if isinstance(frame.f_globals.get(name), (int, *CONTAINERS)):
            found[name] = frame.f_globals[name]
    if instance is not None:
        fields = {**vars(type(instance)), **fields_of(instance)}
        found |= {f"self.{name}": value for name, value in fields.items() if is_data(name, value)}
    return {name: value for name, value in found.items() if is_data(name, value)}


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
    # A first look has only whole objects.
    objects = {int(number): cast(HeapObject, obj) for number, obj in heap.look()[0].items()}
    return show(recorded, objects, depth=1)

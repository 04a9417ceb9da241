"""Shapes with the constraints' bounds, from which the judge's search makes and changes inputs."""

import math

from harness.pasting import structures
from harness.pasting.constraints.facts import CALLS
from harness.pasting.constraints.forms import MAX_MADE_DEPTH
from harness.pasting.constraints.model import Model
from harness.pasting.constraints.terms import AccessPath
from harness.pasting.inputs.arranging import DISTINCT
from harness.pasting.specs import MethodSpec
from harness.shapes.calls import Calls
from harness.shapes.grids import Grid
from harness.shapes.linked_lists import LinkedList
from harness.shapes.lists import List, Record
from harness.shapes.multilevel_lists import MultilevelList
from harness.shapes.nested_integers import NestedList
from harness.shapes.numbers import Bool, Float, Int
from harness.shapes.shape import Shape
from harness.shapes.strings import LOWERCASE, Alphabet, Text
from harness.shapes.trees import Tree

MAX_CALLS_UNSTATED = 100
# A bound that depends on the rest of the input may have no end of its own.
NO_END = 2**31


def search_shapes(model: Model) -> list[Shape]:
    def of_method(method: MethodSpec) -> dict[str, Shape]:
        return {name: _shape(model, AccessPath(name)) for name in method.parameters}

    first, *others = model.spec.methods
    if model.is_joined:
        value = Int(*_whole_bounds(model, AccessPath("listA").inner()))
        return [LinkedList(value, 0, _whole_bounds(model, AccessPath("listA").length)[1])] * 3
    if not others:
        return [*of_method(first).values()]
    calls = Calls({method.name: of_method(method) for method in others}, max_calls(model))
    return [*of_method(first).values(), calls]


def max_calls(model: Model) -> int:
    stated = model.bounds(CALLS)[1]
    return int(stated) if math.isfinite(stated) else MAX_CALLS_UNSTATED


def _whole_bounds(model: Model, path: AccessPath) -> tuple[int, int]:
    low, high = model.bounds(path)
    if choices := model.choices(path):
        low, high = min(choices), max(choices)
    low = math.ceil(low) if math.isfinite(low) else -NO_END
    return low, max(low, math.floor(high) if math.isfinite(high) else NO_END)


def _shape(model: Model, path: AccessPath) -> Shape:
    path = model.source_of(path) or path
    match model.type_at(path):
        case "bool":
            return Bool()
        case "int":
            return Int(*_whole_bounds(model, path))
        case "float":
            low, high = model.bounds(path)
            return Float(max(low, -NO_END), min(high, NO_END))
        case "str":
            return _text(model, path)
    return _container(model, path)


def _text(model: Model, path: AccessPath) -> Text:
    words = model.choices(path)
    letters = "".join(dict.fromkeys("".join(words or model.choices(path.inner()))))
    lengths = [*map(len, words)] or _whole_bounds(model, path.length)
    return Text(min(lengths), max(lengths), Alphabet("", letters) if letters else LOWERCASE)


def _container(model: Model, path: AccessPath) -> Shape:
    kind, traits = model.type_at(path), model.traits(path)
    low, high = _whole_bounds(model, path.length)
    is_distinct, is_rising = bool(traits & DISTINCT), bool(traits & {"rising", "strictly rising"})
    declared = "" if path.steps else model.declared_types.get(path.name)
    if declared == structures.NESTED_LIST:
        value = Int(*_whole_bounds(model, path.inner()))
        return NestedList(value, low, high, max_depth=MAX_MADE_DEPTH)
    if declared == structures.WITH_CHILD:
        return MultilevelList(Int(*_whole_bounds(model, path.inner())), high)
    if kind in ("TreeNode", "ListNode"):
        value = Int(*_whole_bounds(model, path.inner()))
        if kind == "ListNode":
            return LinkedList(value, low, high, ascending=is_rising)
        return Tree(value, low, high, search="search tree" in traits, distinct=is_distinct)
    if low == high and path.steps and model.fields(path):
        return Record(**{f"field_{at}": _shape(model, path.inner(at)) for at in range(low)})
    item = _shape(model, path.inner())
    if isinstance(item, List) and 0 < item.min_length < item.max_length and _is_a_grid(model, path):
        return Grid(item.item, max(1, min(low, item.min_length)), max(high, item.max_length))
    is_distinct = is_distinct and item.is_scalar
    return List(item, low, high, distinct=is_distinct, ascending=is_rising)


def _is_a_grid(model: Model, path: AccessPath) -> bool:
    has_one_width = any(sign == "==" for sign, _ in model.limits(path.inner().length))
    return not path.steps and (has_one_width or "equal rows" in model.traits(path))

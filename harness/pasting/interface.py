"""The entry that a problem's methods make, and its examples as cases of that entry."""

import re

from harness.errors import BadInput
from harness.pasting.annotations import require_names, shape_of
from harness.pasting.specs import ExampleSpec, MethodSpec, Spec
from harness.pasting.structures import (
    BY_PLACE,
    HUGE,
    JOINED,
    NESTED_LIST,
    NODE_BY_VALUE,
    WITH_CHILD,
    WITH_NEXT,
    WITH_PARENT,
    NodeOrNone,
    written_type,
)
from harness.problem import typed_input
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.entries.design import Design
from harness.problem.entries.drained import Drained
from harness.problem.entries.entry import Args, Entry
from harness.problem.entries.joined_lists import JoinedLists
from harness.problem.entries.method import FirstK, Method
from harness.problem.entries.pair import Pair
from harness.shapes.linked_trees import NodeOfParentTree, ParentTree
from harness.shapes.multilevel_lists import DoublyLinkedList
from harness.shapes.nested_integers import UnwrappedInt
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape
from harness.text import brief
from harness.worker.codecs.trees import NO_NODE

# An output such as `2, nums = [1,2,_]`.
FIRST_K = re.compile(r"\d+, *(?P<name>\w+) *= *(?P<items>\[.*?\])")
MAX_CALLS = MAX_NODES = 10**6
_LEVELS_FREE = {"any order": 1, "any order at two levels": 2}
_LABEL = re.compile(r'("(?:[^"\\]|\\.)*")|\b\w+ *= *')


class BadExample(BadInput):
    def __init__(self, number: int, reason: BadInput) -> None:
        super().__init__(f"Cannot read example {number}. {reason}")
        self.number = number


def entry_of(spec: Spec) -> Entry:
    require_names(spec.class_name)
    entry = _entry(spec)
    entry.is_random = spec.answers == "random"
    _require_trees(entry.params)
    return entry


def _require_trees(params: dict[str, Shape]) -> None:
    """A node that is written as its value is looked for in the tree before it."""
    has_tree = False
    for name, shape in params.items():
        has_tree |= isinstance(shape, ParentTree)
        if isinstance(shape, NodeOfParentTree) and not has_tree:
            raise BadInput(f'{name} is a {NODE_BY_VALUE}, so a "{WITH_PARENT}" must come first.')


def _pair(spec: Spec) -> Entry:
    constructor, method = spec.methods
    (built_from,), (other,) = constructor.parameters, method.parameters
    alone = _method(spec, method._replace(parameters=spec.declared_types))
    require_names(built_from, other)
    if not alone.returns:
        raise BadInput(f"{method.name} takes another {spec.class_name}, so it must return a value.")
    return Pair(
        spec.class_name,
        method.name,
        built_from=built_from,
        other=other,
        returns=alone.returns,
        **alone.params,
    )


def _drained(spec: Spec) -> Entry:
    methods = {method.name: method for method in spec.methods[1:]}
    if methods.keys() != {"next", "hasNext"} or any(one.parameters for one in methods.values()):
        raise BadInput("A class that is drained has just next and hasNext, with no parameters.")
    params = _parameters(spec.methods[0])
    if "item" in params:
        raise BadInput("A constructor's parameter cannot be called item. Rename it.")
    kind = methods["next"].returns
    item = UnwrappedInt(-HUGE, HUGE) if kind == "int" else shape_of(kind)
    return Drained(spec.class_name, item=item, **params)


def _joined(method: MethodSpec) -> Entry:
    require_names(method.name)
    if method.parameters != {"listA": JOINED, "listB": JOINED} or method.returns != BY_PLACE:
        raise BadInput(
            f'Each "{JOINED}" must be one of two, listA and listB, and the method must return a '
            f'"{BY_PLACE}".'
        )
    return JoinedLists(method.name, Int(1, HUGE), MAX_NODES)


def _parameters(method: MethodSpec) -> dict[str, Shape]:
    require_names(method.name, *method.parameters)
    for kind in method.parameters.values():
        if not written_type(kind):
            raise BadInput(f"`kata add` knows {kind} only as a result, and not as a parameter.")
    return {param: shape_of(kind) for param, kind in method.parameters.items()}


def _result(kind: str, in_any_order: int) -> Shape:
    if kind == WITH_CHILD:
        return DoublyLinkedList(Int(-HUGE, HUGE))
    if kind not in (NESTED_LIST, WITH_NEXT) and written_type(kind) not in (kind, ""):
        raise BadInput(f"`kata add` knows {kind} only as a parameter, and not as a result.")
    return shape_of(kind, in_any_order=in_any_order)


def _entry(spec: Spec) -> Entry:
    if spec.is_pair:
        return _pair(spec)
    if spec.is_drained:
        return _drained(spec)
    if spec.is_joined:
        return _joined(spec.methods[0])
    first, *others = (_method(spec, method) for method in spec.methods)
    if not spec.is_design:
        return first
    if first.name != "__init__" or not others:
        raise BadInput("A class needs __init__ as its first method, and at least one more.")
    if taken := {"calls", "max_calls"} & first.params.keys():
        raise BadInput(f"A constructor's parameter cannot be called {min(taken)}. Rename it.")
    return Design(spec.class_name, *others, max_calls=MAX_CALLS, **first.params)


def _method(spec: Spec, method: MethodSpec) -> Method:
    params = _parameters(method)
    name, changes, free = method.name, method.changes, _LEVELS_FREE.get(spec.answers, 0)
    if changes and changes not in params:
        raise BadInput(f"{name} has no parameter {changes} to change.")
    changed = shape_of(method.parameters[changes], in_any_order=free) if changes else None
    if changed and method.returns == "int":
        return FirstK(name, params, changes=changes, keeps=changed)
    returns = None if method.returns == "None" else _result(method.returns, free)
    if not (returns or changes or spec.is_design):
        raise BadInput(f"{name} returns nothing, and has no list or tree to change in place.")
    entry = Method(name, params, returns=returns, changes=changes)
    entry.result = changed or entry.result
    return entry


def examples_of(spec: Spec) -> list[Case]:
    problem = Problem(
        name="The stub", title=spec.title, statement="", entry=entry_of(spec), examples=[]
    )
    cases = []
    for number, example in enumerate(spec.examples, 1):
        try:
            cases.append(_case(problem, example))
        except BadInput as error:
            raise BadExample(number, error) from None
    return cases


def _case(problem: Problem, example: ExampleSpec) -> Case:
    args, entry = _arguments(problem, example.input), problem.entry
    if violation := problem.shape_violation(args):
        raise BadInput(f"It does not fit the stub: {violation.where} {violation.fact}.")
    kept = FIRST_K.match(example.output)
    output = re.sub(r",? *_", "", kept["items"]) if kept else example.output
    answer, _ = typed_input.leading_value(output)
    if answer is None and entry.result.may_be_none:
        answer = NO_NODE if isinstance(entry.result, NodeOrNone) else []
    answer = entry.result.tidy(answer)
    if answer is None or not entry.fits(args, answer):
        raise BadInput(f"Its output, {brief(answer, 40)}, is not what the stub returns.")
    return Case(*args, gives=answer, why=example.why)


def _arguments(problem: Problem, text: str) -> Args:
    try:
        return typed_input.unchecked_arguments(problem, text)
    except BadInput:
        # An example may call some of the parameters by other names than the stub does.
        return typed_input.unchecked_arguments(
            problem, _LABEL.sub(lambda found: found[1] or "", text)
        )

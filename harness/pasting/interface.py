"""The entry that a problem's methods make, and its examples as cases of that entry."""

import re

from harness.errors import BadInput
from harness.pasting.annotations import require_names, shape_of
from harness.pasting.specs import ExampleSpec, MethodSpec, Spec
from harness.problem import typed_input
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Args, Entry
from harness.problem.entries.method import FirstK, Method
from harness.text import brief

# An output such as `2, nums = [1,2,_]`.
FIRST_K = re.compile(r"\d+, *(?P<name>\w+) *= *(?P<items>\[.*?\])")
MAX_CALLS = 10**6
_LEVELS_FREE = {"any order": 1, "any order at two levels": 2}
_LABEL = re.compile(r'("(?:[^"\\]|\\.)*")|\b\w+ *= *')


class BadExample(BadInput):
    def __init__(self, number: int, reason: BadInput) -> None:
        super().__init__(f"Cannot read example {number}. {reason}")
        self.number = number


def entry_of(spec: Spec) -> Entry:
    require_names(spec.class_name)
    first, *others = (_method(spec, method) for method in spec.methods)
    if not spec.is_design:
        return first
    if first.name != "__init__" or not others:
        raise BadInput("A class needs __init__ as its first method, and at least one more.")
    if taken := {"calls", "max_calls"} & first.params.keys():
        raise BadInput(f"A constructor's parameter cannot be called {min(taken)}. Rename it.")
    return Design(spec.class_name, *others, max_calls=MAX_CALLS, **first.params)


def _method(spec: Spec, method: MethodSpec) -> Method:
    require_names(method.name, *method.parameters)
    name, changes, free = method.name, method.changes, _LEVELS_FREE.get(spec.answers, 0)
    params = {param: shape_of(kind) for param, kind in method.parameters.items()}
    if changes and changes not in params:
        raise BadInput(f"{name} has no parameter {changes} to change.")
    changed = shape_of(method.parameters[changes], in_any_order=free) if changes else None
    if changed and method.returns == "int":
        return FirstK(name, params, changes=changes, keeps=changed)
    returns = None if method.returns == "None" else shape_of(method.returns, in_any_order=free)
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
    answer = [] if answer is None and entry.result.may_be_none else entry.result.tidy(answer)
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

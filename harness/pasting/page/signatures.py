"""Settles what is judged: which functions of a stub, or what the examples call for without one."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from harness.errors import BadInput
from harness.pasting.annotations import item_type
from harness.pasting.interface import FIRST_K
from harness.pasting.page import inference, supplied
from harness.pasting.page.stubs import Function, read_functions
from harness.pasting.page.values import ExampleValues
from harness.pasting.reference_file import HELPERS
from harness.pasting.specs import DRAINED, MethodSpec
from harness.pasting.structures import BY_VALUE, BY_VALUE_OR_NONE, NESTED_LIST
from harness.shapes.calls import WrittenCall


class Signatures(NamedTuple):
    class_name: str
    methods: list[MethodSpec]
    # Whether the examples had to supply a name or a type.
    is_inferred: bool


def of_method(
    code: str, examples: Sequence[ExampleValues], name: str, statement: str
) -> Signatures:
    """`name` is for the method, if the code has none."""
    labels = [label for label, _ in examples[0].arguments]
    if built := _of_built_objects(code, examples, statement):
        return built
    functions = [
        function.taking(len(labels))
        for function in read_functions(code)
        if function.name != "__init__" and (function.class_name or function.name not in HELPERS)
    ]
    if not functions:
        kinds = [
            inference.parameter_type(label or "", _column(examples, label, at), statement)
            for at, label in enumerate(labels)
        ]
        function = Function(name, dict(zip(inference.parameter_names(labels, kinds), kinds)), "")
    else:
        function = max(functions, key=lambda one: _fitness(one, functions, labels, name))
    parameters = {
        param: kind or inference.parameter_type(param, _column(examples, param, at), statement)
        for at, (param, kind) in enumerate(function.parameters.items())
    }
    returns = function.returns or inference.result_type(
        [example.answer for example in examples], [*parameters.values()], statement
    )
    method = MethodSpec(function.name, parameters, returns)
    is_inferred = not (function.returns and all(function.parameters.values()))
    supplied.refuse_unknown(code, statement, [method])
    method = supplied.with_supplied(method, labels, code, statement)
    return Signatures("Solution", [_completed(method, examples, code)], is_inferred)


def _of_built_objects(
    code: str, examples: Sequence[ExampleValues], statement: str
) -> Signatures | None:
    """Finds a class that the input is built into: an iterator to drain, or two of a kind."""
    functions, labels = read_functions(code), [label for label, _ in examples[0].arguments]
    for constructor in (one for one in functions if one.name == "__init__" and one.parameters):
        class_name = constructor.class_name
        own = {one.name: one for one in functions if one.class_name == class_name}
        kinds = {
            name: _nested_list(kind, name, code)
            or inference.parameter_type(name, _column(examples, name, at), statement)
            for at, (name, kind) in enumerate(constructor.parameters.items())
        }
        if {"next", "hasNext"} <= own.keys() and isinstance(examples[0].answer, list):
            lists = (example.answer for example in examples if isinstance(example.answer, list))
            items = [item for answer in lists for item in answer]
            methods = [
                supplied.with_supplied(
                    MethodSpec("__init__", kinds, DRAINED), labels, code, statement
                ),
                MethodSpec("next", {}, own["next"].returns or inference.type_of(items)),
                MethodSpec("hasNext", {}, "bool"),
            ]
            return Signatures(class_name, methods, is_inferred=False)
        for method in own.values() if len(kinds) == 1 and len(labels) == 2 else ():
            if [*method.parameters.values()] == [class_name]:
                answers = [example.answer for example in examples]
                returns = method.returns or inference.result_type(answers, [], statement)
                methods = [
                    MethodSpec("__init__", kinds, "None"),
                    MethodSpec(method.name, method.parameters, returns),
                ]
                return Signatures(class_name, methods, is_inferred=False)
    return None


def _nested_list(kind: str, name: str, code: str) -> str:
    """LeetCode's stubs write this one type as `[NestedInteger]`, or leave it out."""
    is_left_out = not kind and "nested" in name and "NestedInteger" in code
    return NESTED_LIST if is_left_out or kind == "[NestedInteger]" else kind


def _column(examples: Sequence[ExampleValues], name: str | None, at: int) -> list[Any]:
    """Returns one parameter's values, by its name in the examples that use it."""
    return [
        dict(arguments)[name] if name and name in dict(arguments) else arguments[at][1]
        for arguments, *_ in examples
        if at < len(arguments)
    ]


def _fitness(
    function: Function, functions: list[Function], labels: list[str | None], wanted: str
) -> tuple[bool, ...]:
    """Ranks a function as the one that is asked for, and not a helper."""
    return (
        len(function.parameters) == len(labels),
        not _is_called(function, functions),
        not function.name.startswith("_"),
        function.class_name == "Solution",
        set(function.parameters) == set(labels),
        function.name.lower() == wanted.lower(),
        not re.search("helper|dfs|bfs|backtrack|util", function.name.lower()),
        bool(function.returns),
        # The stub's own method is the one that is still to be written.
        not re.search(r"\breturn\b", function.body),
    )


def _is_called(function: Function, functions: list[Function]) -> bool:
    call = rf"\bself\.{function.name}\b" if function.class_name else rf"\b{function.name}\("
    return any(re.search(call, other.body) for other in functions if other.name != function.name)


def _completed(method: MethodSpec, examples: Sequence[ExampleValues], code: str) -> MethodSpec:
    """Fills in what types leave open: which argument changes, and which nodes go by value."""
    types, example = dict(method.parameters), examples[0]
    for at, (name, kind) in enumerate(types.items()):
        if kind == "TreeNode" and list(map(type, _column([example], name, at))) == [int]:
            types[name] = BY_VALUE
    method, answers = method._replace(parameters=types), {type(one.answer) for one in examples}
    if method.returns == "TreeNode" and int in answers:
        method = method._replace(returns=BY_VALUE if answers == {int} else BY_VALUE_OR_NONE)
    if kept := FIRST_K.match(example.output):
        return method._replace(changes=kept["name"])
    if method.returns != "None":
        return method
    containers = [
        name for name, kind in types.items() if kind.startswith("list") or kind.endswith("Node")
    ]
    named = [name for name in containers if re.search(rf"modify {name}\b", code)]
    return method._replace(changes=next(iter(named or containers), ""))


def of_class(
    code: str, examples: Sequence[ExampleValues], statement: str
) -> tuple[Signatures, list[list[WrittenCall]]]:
    """Returns the calls of each example too, since only signatures can part a flat list."""
    class_name, functions = examples[0].calls[0], read_functions(code)
    named = [function for function in functions if function.class_name == class_name]
    others = [function for function in functions if function.class_name]
    own = named or [one for one in others if one.class_name == others[-1].class_name]
    stubs = {"__init__": Function("__init__", {}, "None")} if own else {}
    stubs |= {function.name: function for function in own}
    calls = [_calls_of(number, example, stubs) for number, example in enumerate(examples, 1)]
    answered = [
        (call if at else ["__init__", *call[1:]], answer)
        for written, example in zip(calls, examples)
        for at, (call, answer) in enumerate(zip(written, example.answer))
    ]
    called = dict.fromkeys(call[0] for call, _ in answered)
    methods = [
        _method_of_class(stubs.get(name), name, [pair for pair in answered if pair[0][0] == name])
        for name in dict.fromkeys([*stubs, *called])
        if name in called or _is_public(stubs[name], own, statement)
    ]
    is_inferred = any(
        method[1:3] != stubs.get(method.name, Function("", {}, ""))[1:3] for method in methods
    )
    supplied.refuse_unknown(code, statement, methods)
    methods = [supplied.with_supplied(method, [], code, statement) for method in methods]
    return Signatures(own[0].class_name if own else class_name, methods, is_inferred), calls


def _is_public(function: Function, functions: list[Function], statement: str) -> bool:
    """Whether a method that no example calls is part of the problem."""
    is_typed = function.returns and all(function.parameters.values())
    is_helper = function.name.startswith("_") or _is_called(function, functions)
    is_stated = re.search(rf"\b{function.name}\b", statement)
    is_unwritten = not re.sub(r'(?s)""".*"""|\bpass\b|\.\.\.', "", function.body).strip()
    return bool(is_typed and (is_stated or is_unwritten) and (is_stated or not is_helper))


def _calls_of(number: int, example: ExampleValues, stubs: dict[str, Function]) -> list[WrittenCall]:
    if not example.calls:
        raise BadInput(f"Example {number} is not a list of calls, as the first one is.")
    if len(example.arguments) == 1:
        calls = _parted(example.calls, stubs)
    else:
        given = example.arguments[1][1]
        are_lists = isinstance(given, list) and all(isinstance(row, list) for row in given)
        is_paired = are_lists and len(given) == len(example.calls)
        calls = [[name, *row] for name, row in zip(example.calls, given)] if is_paired else []
    if len(calls) != len(example.answer) or not all(isinstance(call[0], str) for call in calls):
        raise BadInput(f"Example {number} must have arguments and an output for each of its calls.")
    return calls


def _parted(flat: list[Any], stubs: dict[str, Function]) -> list[WrittenCall]:
    """NeetCode writes each call's arguments after its name: loose, or in a list."""
    calls: list[WrittenCall] = []
    at = 0
    while at < len(flat):
        name, at = flat[at], at + 1
        stub = stubs.get(str(name) if calls else "__init__")
        following = flat[at] if at < len(flat) else None
        if isinstance(following, list) and _are_arguments(following, stub):
            calls.append([name, *following])
            at += 1
            continue
        loose = (not isinstance(item, str) for item in [*flat[at:], ""])
        count = len(stub.parameters) if stub else list(loose).index(False)
        calls.append([name, *flat[at : at + count]])
        at += count
    return calls


def _are_arguments(items: list[Any], stub: Function | None) -> bool:
    """Whether a list holds a call's arguments, and is not itself the first of them."""
    if not stub:
        return True
    first, value = next(iter(stub.parameters.values()), ""), items[0] if items else None
    while item_type(first) and isinstance(value, list):
        first, value = item_type(first) or "", value[0] if value else []
    return len(items) == len(stub.parameters) and not item_type(first)


def _method_of_class(
    stub: Function | None, name: str, answered: list[tuple[WrittenCall, Any]]
) -> MethodSpec:
    def kind_at(at: int) -> str:
        return inference.type_of([call[at] for call, _ in answered if at < len(call)])

    if stub:
        stub = stub.taking(len(answered[0][0]) - 1 if answered else 0)
    else:
        kinds = [kind_at(at) for at in range(1, len(answered[0][0]))]
        names = inference.parameter_names([None] * len(kinds), kinds)
        stub = Function(name, dict(zip(names, kinds)), "")
    parameters = {
        param: kind or kind_at(at) for at, (param, kind) in enumerate(stub.parameters.items(), 1)
    }
    answers = [answer for _, answer in answered]
    return MethodSpec(name, parameters, stub.returns or inference.result_type(answers, [], ""))

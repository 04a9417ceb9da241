"""Edits for code that is right but slow. They are few, since each costs a whole check."""

import ast
import re
from collections.abc import Collection, Iterator

from harness.coach.repair.code import Code, Edit, Function, combined, parameters_of


def speed_edits(code: Code, lines: Collection[int]) -> Iterator[Edit]:
    """Yields edits that may speed up `lines`, on which the time was seen to go."""
    for function in code.functions:
        nodes = list(code.own_nodes(function))
        if function.lineno in lines:
            yield from _remembering(code, function, nodes)
        for node in nodes:
            if getattr(node, "lineno", 0) in lines:
                yield from _better_containers(code, function, node)


def _remembering(code: Code, function: Function, nodes: list[ast.AST]) -> Iterator[Edit]:
    names = parameters_of(function)
    for node in nodes:
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            key, memo = code.text(node.slice), code.text(node.value)
            if set(re.findall(r"\w+", key)) <= set(names):
                key = f"({key})" if "," in key and not key.startswith("(") else key
                yield code.insert(
                    1, function.body[0], f"if {key} in {memo}:\n    return {code.text(node)}"
                )
    if not function.decorator_list:
        yield code.insert(2, function, "@cache")


def _better_containers(code: Code, function: Function, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Compare(
            ops=[ast.In() | ast.NotIn()], comparators=[ast.Name() | ast.Attribute() as table]
        ):
            name = code.text(table)
            if name in parameters_of(function):
                yield code.insert(1, function.body[0], f"{name} = set({name})")
            yield from _retyped(code, name, "set", {"append": "add"})
        case ast.Call(func=ast.Attribute(attr="pop", value=table), args=[ast.Constant(value=0)]):
            name = code.text(table)
            for edit in _retyped(code, name, "deque", {}):
                yield combined(2, [edit, code.replace(0, node, f"{name}.popleft()")])
    for loop in code.own_nodes(function):
        if (
            isinstance(loop, ast.For)
            and isinstance(loop.iter, ast.Name)
            and isinstance(node, ast.While)
        ):
            yield code.replace(3, loop.iter, f"set({loop.iter.id})")


def _retyped(code: Code, name: str, kind: str, methods: dict[str, str]) -> Iterator[Edit]:
    edits = []
    for node in ast.walk(code.tree):
        match node:
            case ast.Assign(targets=[target], value=value) if code.text(target) == name:
                text = code.text(value)
                edits.append(code.replace(0, value, f"{kind}({'' if text == '[]' else text})"))
            case ast.Attribute(attr=method) if method in methods and code.text(node.value) == name:
                edits.append(code.replace(0, node, f"{name}.{methods[method]}"))
    if edits:
        yield combined(2, edits)

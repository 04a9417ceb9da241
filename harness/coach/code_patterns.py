"""Finds bits of Python in a solution.

A pattern is an expression or an assignment, in which `_` stands for anything and `variable` for
anything that is not made of constants alone:

    sorted()          a call, by that name or through its module, with any arguments
    _.sort()          a call of a method
    _ // variable     an operator, also as `//=`
    _[::-1]           any other expression
    _.val = _         an assignment to that target, other than on `self`
"""

import ast
from collections.abc import Sequence

ANYTHING, VARIABLE = "_", "variable"


def find(tree: ast.Module, patterns: Sequence[str]) -> list[ast.expr | ast.AugAssign]:
    """Returns the nodes that match a pattern, other than calls of the solution's own functions."""
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    wanted = [_parse(pattern) for pattern in patterns]
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.expr | ast.AugAssign)
        and not (isinstance(node, ast.Call) and _last_name(node.func) in own)
        and not (isinstance(node, ast.Attribute) and _last_name(node.value) == "self")
        and any(_matches(pattern, node) for pattern in wanted)
    ]


def _parse(pattern: str) -> ast.expr:
    (statement,) = ast.parse(pattern).body
    assert isinstance(statement, ast.Assign | ast.Expr), pattern
    return statement.targets[0] if isinstance(statement, ast.Assign) else statement.value


def _last_name(function: ast.expr) -> str | None:
    return function.attr if isinstance(function, ast.Attribute) else getattr(function, "id", None)


def _matches(pattern: object, node: object) -> bool:
    match pattern, node:
        case ast.Name(id=name), _ if name == ANYTHING:
            return True
        case ast.Name(id=name), ast.AST() as part if name == VARIABLE:
            return any(isinstance(child, ast.Name) for child in ast.walk(part))
        case ast.Call(func=ast.Name(id=name)), ast.Call(func=function):
            return _last_name(function) == name
        case ast.Call(func=wanted), ast.Call(func=function):
            return _matches(wanted, function)
        case ast.BinOp(), ast.AugAssign(target=left, op=operator, value=right):
            return _matches(pattern, ast.BinOp(left, operator, right))
        case ast.AST() as whole, _:
            return type(whole) is type(node) and all(
                _matches(part, getattr(node, field)) for field, part in ast.iter_fields(whole)
            )
        case [*parts], [*others]:
            return len(parts) == len(others) and all(map(_matches, parts, others))
    return pattern == node

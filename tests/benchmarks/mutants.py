"""Makes small changes to a solution, of the kinds that a hurried person makes."""

import ast
import copy
from collections.abc import Iterable, Iterator
from typing import Any

SWAPS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitOr: [ast.BitXor],
    ast.BitXor: [ast.BitOr],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
}
TWINS = {"min": "max", "left": "right", "any": "all", "pop": "popleft"}
TWINS |= {second: first for first, second in TWINS.items()}
DROPPABLE = (ast.Expr, ast.AugAssign, ast.Assign, ast.If, ast.Continue, ast.Break, ast.Delete)


def _changed(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def _replacements(node: ast.AST, local_names: list[str]) -> Iterator[ast.AST]:
    if isinstance(node, ast.Compare):
        for key, op in enumerate(node.ops):
            for swap in SWAPS.get(type(op), ()):
                yield _changed(node, ops=[*node.ops[:key], swap(), *node.ops[key + 1 :]])
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_changed(node, op=swap()) for swap in SWAPS.get(type(node.op), ()))
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        value = node.value
        others = [not value] if type(value) is bool else [value + 1, value - 1]
        yield from (ast.Constant(other) for other in others)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "len":
        yield ast.BinOp(node, ast.Sub(), ast.Constant(1))
    if isinstance(node, DROPPABLE):
        yield ast.Pass()
    if isinstance(node, ast.Attribute) and node.attr in TWINS:
        yield _changed(node, attr=TWINS[node.attr])
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        if node.id in TWINS:
            yield _changed(node, id=TWINS[node.id])
        elif node.id in local_names:
            # Names that are bound side by side are the ones that get mixed up.
            neighbour = local_names[local_names.index(node.id) - 1]
            yield _changed(node, id=neighbour)


def _slots(parent: ast.AST) -> Iterator[tuple[Any, Any, int | str]]:
    """Yields each descendant with its container and key, except annotations and docstrings."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns"):
            continue
        children: Iterable[tuple[int | str, Any]] = (
            enumerate(value) if isinstance(value, list) else [(field, value)]
        )
        for key, child in children:
            is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if isinstance(child, ast.AST) and not is_docstring:
                yield child, value if isinstance(value, list) else vars(parent), key
                yield from _slots(child)


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Pairs of a description and a source."""
    tree = ast.parse(source)
    seen = {ast.unparse(tree)}
    for top in tree.body:
        if not isinstance(top, ast.ClassDef | ast.FunctionDef):
            continue
        bound = [
            node.arg if isinstance(node, ast.arg) else node.id
            for node, _, _ in _slots(top)
            if isinstance(node, ast.arg)
            or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        ]
        local_names = [name for name in dict.fromkeys(bound) if name not in ("self", "_")]
        for node, holder, key in list(_slots(top)):
            for replacement in _replacements(node, local_names):
                holder[key] = replacement
                text = ast.unparse(tree)
                holder[key] = node
                if text not in seen:
                    seen.add(text)
                    before, after = (
                        ast.unparse(version).split("\n")[0] for version in (node, replacement)
                    )
                    yield f"line {node.lineno}: {before} => {after}", text

"""Makes small changes to a solution, of the kinds that a hurried person makes."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from harness.coach.repair.code import Code, Edit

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


class Mutant(NamedTuple):
    line: int
    # That line, as it was and as it is. It is empty where a statement was left out.
    before: str
    after: str
    source: str

    @property
    def change(self) -> str:
        if self.after in ("", "pass"):
            return f"`{self.before}` is left out"
        return f"`{self.after}` stands for `{self.before}`"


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


def _descendants(parent: ast.AST) -> Iterator[ast.AST]:
    """Leaves out annotations, docstrings and f-strings, whose parts have no place of their own."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns"):
            continue
        for child in value if isinstance(value, list) else [value]:
            is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if isinstance(child, ast.AST) and not (
                is_docstring or isinstance(child, ast.JoinedStr)
            ):
                yield child
                yield from _descendants(child)


def _local_names(nodes: list[ast.AST]) -> list[str]:
    bound = [
        node.arg if isinstance(node, ast.arg) else node.id
        for node in nodes
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    ]
    return [name for name in dict.fromkeys(bound) if name not in ("self", "_")]


def _mutant(code: Code, node: ast.expr | ast.stmt, replacement: ast.AST) -> Mutant:
    def line_of(source: str) -> str:
        return source.split("\n")[node.lineno - 1].strip()

    if isinstance(node, ast.stmt) and isinstance(replacement, ast.Pass):
        blocks = (getattr(code.parents[node], part, []) for part in ("body", "orelse"))
        if any(node in block and len(block) > 1 for block in blocks):
            # A `pass` in its place would show where it was.
            source = code.edited(Edit(0, 0, (code.removal(node),)))
            return Mutant(node.lineno, line_of(code.source), "", source)
    text = ast.unparse(replacement)
    # The same style of quotes as the lines around it.
    text = text if '"' in text else text.replace("'", '"')
    if isinstance(node, ast.Call) and isinstance(replacement, ast.BinOp):
        source = code.edited(code.replace_by_sum(0, node, text))
    else:
        source = code.edited(code.replace(0, node, text))
    return Mutant(node.lineno, line_of(code.source), line_of(source), source)


def mutants(source: str) -> Iterator[Mutant]:
    """Yields the source with each change in turn. The rest of its layout stays."""
    code = Code(source)
    seen = {code.source}
    for top in code.tree.body:
        nodes = list(_descendants(top)) if isinstance(top, ast.ClassDef | ast.FunctionDef) else []
        local_names = _local_names(nodes)
        for node in (node for node in nodes if isinstance(node, ast.expr | ast.stmt)):
            for replacement in _replacements(node, local_names):
                mutant = _mutant(code, node, replacement)
                if mutant.source not in seen:
                    seen.add(mutant.source)
                    yield mutant

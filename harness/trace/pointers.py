"""Which variables are indices into which lists, read from the source."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from harness.worker.source import parse

# By the name of a list or string: the variables that index it, for each dimension.
Pointers = dict[str, list[list[str]]]


def _names(node: ast.AST) -> list[str]:
    """Returns the names that make up an index, except inside a further subscript or call."""
    match node:
        case ast.Name(id=name):
            return [name]
        case ast.Attribute(value=ast.Name(id="self")):
            return [ast.unparse(node)]
        case ast.BinOp(op=ast.Mod() | ast.FloorDiv(), left=left):
            return _names(left)
        # In `total - coin` neither is the index, as `i` nearly is in `i - 1`.
        case ast.BinOp(right=ast.Constant()) | ast.BinOp(left=ast.Constant()) | ast.Slice():
            return [name for child in ast.iter_child_nodes(node) for name in _names(child)]
    return []


def _terms(node: ast.expr) -> list[str]:
    return _terms(node.left) + _terms(node.right) if isinstance(node, ast.BinOp) else _names(node)


def _indexing(tree: ast.AST) -> Iterator[tuple[str, int, list[str]]]:
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(value=ast.Subscript(value=table), slice=index):
                yield ast.unparse(table), 1, _names(index)
            case ast.Subscript(value=table, slice=index):
                yield ast.unparse(table), 0, _names(index)
            case ast.For(
                target=ast.Tuple(elts=[index, _]),
                iter=ast.Call(func=ast.Name(id="enumerate"), args=[table]),
            ):
                yield ast.unparse(table), 0, _names(index)


def pointers_in(source: str) -> Pointers:
    tree = parse(source)
    # The ends of a binary search point where its middle does.
    ends = {
        ast.unparse(node.targets[0]): _terms(node.value)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and re.search(r"// 2\b|>> 1\b", ast.unparse(node.value))
    }
    found: defaultdict[str, list[list[str]]] = defaultdict(lambda: [[], []])
    for table, dimension, names in _indexing(tree):
        known = found[table][dimension]
        for name in [*names, *(end for middle in names for end in ends.get(middle, ()))]:
            if name not in known:
                known.append(name)
    return {
        table: [rows, columns] if columns else [rows] for table, (rows, columns) in found.items()
    }


def tables_in(source: str) -> set[str]:
    """Returns the names that are made or used as a table of rows and columns."""
    tables = {name for name, indices in pointers_in(source).items() if len(indices) == 2}
    for node in ast.walk(parse(source)):
        match node:
            case (
                ast.Assign(targets=[target], value=value)
                | ast.AnnAssign(target=target, value=value)
            ):
                if isinstance(value, ast.ListComp) and isinstance(
                    value.elt, ast.BinOp | ast.ListComp
                ):
                    tables.add(ast.unparse(target))
    return tables

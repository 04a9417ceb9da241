"""Copies of a solution that do the same work under other names, or in another style."""

import ast
import builtins
import codecs
import keyword
import re

from harness.worker import prelude

# What the judge's own objects and the standard library's answer to.
KEPT_FIELDS = {"val", "next", "left", "right", "random", "neighbors", "isLeaf", "start", "end"}
KEPT_FIELDS |= {"topLeft", "topRight", "bottomLeft", "bottomRight", "prev", "child", "parent"}
LIBRARY_FIELDS = {
    name for kind in (list, dict, set, str, prelude.standard_names()["deque"]) for name in dir(kind)
}


def new_names(kata, source):
    """Returns another name, of the same length, for each variable, field and helper."""
    nodes = list(ast.walk(ast.parse(source)))
    variables = {node.id for node in nodes if isinstance(node, ast.Name) and is_stored(node)}
    variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    fields = {node.attr for node in nodes if isinstance(node, ast.Attribute) and is_stored(node)}
    interface = kata.interface()
    supplied = kata.entry.supplied()
    kept = {"self", "_", *interface.classes, *(method.name for method in interface.methods)}
    kept |= {node.arg for node in nodes if isinstance(node, ast.keyword)}
    kept |= {node.value for node in nodes if isinstance(node, ast.Constant)} & fields
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    kept |= attributes & (LIBRARY_FIELDS | (KEPT_FIELDS if supplied else set()))
    kept |= attributes - fields - defined - variables
    kept |= set(re.findall(r"(?:def|class) (\w+)", "".join(part.code for part in supplied)))
    taken = {*keyword.kwlist, *dir(builtins), *(getattr(node, "id", "") for node in nodes)}
    names = {name for name in variables | defined | fields if not name.startswith("__")} - kept
    names -= set(dir(builtins)) - variables
    renamed = {name: codecs.encode(name, "rot13") for name in names}
    return {old: new for old, new in renamed.items() if new not in taken - names}


def is_stored(node):
    return isinstance(node.ctx, ast.Store)


def with_names(source, names):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for field in ("id", "arg", "attr", "name"):
            if isinstance(old := getattr(node, field, None), str) and not isinstance(
                node, ast.alias
            ):
                setattr(node, field, names.get(old, old))
        if isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [names.get(name, name) for name in node.names]
    return ast.unparse(tree)


def restyled(source):
    return ast.unparse(ast.fix_missing_locations(Restyling().visit(ast.parse(source))))


class Restyling(ast.NodeTransformer):
    """Turns conditions round, counts in `while` loops, and reaches rows through a variable."""

    def __init__(self):
        self.count = 0

    def fresh(self):
        self.count += 1
        return f"extra{self.count}"

    def visit_If(self, node):
        self.generic_visit(node)
        return ast.If(ast.UnaryOp(ast.Not(), node.test), node.orelse or [ast.Pass()], node.body)

    def visit_BinOp(self, node):
        self.generic_visit(node)
        is_halving = isinstance(node.op, ast.FloorDiv) and ast.unparse(node.right) == "2"
        return ast.BinOp(node.left, ast.RShift(), ast.Constant(1)) if is_halving else node

    def visit_Assign(self, node):
        self.generic_visit(node)
        match node.targets:
            case [ast.Subscript(value=ast.Subscript(slice=ast.Name()) as row) as cell]:
                name = self.fresh()
                cell.value = ast.Name(name, ast.Load())
                return [ast.Assign([ast.Name(name, ast.Store())], row), node]
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        name, target = self.fresh(), ast.unparse(node.target)
        match node.iter:
            case ast.Call(func=ast.Name(id="range"), args=[_] | [_, _] as limits):
                start, stop = map(ast.unparse, [ast.Constant(0), *limits][-2:])
                code = f"""
{name}, {name}_stop = {start}, {stop}
while {name} < {name}_stop:
    {target} = {name}
    {name} += 1"""
                set_up, loop = ast.parse(code).body
                loop.body, loop.orelse = loop.body + node.body, node.orelse
                return [set_up, loop]
            case ast.Name():
                node.target = ast.Tuple([ast.Name(name, ast.Store()), node.target], ast.Store())
                node.iter = ast.Call(ast.Name("enumerate", ast.Load()), [node.iter], [])
        return node

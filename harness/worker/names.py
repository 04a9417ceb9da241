"""The variables that a piece of source mentions. A field of `self` counts as a variable."""

import ast
from collections.abc import Iterator

# These have frames of their own, or did until Python 3.12. Each counts as one step of its line.
INNER_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def variable_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=ast.Name(id="self"), attr=field):
            return f"self.{field}"
    return None


def name_receivers_self(tree: ast.Module) -> None:
    """Where all of a class's methods call their instance `this` or `s`, it becomes `self`."""
    for owner in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        functions = (node for node in owner.body if isinstance(node, ast.FunctionDef))
        methods = [function for function in functions if not function.decorator_list]
        receivers = {"".join(arg.arg for arg in method.args.args[:1]) for method in methods}
        nodes = [node for method in methods for node in ast.walk(method)]
        names = [(node, field) for node in nodes for field in ("id", "arg") if hasattr(node, field)]
        mentions = [(node, field) for node, field in names if getattr(node, field) in receivers]
        is_taken = any(getattr(node, field) == "self" for node, field in names)
        # Otherwise the name also stands for something else, such as a helper's parameter.
        is_plain = sum(field == "arg" for _, field in mentions) == len(methods)
        if len(receivers) == 1 and is_plain and not is_taken:
            for node, field in mentions:
                setattr(node, field, "self")


def path_of(node: ast.expr) -> list[str]:
    """Returns a variable and the fields taken from it, or nothing for any other expression."""
    if name := variable_name(node):
        return [name]
    if isinstance(node, ast.Attribute) and (path := path_of(node.value)):
        return [*path, node.attr]
    return []


def bound_inside(node: ast.AST) -> set[str]:
    """Returns the names that a comprehension or a lambda keeps to itself."""
    if isinstance(node, ast.Lambda):
        return {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
    return {name for loop in getattr(node, "generators", ()) for name in written_in(loop.target)}


def _mentions(node: ast.AST) -> Iterator[tuple[str, bool]]:
    """Yields each variable with whether it is assigned there."""
    if name := variable_name(node):
        yield name, isinstance(getattr(node, "ctx", None), ast.Store)
        return
    if isinstance(node, ast.AugAssign) and (name := variable_name(node.target)):
        yield name, False
    own = bound_inside(node)
    for child in ast.iter_child_nodes(node):
        yield from (mention for mention in _mentions(child) if mention[0] not in own)


def read_in(*nodes: ast.AST) -> list[str]:
    names = (name for node in nodes for name, is_written in _mentions(node) if not is_written)
    return list(dict.fromkeys(names))


def written_in(*nodes: ast.AST) -> list[str]:
    names = (name for node in nodes for name, is_written in _mentions(node) if is_written)
    return list(dict.fromkeys(names))


def as_typed(node: ast.expr) -> str:
    """Returns an expression as it is usually typed, without the parentheses of `unparse`."""
    is_wrapped = isinstance(node, ast.Yield) or (isinstance(node, ast.Tuple) and node.elts)
    return ast.unparse(node)[1:-1] if is_wrapped else ast.unparse(node)

"""Reads the functions of a stub. It need not compile, since bodies may be missing."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.errors import BadInput
from harness.pasting.annotations import plain_type
from harness.pasting.page import supplied
from harness.worker.source import parse

_CLASS = re.compile(r"^ *class (\w+)[^\n]*:", re.MULTILINE)
_DEF = re.compile(r"^( *)def (\w+)\s*(\((?:[^()]|\([^()]*\))*\))(\s*->[^:\n]+)?\s*:?", re.MULTILINE)
MAX_FUNCTIONS = 200
_NODES = ("ListNode", "TreeNode", "Node")


class Function(NamedTuple):
    """A type that the stub does not give is empty."""

    name: str
    parameters: dict[str, str]
    returns: str
    body: str = ""
    # Empty for a function on its own.
    class_name: str = ""
    # How many of its last parameters have a default.
    optional: int = 0

    def taking(self, count: int) -> "Function":
        """Drops the optional parameters past `count`. They are the author's own, as a memo is."""
        kept = max(count, len(self.parameters) - self.optional)
        return self._replace(parameters=dict([*self.parameters.items()][:kept]))


def read_functions(code: str) -> list[Function]:
    """Returns the methods and the functions, less those inside another."""
    code = re.sub(r'^""".*?^"""|^ *#[^\n]*', "", code, flags=re.MULTILINE | re.DOTALL)
    if len(_DEF.findall(code)) > MAX_FUNCTIONS:
        raise BadInput(f"The code has over {MAX_FUNCTIONS} functions. Paste just the stub.")
    before, *parts = _CLASS.split(code)
    bodies = [("", before), *zip(parts[::2], parts[1::2])]
    functions = [
        function
        for name, body in bodies
        for function in _outermost(name, body)
        if function.class_name not in _NODES
    ]
    # Alone, a class or function of such a name is what is asked for.
    return [function for function in functions if not _is_supplied(function)] or functions


def _is_supplied(function: Function) -> bool:
    if function.class_name:
        return function.class_name in supplied.CLASSES
    return function.name in supplied.FUNCTIONS


def _outermost(class_name: str, code: str) -> Iterator[Function]:
    definitions = list(_DEF.finditer(code))
    outer = [found for found in definitions if len(found[1]) <= len(definitions[0][1])]
    for found, end in zip(outer, [*(later.start() for later in outer[1:]), len(code)]):
        is_method = found[1] or re.match(r"\(\s*self\b", found[3])
        yield _function(found, code[found.end() : end], class_name if is_method else "")


def _function(found: re.Match[str], body: str, class_name: str) -> Function:
    _, name, parameters, returns = found.groups("")
    try:
        (function,) = parse(f"def {name}{parameters}{returns}: pass").body
    except (SyntaxError, ValueError, RecursionError):
        raise BadInput(f"Cannot read the stub's line `def {name}`.") from None
    assert isinstance(function, ast.FunctionDef)
    # An older stub gives its types in the docstring.
    documented = dict(re.findall(r":r?type ?(\w*): *(\S[^\n]*)", body))

    def type_of(key: str, annotation: ast.expr | None) -> str:
        kind = plain_type(ast.unparse(annotation) if annotation else documented.get(key, ""))
        return "" if re.search(r"\b([Ll]ist(?!\[)|Any)\b", kind) else kind

    types = {param.arg: type_of(param.arg, param.annotation) for param in function.args.args}
    types.pop("self", None)
    returned = "None" if name == "__init__" else type_of("", function.returns)
    return Function(name, types, returned, body, class_name, len(function.args.defaults))

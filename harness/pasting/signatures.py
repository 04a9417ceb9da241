"""The class and methods of a pasted stub, and the shapes that their types stand for."""

import ast
import keyword
import re
from collections.abc import Iterator
from typing import Any

from harness.errors import BadInput
from harness.pasting.specs import MethodSpec
from harness.shapes.linked_lists import LinkedList
from harness.shapes.lists import List
from harness.shapes.numbers import Bool, Float, Int
from harness.shapes.shape import Shape, Violation, shorter
from harness.shapes.strings import PRINTABLE, Text
from harness.shapes.trees import NodeOfTree, Tree
from harness.shapes.unordered import Unordered
from harness.worker.source import parse

_CLASS = re.compile(r"^class (\w+)[^\n]*:", re.MULTILINE)
_DEF = re.compile(
    r"^\s+def (\w+)\s*(\([^)]*\))(\s*->[^:\n]+)?\s*:(.*?)(?=^\s+def |\Z)", re.MULTILINE | re.DOTALL
)
_NODES = ("ListNode", "TreeNode", "Node")
_KNOWN = "int, float, bool, str, ListNode, TreeNode and lists of those"
MAX_NESTED = 3
HUGE = 10**40


class AnyFloat(Float):
    # Nobody has proved how exact the learner's reference is.
    RELATIVE_TOLERANCE = 1e-6


class AnyText(Text):
    def __init__(self) -> None:
        super().__init__(alphabet=PRINTABLE)

    def violation(self, value: Any, name: str) -> Violation | None:
        return None if type(value) is str else super().violation(value, name)

    def simpler(self, value: str) -> Iterator[str]:
        if value.isascii() and value.isprintable():
            return super().simpler(value)
        return shorter(value, 0)


def read_stub(code: str) -> tuple[str, list[MethodSpec]]:
    """Returns a stub's class name and methods. It need not compile, since bodies may be missing."""
    code = re.sub(r'^""".*?^"""|^#[^\n]*', "", code, flags=re.MULTILINE | re.DOTALL)
    _, *parts = _CLASS.split(code)
    classes = {name: body for name, body in zip(parts[::2], parts[1::2]) if name not in _NODES}
    if not classes:
        raise BadInput(
            "There is no stub. Paste the Python 3 stub, from `class Solution:` on, below the "
            "problem."
        )
    name = "Solution" if "Solution" in classes else next(iter(classes))
    methods = [_method(*found) for found in _DEF.findall(classes[name])]
    if all(method.name == "__init__" for method in methods):
        raise BadInput(f"The stub's class {name} has no method. Paste its `def` lines too.")
    return name, methods


def _method(name: str, parameters: str, returns: str, body: str) -> MethodSpec:
    try:
        (function,) = parse(f"def {name}{parameters}{returns}: pass").body
    except (SyntaxError, ValueError, RecursionError):
        raise BadInput(f"Cannot read the stub's line `def {name}`.") from None
    assert isinstance(function, ast.FunctionDef)
    # An older stub gives its types in the docstring.
    documented = dict(re.findall(r":r?type ?(\w*): *(\S[^\n]*)", body))

    def type_of(key: str, annotation: ast.expr | None) -> str:
        text = ast.unparse(annotation) if annotation else documented.get(key)
        if not text:
            what = f"{key} in {name}" if key else f"what {name} returns"
            raise BadInput(
                f"The stub has no type for {what}. Paste the Python 3 stub, which has types."
            )
        return plain_type(text)

    types = {param.arg: type_of(param.arg, param.annotation) for param in function.args.args[1:]}
    return MethodSpec(name, types, "None" if name == "__init__" else type_of("", function.returns))


def plain_type(text: str) -> str:
    text = re.sub(r"^(None|void)\b(?! *\|).*", "None", text)
    text = re.sub(r"['\" ]|typing\.|\|None|None\|", "", text)
    return re.sub(r"Optional\[(\w+)\]", r"\1", text).replace("List[", "list[")


def shape_of(kind: str, *, in_any_order: int = 0) -> Shape:
    """Returns a shape that checks only the type. The outer `in_any_order` lists are unordered."""
    if (inner := item_type(kind)) and kind.count("[") <= MAX_NESTED:
        item = shape_of(inner, in_any_order=max(0, in_any_order - 1))
        return Unordered(item) if in_any_order else List(item)
    whole = Int(-HUGE, HUGE)
    shapes = {
        "int": whole,
        "float": AnyFloat(-HUGE, HUGE),
        "bool": Bool(),
        "str": AnyText(),
        "ListNode": LinkedList(whole),
        "TreeNode": Tree(whole),
        "TreeNode by value": NodeOfTree(-HUGE, HUGE),
    }
    if kind not in shapes:
        raise BadInput(f"The type {kind[:60]} is unknown. `kata add` knows {_KNOWN}.")
    return shapes[kind]


def item_type(kind: str) -> str | None:
    return kind[len("list[") : -1] if kind.startswith("list[") and kind.endswith("]") else None


def require_names(*names: str) -> None:
    for name in names:
        if not name.isidentifier() or keyword.iskeyword(name):
            raise BadInput(f"{name[:60]!r} is not a name that Python allows.")

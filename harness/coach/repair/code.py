"""A solution as text and tree together. Edits splice the text, so the learner's layout stays."""

import ast
import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from typing import Any, NamedTuple

from harness.worker.source import parse

Function = ast.FunctionDef
Located = ast.expr | ast.stmt | ast.arg
# An edit up to this cost fixes what is surely a slip.
SURE_COST = 1.0
_ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp)
_BINDS_TIGHTLY = (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.Starred, ast.Await)


class Splice(NamedTuple):
    """Replaces a stretch of the source. Its offsets are in bytes, as the tree's are."""

    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """`cost` is 1 for the commonest slips, and rises to 5 for a borrowed statement."""

    cost: float
    line: int
    splices: tuple[Splice, ...]


class Block(NamedTuple):
    statements: list[ast.stmt]
    owner: ast.AST
    function: Function


class Code:
    def __init__(self, source: str) -> None:
        self.source = source if source.endswith("\n") else f"{source}\n"
        self._bytes = self.source.encode()
        self._starts = [0, *accumulate(len(row) + 1 for row in self._bytes.split(b"\n"))]
        self.tree = parse(self.source)
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self.functions = [node for node in ast.walk(self.tree) if isinstance(node, Function)]

        self.names, self.own_nodes = cache(self._names), cache(self._own_nodes)

    def edited(self, edit: Edit) -> str:
        data = self._bytes
        for start, end, text in sorted(edit.splices, reverse=True):
            data = data[:start] + text.encode() + data[end:]
        return data.decode()

    def span(self, node: Any) -> tuple[int, int]:
        start = self._starts[node.lineno - 1] + node.col_offset
        return start, self._starts[node.end_lineno - 1] + node.end_col_offset

    def replaced_by(self, splice: Splice) -> bytes:
        return self._bytes[splice.start : splice.end]

    def opening_of(self, splice: Splice) -> str:
        """Returns the `name[` or `name(` that comes just before a stretch, if one does."""
        found = re.search(rb"\b\w+[\[(]$", self._bytes[max(0, splice.start - 40) : splice.start])
        return found[0].decode() if found else ""

    def text(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self._bytes[start:end].decode()

    def atom(self, node: ast.expr) -> str:
        """Returns the text of an expression, safe to use as an operand."""
        return self.text(node) if isinstance(node, _ATOMS) else f"({self.text(node)})"

    def replace(self, cost: float, node: Located, text: str) -> Edit:
        return self.replace_span(cost, node, node, text)

    def replace_span(self, cost: float, first: Located, last: Located, text: str) -> Edit:
        return Edit(cost, first.lineno, (Splice(self.span(first)[0], self.span(last)[1], text),))

    def replace_by_sum(self, cost: float, node: ast.expr, text: str) -> Edit:
        """Replaces an expression by text that binds no more tightly than `+`."""
        parent = self.parents[node]
        is_first_term = (
            isinstance(parent, ast.BinOp)
            and isinstance(parent.op, ast.Add | ast.Sub)
            and parent.left is node
        )
        is_indexed = isinstance(parent, ast.Subscript) and parent.value is node
        is_operand = is_indexed or (isinstance(parent, _BINDS_TIGHTLY) and not is_first_term)
        return self.replace(cost, node, f"({text})" if is_operand else text)

    def replace_between(self, cost: float, left: ast.expr, right: ast.expr, operator: str) -> Edit:
        """Replaces the operator between two operands, whose parentheses stay."""
        start, end = self.span(left)[1], self.span(right)[0]
        gap = re.sub(
            r"[^\s()\\]+(?: +(?:in|not)\b)?", operator, self._bytes[start:end].decode(), count=1
        )
        return Edit(cost, left.end_lineno or left.lineno, (Splice(start, end, gap),))

    def replace_keyword(self, cost: float, node: ast.stmt, old: str, new: str) -> Edit:
        start = self.span(node)[0]
        return Edit(cost, node.lineno, (Splice(start, start + len(old), new),))

    def indent(self, node: ast.stmt) -> str:
        return self._bytes[self._starts[node.lineno - 1] : self.span(node)[0]].decode()

    def first_line(self, node: ast.stmt) -> int:
        return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))

    def _row_span(self, node: ast.stmt) -> tuple[int, int]:
        return self._starts[self.first_line(node) - 1], self._starts[node.end_lineno or 0]

    def rows(self, node: ast.stmt) -> str:
        """Returns the whole lines of a statement, flush left."""
        start, end = self._row_span(node)
        return re.sub(f"(?m)^{self.indent(node)}", "", self._bytes[start:end].decode())

    def removal(self, node: ast.stmt) -> Splice:
        return Splice(*self._row_span(node), "")

    def insertion(self, beside: ast.stmt, rows: str, *, after: bool = False) -> Splice:
        start, end = self._row_span(beside)
        offset = end if after else start
        indent = self.indent(beside)
        rows = rows.replace("    ", "\t") if "\t" in indent else rows
        return Splice(offset, offset, textwrap.indent(f"{rows.rstrip()}\n", indent))

    def insert(self, cost: float, beside: ast.stmt, rows: str, *, after: bool = False) -> Edit:
        return Edit(cost, beside.lineno, (self.insertion(beside, rows, after=after),))

    def _own_nodes(self, function: Function) -> list[ast.AST]:
        """Returns the nodes of a function's body, less annotations and the functions inside it."""
        stack: list[ast.AST] = list(reversed(function.body))
        nodes = []
        while stack:
            nodes.append(node := stack.pop())
            if not isinstance(node, Function | ast.ClassDef):
                annotation = getattr(node, "annotation", None)
                children = [part for part in ast.iter_child_nodes(node) if part is not annotation]
                stack += reversed(children)
        return nodes

    def blocks(self) -> Iterator[Block]:
        """Yields the blocks whose statements have lines to themselves."""
        for function in self.functions:
            nested = Function | ast.ClassDef
            inner = (node for node in self.own_nodes(function) if not isinstance(node, nested))
            for owner, field in product((function, *inner), ("body", "orelse")):
                body = getattr(owner, field, None)
                if not isinstance(body, list) or not body or self.is_elif(body[0]):
                    continue
                statements = [statement for statement in body if not is_docstring(statement)]
                if statements and all(self.indent(statement).isspace() for statement in statements):
                    yield Block(statements, owner, function)

    def calls_of(self, function: Function) -> list[ast.Call]:
        calls = (node for node in self.parents if isinstance(node, ast.Call))
        names = (function.name, f"self.{function.name}")
        return [call for call in calls if self.text(call.func) in names]

    def recursive_calls(self, function: Function) -> list[ast.Call]:
        end = function.end_lineno or 0
        return [call for call in self.calls_of(function) if function.lineno <= call.lineno <= end]

    def values_given(self, node: ast.AST, name: str) -> list[ast.expr]:
        """Returns what a statement assigns to this variable, alone or as one of several."""
        if isinstance(node, ast.AnnAssign) and node.value:
            return [node.value] if self.text(node.target) == name else []
        if not isinstance(node, ast.Assign):
            return []
        targets, values = (getattr(side, "elts", ()) for side in (node.targets[0], node.value))
        both = [(node.targets[0], node.value), *zip(targets, values)]
        return [value for target, value in both if self.text(target) == name]

    def is_elif(self, node: ast.stmt) -> bool:
        return isinstance(node, ast.If) and self.text(node).startswith("elif")

    def _names(self, function: Function) -> list[str]:
        """Returns the variables in a function's scope, with the fields of `self`."""
        found = parameters_of(function)
        found += [
            node.id
            for node in self.own_nodes(function)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        ]
        outer = self.parents.get(function)
        while outer and not isinstance(outer, Function | ast.ClassDef):
            outer = self.parents.get(outer)
        if isinstance(outer, Function):
            found += self.names(outer)
        elif outer:
            fields = (
                node
                for node in ast.walk(outer)
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            )
            found += [text for text in map(ast.unparse, fields) if re.fullmatch(r"self\.\w+", text)]
        return [name for name in dict.fromkeys(found) if name != "_"]


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def combined(cost: float, edits: Sequence[Edit]) -> Edit:
    """Returns one edit that makes all of these, at the line of the first."""
    return Edit(cost, edits[0].line, tuple(splice for edit in edits for splice in edit.splices))


def parameters_of(function: Function) -> list[str]:
    return [argument.arg for argument in function.args.args if argument.arg != "self"]

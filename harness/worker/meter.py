"""Counts the work that code does, and which branches it takes.

Work is in nominal nanoseconds: each piece of syntax has a fixed price, and so has each item that
a common builtin goes through. It is only a rough guess at the time, but it is the same on every
run and on every machine.
"""

import ast
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from typing import Any, Literal

from harness.worker.source import called_name, parse
from harness.worker.steps import OutOfSteps

ENTER, BULK, SCANNED = "__enter_block__", "__bulk__", "__scanned__"
Operation = Literal["search", "copy", "shift", "fold", "build"]

# Fitted to the times of some hundreds of solutions on Python 3.11, and then lowered by a third.
_BLOCK_PRICE, _FUNCTION_PRICE, _USUAL_PRICE, _COMPARISON_PRICE = 14, 75, 4, 8
_PRICES: dict[type, int] = {
    **dict.fromkeys((ast.Name, ast.Constant, ast.Expr, ast.If, ast.Assign, ast.Return), 1),
    **dict.fromkeys((ast.BinOp, ast.AugAssign), 6),
    **dict.fromkeys((ast.Subscript, ast.Tuple), 9),
    ast.Attribute: 14,
    **dict.fromkeys((ast.List, ast.Set, ast.Dict, ast.Slice, ast.JoinedStr, ast.For), 50),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), 350),
}
_USUAL_CALL_PRICE = 10
_CALL_PRICES = {
    **dict.fromkeys(("min", "max", "sum", "sorted", "set", "list", "tuple", "int", "str"), 70),
    **dict.fromkeys(("range", "zip", "enumerate", "join"), 70),
    **dict.fromkeys(("heappush", "heappop", "heapreplace", "heappushpop"), 230),
    **dict.fromkeys(("bisect", "bisect_left", "bisect_right", "insort"), 230),
    "Counter": 700,
}
_SEQUENCES = (list, tuple, deque)
_SIZED = (
    *(*_SEQUENCES, str, range, set, frozenset, dict, Counter, defaultdict, OrderedDict),
    *map(type, ({}.keys(), {}.values(), {}.items())),
)
_ITEM_PRICES: dict[Operation, dict[type, float]] = {
    "search": dict.fromkeys(_SEQUENCES, _COMPARISON_PRICE) | {str: 0.1},
    "copy": dict.fromkeys(_SIZED, 2) | {str: 0.03, range: 0},
    "shift": {list: 0.1},
    "fold": dict.fromkeys(_SIZED, 15),
    "build": dict.fromkeys(_SIZED, 40),
}
# What a function does with its first argument, and a method with its object.
_FUNCTIONS: dict[str, Operation] = {
    **dict.fromkeys(("sum", "min", "max", "heapify", "join"), "fold"),
    **dict.fromkeys(("sorted", "set", "frozenset", "Counter", "deepcopy"), "build"),
    **dict.fromkeys(("list", "tuple", "dict", "deque", "extend"), "copy"),
}
_METHODS: dict[str, Operation] = {
    **dict.fromkeys(("count", "find", "replace"), "search"),
    **dict.fromkeys(("insert", "pop", "reverse"), "shift"),
    "copy": "copy",
    "sort": "fold",
}


class Meter:
    """`tree` is the source, rewritten to report to the functions in `names`."""

    def __init__(self, source: str) -> None:
        rewriter = _Rewriter()
        self.tree = ast.fix_missing_locations(rewriter.visit(parse(source)))
        self.names = {ENTER: self._enter, BULK: self._bulk, SCANNED: self._scanned}
        self._blocks = rewriter.blocks
        # For each block but the outermost, the block that it is in.
        self.parents = rewriter.parents
        self.start(sys.maxsize)

    def start(self, budget: int) -> None:
        self.work: float = 0
        self._budget, self._entries = budget, [0] * self._blocks

    def coverage(self) -> str:
        """Returns two hex digits for each block: the number of bits in how often it ran."""
        return bytes(map(int.bit_length, self._entries)).hex()

    def _enter(self, block: int, price: int) -> None:
        self._entries[block] += 1
        self.work += price  # As in `charge`, whose call would slow every block.
        if self.work > self._budget:
            raise OutOfSteps

    def _bulk(self, value: Any, operation: Operation) -> Any:
        if price := _ITEM_PRICES[operation].get(type(value)):
            self.charge(price * len(value))
        return value

    def _scanned(self, value: Any) -> Any:
        return _Scanned(value, self) if type(value) in _SEQUENCES else self._bulk(value, "search")

    def charge(self, work: float) -> None:
        self.work += work
        if self.work > self._budget:
            raise OutOfSteps


class _Scanned:
    """Stands in for a sequence during one search, which costs as far as it has to go."""

    def __init__(self, items: Any, meter: Meter) -> None:
        self._items, self._meter = items, meter

    def __contains__(self, item: object) -> bool:
        try:
            self.index(item)
        except ValueError:
            return False
        return True

    def index(self, item: object, start: int = 0, *stop: int) -> int:
        at: int = len(self._items)
        try:
            at = int(self._items.index(item, start, *stop))
            return at
        finally:
            self._meter.charge(_COMPARISON_PRICE * max(0, at - max(0, start)))

    def remove(self, item: object) -> None:
        self.__contains__(item)  # For its price.
        self._items.remove(item)


def _call(name: str, *arguments: ast.expr | int | str) -> ast.Call:
    nodes = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.Call(ast.Name(name, ast.Load()), nodes, [])


class _Rewriter(ast.NodeTransformer):
    """A block is a body of statements, or an expression that runs only sometimes, or often."""

    def __init__(self) -> None:
        self.blocks, self._price = 0, 0
        self.parents: dict[int, int] = {}
        self._current: int | None = None

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr | ast.stmt):
            self._price += _PRICES.get(type(node), _USUAL_PRICE)
        return super().visit(node)

    def _block(self, nodes: list[Any], price: int = _BLOCK_PRICE) -> tuple[ast.Call, list[Any]]:
        number, outer = self.blocks, (self._current, self._price)
        if self._current is not None:
            self.parents[number] = self._current
        self.blocks, self._current, self._price = number + 1, number, price
        nodes = [self.visit(node) for node in nodes]
        entry = _call(ENTER, number, self._price)
        self._current, self._price = outer
        return entry, nodes

    def _body(self, statements: list[ast.stmt], price: int = _BLOCK_PRICE) -> list[ast.stmt]:
        entry, statements = self._block(statements, price)
        return [ast.Expr(entry), *statements]

    def _expression(self, node: ast.expr, price: int = 0) -> ast.expr:
        entry, (node,) = self._block([node], price)
        return ast.BoolOp(ast.Or(), [entry, node])

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.body = self._body(node.body, _FUNCTION_PRICE)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = self._expression(node.body, _FUNCTION_PRICE)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        node.iter, node.body = self.visit(node.iter), self._body(node.body)
        node.orelse = node.orelse and self._body(node.orelse, 0)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        entry, (node.test, *body) = self._block([node.test, *node.body])
        node.body = [ast.Expr(entry), *body]
        node.orelse = node.orelse and self._body(node.orelse, 0)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        node.test, node.body = self.visit(node.test), self._body(node.body, 0)
        node.orelse = node.orelse and self._body(node.orelse, 0)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        node.test, node.body = self.visit(node.test), self._expression(node.body)
        node.orelse = self._expression(node.orelse)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        first, *rest = node.values
        node.values = [self.visit(first), *map(self._expression, rest)]
        return node

    def _comprehension(self, node: Any) -> ast.AST:
        for loop in node.generators:
            loop.iter = self.visit(loop.iter)
            loop.ifs = [self._expression(test, _BLOCK_PRICE) for test in loop.ifs]
        field = "value" if isinstance(node, ast.DictComp) else "elt"
        setattr(node, field, self._expression(getattr(node, field), _BLOCK_PRICE))
        result: ast.AST = node
        return result

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = _call(SCANNED, node.comparators[-1])
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        copies = isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return _call(BULK, node, "copy") if copies else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        copies = isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
        self.generic_visit(node)
        return _call(BULK, node, "copy") if copies else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        called, name = node.func, called_name(node)
        self._price += _CALL_PRICES.get(name, _USUAL_CALL_PRICE)
        if name in _FUNCTIONS and len(node.args) == 1:
            if not isinstance(node.args[0], ast.Starred):
                node.args[0] = _call(BULK, node.args[0], _FUNCTIONS[name])
        elif name in ("index", "remove") and isinstance(called, ast.Attribute):
            called.value = _call(SCANNED, called.value)
        elif name in _METHODS and isinstance(called, ast.Attribute):
            pops_the_last = name == "pop" and not node.args
            if not pops_the_last:
                called.value = _call(BULK, called.value, _METHODS[name])
        return node

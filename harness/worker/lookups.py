"""Finds where the source looks into a container, and makes those places report to `Hooks`.

A hook only passes a value on. The lookup itself is still done by the solution's own line.
"""

import ast
from typing import NamedTuple

from harness.worker.events import Lookup, LookupKind
from harness.worker.hooks import HOOKS
from harness.worker.names import INNER_SCOPES, as_typed, bound_inside, path_of, variable_name

MAX_TEXT_LENGTH = 60
# What a loop may go through in the place of the container itself.
_VIEWS = ("items", "keys", "values")


class _Slot(NamedTuple):
    """Where an expression stands in the tree, so that it can be wrapped after other rewriting."""

    parent: ast.AST
    field: str
    position: int | None = None

    def get(self) -> ast.expr:
        held = getattr(self.parent, self.field)
        node: ast.expr = held if self.position is None else held[self.position]
        return node

    def wrap(self, hook: str, lookup: int) -> None:
        method = ast.Attribute(ast.Name(HOOKS, ast.Load()), hook, ast.Load())
        call = ast.Call(method, [ast.Constant(lookup), self.get()], [])
        ast.copy_location(call, self.get())
        if self.position is None:
            setattr(self.parent, self.field, call)
        else:
            getattr(self.parent, self.field)[self.position] = call


class Lookups:
    """It reads the tree as it was written. `wrap` changes it, and comes after other rewriting."""

    def __init__(self, tree: ast.Module) -> None:
        self.found: list[Lookup] = []
        self._wraps: list[tuple[_Slot, str, int]] = []
        self._subscripts: dict[ast.AST, int] = {}
        self._visit(tree, is_in_function=False, hidden=None)

    def wrap(self) -> None:
        for slot, hook, lookup in self._wraps:
            slot.wrap(hook, lookup)

    def _visit(self, node: ast.AST, *, is_in_function: bool, hidden: set[str] | None) -> None:
        """`hidden` has the names of the comprehensions and lambdas around it, if there are any."""
        if isinstance(node, INNER_SCOPES):
            hidden = (hidden or set()) | bound_inside(node)
        annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
        is_inside = is_in_function or isinstance(node, ast.FunctionDef)
        for child in ast.iter_child_nodes(node):
            if child not in annotations:
                self._visit(child, is_in_function=is_inside, hidden=hidden)
        if is_in_function:
            self._plan(node, hidden)

    def _plan(self, node: ast.AST, hidden: set[str] | None) -> None:
        match node:
            case ast.Subscript(ctx=ast.Load() | ast.Store()):
                kind: LookupKind = "write" if isinstance(node.ctx, ast.Store) else "read"
                lookup = self._subscripts[node] = self._add(kind, node.value, node.slice, hidden)
                self._pair(lookup, _Slot(node, "value"), _Slot(node, "slice"))
            case ast.Compare(left=key, ops=[ast.In() | ast.NotIn()], comparators=[container]):
                lookup = self._add("membership", container, key, hidden)
                self._pair(lookup, _Slot(node, "left"), _Slot(node, "comparators", 0))
            case ast.Call(func=ast.Attribute(value=owner), args=[]):
                lookup = self._add("call", owner, None, hidden)
                self._wraps.append((_Slot(node, "func"), "bare_call", lookup))
            case ast.Call(func=function, args=[key, *_]) if not isinstance(key, ast.Starred):
                owner = function.value if isinstance(function, ast.Attribute) else function
                lookup = self._add("call", owner, key, hidden)
                self._pair(lookup, _Slot(node, "func"), _Slot(node, "args", 0))
            case ast.For():
                self._plan_loop(_Slot(node, "iter"), node.target)

    def _pair(self, lookup: int, first: _Slot, second: _Slot) -> None:
        self._wraps += [(first, "first", lookup), (second, "second", lookup)]

    def _plan_loop(self, slot: _Slot, target: ast.expr, counter: ast.expr | None = None) -> None:
        """`counter` is the variable that `enumerate` fills with the index."""
        parts = target.elts if isinstance(target, ast.Tuple) else []
        match node := slot.get():
            case ast.Call(func=ast.Name(id="enumerate"), args=[_, *start]):
                is_index = len(parts) == 2 and not start and not node.keywords
                item = parts[-1] if parts else target
                self._plan_loop(_Slot(node, "args", 0), item, parts[0] if is_index else None)
            case ast.Call(func=ast.Name(id="zip"), args=sources) if len(sources) == len(parts):
                for position, part in enumerate(parts):
                    self._plan_loop(_Slot(node, "args", position), part, counter)
            case ast.Call(func=ast.Name(id="reversed"), args=[_]):
                self._add_loop("reversed_loop", _Slot(node, "args", 0), target, None)
            case ast.Call(func=ast.Attribute(attr=view) as method, args=[]) if view in _VIEWS:
                self._add_loop("loop", _Slot(method, "value"), target, None)
            case _:
                self._add_loop("loop", slot, target, counter)

    def _add_loop(
        self, kind: LookupKind, slot: _Slot, target: ast.expr, counter: ast.expr | None
    ) -> None:
        container = slot.get()
        if isinstance(container, ast.Starred):
            return
        if isinstance(container, ast.Subscript) and isinstance(container.slice, ast.Slice):
            # The loop goes through a copy of a part, so the counter is no index of the whole.
            lookup = self._add(kind, container.value, None, None)
            self.found[lookup]["sliced_by"] = self._subscripts[container]
        else:
            lookup = self._add(kind, container, counter, None)
        if not self.found[lookup]["pointers"]:
            self.found[lookup]["key"] = as_typed(target)[:MAX_TEXT_LENGTH]
        self._wraps.append((slot, "loop_over", lookup))

    def _add(
        self, kind: LookupKind, container: ast.expr, key: ast.expr | None, hidden: set[str] | None
    ) -> int:
        path, own = path_of(container), hidden or set()
        is_labelled = key and hidden is None and not isinstance(key, ast.Slice) and _varies(key)
        self.found.append(
            {
                "kind": kind,
                "container": ast.unparse(container)[:MAX_TEXT_LENGTH],
                "path": [] if path and path[0] in own else path,
                "outer": self._subscripts.get(container),
                "key": as_typed(key)[:MAX_TEXT_LENGTH] if key and is_labelled else "",
                "is_fixed": key is not None and not _varies(key),
                "pointers": [pair for pair in _pointers_in(key) if pair[0] not in own],
            }
        )
        return len(self.found) - 1


def _varies(key: ast.expr) -> bool:
    return any(isinstance(node, ast.Name) for node in ast.walk(key))


def _pointers_in(key: ast.expr | None) -> list[tuple[str, int]]:
    """Returns the variables that a key is a fixed distance from, each with that distance."""
    match key:
        case ast.Slice(lower=lower, upper=upper):
            # `[left : right + 1]` ends at `right`.
            ends = [(name, 0 if offset == 1 else offset) for name, offset in _pointers_in(upper)]
            return _pointers_in(lower) + ends
        case (
            ast.BinOp(left=base, op=ast.Add(), right=ast.Constant(value=int(distance)))
            | ast.BinOp(left=ast.Constant(value=int(distance)), op=ast.Add(), right=base)
        ):
            return [(name, offset + distance) for name, offset in _pointers_in(base)]
        case ast.BinOp(left=base, op=ast.Sub(), right=ast.Constant(value=int(distance))):
            return [(name, offset - distance) for name, offset in _pointers_in(base)]
    name = variable_name(key) if key else None
    return [(name, 0)] if name else []

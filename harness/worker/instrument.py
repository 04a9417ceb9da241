"""Rewrites the functions of a solution so that they report to `Hooks`. Lines keep their numbers."""

import ast
import copy
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.worker.events import Lookup, Site, SiteKind
from harness.worker.hooks import HOOKS
from harness.worker.lookups import Lookups
from harness.worker.names import INNER_SCOPES, as_typed, name_receivers_self, read_in, written_in
from harness.worker.source import parse

_OPERATORS = (ast.BoolOp, ast.Compare, ast.BinOp, ast.UnaryOp)
_SILENT = (ast.Global, ast.Nonlocal, ast.Pass, ast.Import, ast.ImportFrom)
_JUMPS = (ast.Break, ast.Continue, ast.Raise)
_QUEUEING = ("append", "appendleft", "heappush", "put")
_OPERAND = re.compile(r"__operand_(\d+)__")
_BOOLEAN_OPERATOR = re.compile(r" (?:and|or) ")
# A string is matched too, so that a bracket inside it does not count.
_BRACKET_OR_ALTERNATIVE = re.compile(r"""[()]| or |'[^']*'|"[^"]*\"""")
MAX_SOURCE_LENGTH = 200


class Instrumented(NamedTuple):
    tree: ast.Module
    sites: list[Site]
    lookups: list[Lookup]


def instrumented(source: str, *, with_lookups: bool = False) -> Instrumented:
    tree, rewriter = parse(source), _Rewriter()
    if with_lookups:
        name_receivers_self(tree)
    lookups = Lookups(tree) if with_lookups else None
    rewriter.functions_in(tree)
    if lookups:
        lookups.wrap()
    found = lookups.found if lookups else []
    return Instrumented(ast.fix_missing_locations(tree), rewriter.sites, found)


def _hook(name: str, at: ast.AST, *arguments: int | ast.expr) -> ast.expr:
    method = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    values = [
        ast.Constant(argument) if isinstance(argument, int) else argument for argument in arguments
    ]
    return ast.copy_location(ast.Call(method, values, []), at)


def _report(name: str, at: ast.AST, *arguments: int | ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(_hook(name, at, *arguments)), at)


class _Rewriter(ast.NodeTransformer):
    """Statements go through `_block`. As a transformer it handles the expressions in them."""

    def __init__(self) -> None:
        self.sites: list[Site] = []
        self._function, self._loops, self._depth = "", list[int](), 0

    def _site(self, kind: SiteKind, line: int, source: str, *code: ast.AST) -> int:
        self.sites.append(
            {
                "kind": kind,
                "line": line,
                "function": self._function,
                "loops": self._loops,
                "depth": self._depth,
                "source": source.partition("\n")[0][:MAX_SOURCE_LENGTH],
                "pieces": [],
                "operands": [],
                "endings": [],
                "reads": read_in(*code),
                "writes": written_in(*code),
            }
        )
        return len(self.sites) - 1

    def functions_in(self, node: ast.AST) -> None:
        if not isinstance(node, ast.FunctionDef):
            for child in ast.iter_child_nodes(node):
                self.functions_in(child)
            return
        outer = self._function, self._loops, self._depth
        self._function, self._loops, self._depth = node.name, [], 0
        site = self._site("def", node.lineno, f"def {node.name}")
        body = self._block(node.body)
        # Running off the end is a return with no source.
        end = self._site("return", node.end_lineno or node.lineno, "")
        body.append(_report("give", node, end, ast.Constant(None)))
        failing = ast.ExceptHandler(None, None, [_report("fail", node, site), ast.Raise()])
        node.body = [_report("enter", node, site), ast.Try(body, [failing], [], [])]
        self._function, self._loops, self._depth = outer

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [rewritten for statement in statements for rewritten in self._statement(statement)]

    def _inner(self, statements: list[ast.stmt], *loop: int) -> list[ast.stmt]:
        """`loop` is the site of the header, if they are a loop's body."""
        outer = self._loops, self._depth
        self._loops, self._depth = [*self._loops, *loop], self._depth + 1
        block = self._block(statements)
        self._loops, self._depth = outer
        return block

    def _statement(self, node: ast.stmt) -> Iterator[ast.stmt]:
        match node:
            case ast.FunctionDef() | ast.ClassDef() | ast.AsyncFunctionDef():
                self.functions_in(node)
            case ast.If():
                self._if(node, "if")
            case ast.While():
                site = len(self.sites)
                node.test = self._condition("while", "while", node.test)
                node.body = self._inner(node.body, site)
                node.orelse = self._inner(node.orelse)
            case ast.For():
                header = f"for {as_typed(node.target)} in {ast.unparse(node.iter)}"
                site = self._site("for", node.lineno, header, node.target, node.iter)
                more, no_more = (
                    _report("branch", node, site, ast.Constant(outcome))
                    for outcome in (True, False)
                )
                node.body = [more, *self._inner(node.body, site)]
                node.orelse = [no_more, *self._inner(node.orelse)]
            case ast.Try() | ast.TryStar() | ast.With() | ast.Match():
                for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                    for field in ("body", "orelse", "finalbody"):
                        if hasattr(part, field):
                            setattr(part, field, self._inner(getattr(part, field)))
                    if isinstance(part, ast.ExceptHandler):
                        part.body.insert(0, _report("caught", part))
            case ast.Return():
                site = self._site("return", node.lineno, ast.unparse(node), node)
                value = self._value(site, node.value or ast.Constant(None))
                node.value = _hook("give", node, site, value)
            case ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None):
                pass
            case _ if not isinstance(node, _SILENT):
                yield from self._simple(node)
                return
        yield node

    def _if(self, node: ast.If, keyword: str) -> None:
        node.test, node.body = self._condition("if", keyword, node.test), self._inner(node.body)
        match node.orelse:
            case [ast.If() as chained] if chained.col_offset == node.col_offset:
                self._if(chained, "elif")
            case _:
                node.orelse = self._inner(node.orelse)

    def _simple(self, node: ast.stmt) -> list[ast.stmt]:
        site = self._site("statement", node.lineno, _unparsed(node), node)
        if isinstance(node, _JUMPS):
            return [_report("done", node, site), node]
        match node:
            case ast.Expr(value=ast.Call(func=function, args=[*_, item]) as call) if ast.unparse(
                function
            ).endswith(_QUEUEING) and not isinstance(item, ast.Starred):
                call.args[-1] = self._operand(site, item)
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr() if node.value:
                node.value = self._value(site, node.value)
            case ast.Assert():
                node.test = self._spelled_out(site, node.test)
        return [node, _report("done", node, site)]

    def _value(self, site: int, value: ast.expr) -> ast.expr:
        """A comparison that is kept or returned is a decision too."""
        is_negation = isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.Not)
        is_decision = is_negation or any(
            isinstance(node, ast.Compare | ast.BoolOp) for node in _operators_in(value)
        )
        return self._spelled_out(site, value) if is_decision else self.visit(value)

    def _condition(self, kind: SiteKind, keyword: str, test: ast.expr) -> ast.expr:
        site = self._site(kind, test.lineno, f"{keyword} {ast.unparse(test)}", test)
        return _hook("branch", test, site, self._spelled_out(site, test))

    def _spelled_out(self, site: int, test: ast.expr) -> ast.expr:
        """Each operand reports its value as it is evaluated, so nothing runs twice."""
        outline = ast.Expr(copy.deepcopy(test))
        watched = ast.Expr(test)

        def replace(real: ast.AST, shown: ast.AST) -> None:
            for field, value in ast.iter_fields(real):
                twin = getattr(shown, field)
                pairs = list(zip(value, twin)) if isinstance(value, list) else [(value, twin)]
                for index, (child, shown_child) in enumerate(pairs):
                    if isinstance(child, _OPERATORS):
                        replace(child, shown_child)
                    elif isinstance(child, ast.expr) and not isinstance(child, ast.Constant):
                        mark = ast.Name(
                            f"__operand_{len(self.sites[site]['operands'])}__", ast.Load()
                        )
                        if isinstance(value, list):
                            value[index], twin[index] = self._operand(site, child), mark
                        else:
                            setattr(real, field, self._operand(site, child))
                            setattr(shown, field, mark)

        replace(watched, outline)
        parts = _OPERAND.split(ast.unparse(outline))
        self.sites[site]["pieces"] = [
            int(part) if index % 2 else part for index, part in enumerate(parts)
        ]
        self.sites[site]["endings"] = [
            _collapsed("…".join(parts[start::2])) for start in range(2, len(parts), 2)
        ]
        return watched.value

    def _operand(self, site: int, node: ast.expr) -> ast.expr:
        operands = self.sites[site]["operands"]
        operands.append(ast.unparse(node)[:MAX_SOURCE_LENGTH])
        return _hook("see", node, site, len(operands) - 1, self.visit(node))

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, INNER_SCOPES) else super().generic_visit(node)

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        node.test = self._condition("choice", "… if", node.test)
        node.body, node.orelse = self.visit(node.body), self.visit(node.orelse)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        site = self._site("yield", node.lineno, as_typed(node), node)
        node.value = _hook("give", node, site, self.visit(node.value or ast.Constant(None)))
        return node


def _collapsed(skipped: str) -> str:
    """Lets one ellipsis stand for all that an `and` or an `or` did not evaluate."""
    operator, depth = _BOOLEAN_OPERATOR.search(skipped), 0
    if not operator:
        return skipped
    for token in _BRACKET_OR_ALTERNATIVE.finditer(skipped, operator.end()):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth < 0 or (not depth and token[0] == " or " != operator[0]):
            return f"{skipped[: operator.end()]}…{_collapsed(skipped[token.start() :])}"
    return f"{skipped[: operator.end()]}…"


def _operators_in(node: ast.AST) -> Iterator[ast.AST]:
    """Yields the operators of an expression, down to its operands."""
    if isinstance(node, _OPERATORS):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _operators_in(child)


def _unparsed(node: ast.stmt) -> str:
    match node:
        case ast.Assign(targets=targets, value=value):
            return " = ".join(map(as_typed, [*targets, value]))
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return f"{ast.unparse(target)} = {ast.unparse(value)}"
    return ast.unparse(node)

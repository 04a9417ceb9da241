"""Rewrites the functions of a solution so that they report to `Hooks`. Lines keep their numbers."""

import ast
import copy
import re
from collections.abc import Iterator

from harness.worker.events import Site, SiteKind
from harness.worker.hooks import HOOKS
from harness.worker.source import parse

# These have frames of their own, or did until Python 3.12. Each counts as one step of its line.
_OPAQUE = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_OPERATORS = (ast.BoolOp, ast.Compare, ast.BinOp, ast.UnaryOp)
_SILENT = (ast.Global, ast.Nonlocal, ast.Pass, ast.Import, ast.ImportFrom)
_JUMPS = (ast.Break, ast.Continue, ast.Raise)
_QUEUEING = ("append", "appendleft", "heappush", "put")
_OPERAND = re.compile(r"__operand_(\d+)__")
MAX_SOURCE_LENGTH = 200


def instrumented(source: str) -> tuple[ast.Module, list[Site]]:
    tree, rewriter = parse(source), _Rewriter()
    rewriter.functions_in(tree)
    return ast.fix_missing_locations(tree), rewriter.sites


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
        self._function, self._loops, self._depth = "", 0, 0

    def _site(self, kind: SiteKind, line: int, source: str) -> int:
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
            }
        )
        return len(self.sites) - 1

    def functions_in(self, node: ast.AST) -> None:
        if not isinstance(node, ast.FunctionDef):
            for child in ast.iter_child_nodes(node):
                self.functions_in(child)
            return
        outer = self._function, self._loops, self._depth
        self._function, self._loops, self._depth = node.name, 0, 0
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

    def _inner(self, statements: list[ast.stmt], *, is_loop: bool = False) -> list[ast.stmt]:
        outer = self._loops, self._depth
        self._loops, self._depth = self._loops + 1 if is_loop else self._loops, self._depth + 1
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
                node.test = self._condition("while", "while", node.test)
                node.body = self._inner(node.body, is_loop=True)
                node.orelse = self._inner(node.orelse)
            case ast.For():
                header = f"for {_bare(node.target)} in {ast.unparse(node.iter)}"
                site = self._site("for", node.lineno, header)
                more, no_more = (
                    _report("branch", node, site, ast.Constant(outcome))
                    for outcome in (True, False)
                )
                node.body = [more, *self._inner(node.body, is_loop=True)]
                node.orelse = [no_more, *self._inner(node.orelse)]
            case ast.Try() | ast.TryStar() | ast.With() | ast.Match():
                for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                    for field in ("body", "orelse", "finalbody"):
                        if hasattr(part, field):
                            setattr(part, field, self._inner(getattr(part, field)))
            case ast.Return():
                site = self._site("return", node.lineno, ast.unparse(node))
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
        site = self._site("statement", node.lineno, _unparsed(node))
        if isinstance(node, _JUMPS):
            return [_report("done", node, site), node]
        match node:
            case ast.Expr(value=ast.Call(func=function, args=[*_, item]) as call) if ast.unparse(
                function
            ).endswith(_QUEUEING) and not isinstance(item, ast.Starred):
                call.args[-1] = self._operand(site, item)
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr() if node.value:
                node.value = self._value(site, node.value)
        return [node, _report("done", node, site)]

    def _value(self, site: int, value: ast.expr) -> ast.expr:
        """A comparison that is kept or returned is a decision too."""
        is_decision = isinstance(value, ast.Compare | ast.BoolOp)
        return self._spelled_out(site, value) if is_decision else self.visit(value)

    def _condition(self, kind: SiteKind, keyword: str, test: ast.expr) -> ast.expr:
        site = self._site(kind, test.lineno, f"{keyword} {ast.unparse(test)}")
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
        return watched.value

    def _operand(self, site: int, node: ast.expr) -> ast.expr:
        operands = self.sites[site]["operands"]
        operands.append(ast.unparse(node)[:MAX_SOURCE_LENGTH])
        return _hook("see", node, site, len(operands) - 1, self.visit(node))

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, _OPAQUE) else super().generic_visit(node)

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        node.test = self._condition("choice", "… if", node.test)
        node.body, node.orelse = self.visit(node.body), self.visit(node.orelse)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        site = self._site("yield", node.lineno, _bare(node))
        node.value = _hook("give", node, site, self.visit(node.value or ast.Constant(None)))
        return node


def _bare(node: ast.expr) -> str:
    """Returns an expression as it is usually typed, without the parentheses of `unparse`."""
    is_wrapped = isinstance(node, ast.Yield) or (isinstance(node, ast.Tuple) and node.elts)
    return ast.unparse(node)[1:-1] if is_wrapped else ast.unparse(node)


def _unparsed(node: ast.stmt) -> str:
    match node:
        case ast.Assign(targets=targets, value=value):
            return " = ".join(map(_bare, [*targets, value]))
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return f"{ast.unparse(target)} = {ast.unparse(value)}"
    return ast.unparse(node)

"""Parses text that a learner wrote, without Python's warnings about it."""

import ast
import threading
import warnings

_FILENAME = "<learner's text>"
_FILTER_LOCK = threading.Lock()


def parse_quietly(source: str) -> ast.Module:
    """Parses source under a file name of its own, whose warnings are ignored."""
    # `catch_warnings` is not thread-safe. Nor is adding a filter again, which first removes it.
    with _FILTER_LOCK:
        warnings.filterwarnings("ignore", module=_FILENAME)
        return ast.parse(source, _FILENAME)


def parse_expression(source: str) -> ast.expr:
    match parse_quietly(source).body:
        case [ast.Expr(value=expression)]:
            return expression
    raise SyntaxError("not an expression")

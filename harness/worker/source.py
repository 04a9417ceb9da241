"""Parses and compiles the learner's source without Python's warnings about it."""

import __future__

import re
import threading
import warnings
from types import CodeType
from typing import TYPE_CHECKING, Any, cast

from harness.worker.protocol import FILENAME

if TYPE_CHECKING:
    import ast

# Adding a filter again first removes it, and no other thread may compile in between.
_FILTERS_LOCK = threading.Lock()


def parse(source: str) -> "ast.Module":
    import ast

    return cast(ast.Module, _compile(source, FILENAME, ast.PyCF_ONLY_AST))


def parse_expression(source: str) -> "ast.expr":
    import ast

    return cast(ast.Expression, _compile(source, FILENAME, ast.PyCF_ONLY_AST, "eval")).body


def called_name(call: "ast.Call") -> str:
    """Returns "choice" for both `choice(…)` and `random.choice(…)`."""
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def compile_source(source: "str | ast.Module", filename: str) -> CodeType:
    """Annotations are not evaluated, as from Python 3.14, so one may name a later class."""
    return cast(CodeType, _compile(source, filename, __future__.annotations.compiler_flag))


def _compile(source: "str | ast.Module", filename: str, flags: int, mode: str = "exec") -> Any:
    """The filter is for this file alone, and stays: `catch_warnings` is not safe with threads."""
    with _FILTERS_LOCK:
        warnings.filterwarnings("ignore", module=re.escape(filename.removesuffix(".py")))
        return compile(source, filename, mode, flags, dont_inherit=True)

"""What an imported file holds besides the solution: a plugin's frame, a driver, or nothing."""

import ast
import re

from harness.problem.definition import Kata
from harness.worker.source import parse

# leetgo and the VS Code extension submit only what stands between these.
_START, _END = re.compile(r"@lc code=(?:start|begin)"), re.compile(r"(?m)^.*@lc code=end")
_PYTHON_FRAME = re.compile(r"((class|def) .*:( *pass)?|(import|from) .*|pass|\.\.\.)?")
# Ruby and Elixir close a block with a word.
_END_FRAME = re.compile(r"((def|defmodule|class) [^=;{]*|[#@].*|end)?")
_PYTHON_2_ERROR = re.compile(
    r"'(xrange|unichr|unicode|long|cmp|iteritems|iterkeys|itervalues|has_key|maxint)'|"
    r"parentheses in call to 'print'|'(dict_\w+|map|zip|filter|range)' object"
)
_DRIVER = re.compile("test|main$")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def submitted_part(source: str) -> str:
    """Its lines keep their numbers."""
    start = _START.search(source)
    if not start or not (end := _END.search(source, start.end())):
        return source
    return "\n" * source.count("\n", 0, start.end()) + source[start.end() : end.start()]


def is_blank(source: str, *, is_python: bool) -> bool:
    """Returns whether it is an unfilled stub. A plugin writes one for each problem opened."""
    code = submitted_part(source)
    if is_python:
        code = re.sub(r"(?s)(\"{3}|'{3}).*?\1|#[^\n]*", "", code)
        return all(_PYTHON_FRAME.fullmatch(line.strip()) for line in code.splitlines())
    lines = [line.strip() for line in code.splitlines()]
    if "end" in lines and all(map(_END_FRAME.fullmatch, lines)):
        return True
    code = " ".join(re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", code).split())
    has_todo = bool(re.search(r"(?i)\btodo\b", source))
    if not code:
        return has_todo
    if has_todo:
        code = re.sub(r"\{ ?return [\w\"-]+;? ?\}", "{}", code)
    has_empty_body = re.search(r"\)[^{};()]{0,60}(\([^(){}]*\) )?\{ ?(return;? ?)?\}", code)
    return bool(has_empty_body) and not re.search(r"return [^}]|=(?! function| ?\{ ?\})", code)


def is_python_2_error(error: str) -> bool:
    """Returns whether an error names something that only Python 2 has."""
    return bool(_PYTHON_2_ERROR.search(error))


def tree_of(source: str) -> ast.Module:
    """Code that does not parse gives an empty tree."""
    try:
        return parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def with_python_2_division(source: str) -> str | None:
    """LeetCode's Python 2 stub derives from `object`, and there `/` rounds down."""
    tree = tree_of(source)
    nodes = list(ast.walk(tree))
    bases = [base for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases]
    divisions = [
        node
        for node in nodes
        if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Div)
    ]
    if not divisions or "object" not in map(ast.unparse, bases):
        return None
    for division in divisions:
        division.op = ast.FloorDiv()
    return ast.unparse(tree)


def without_driver(source: str, kata: Kata) -> str:
    """Blanks what runs below the solution, such as a call of `input`."""
    body, method = tree_of(source).body, kata.entry.method_names()[0]
    definitions = [node for node in body if isinstance(node, _DEFINITIONS)]
    solutions = [
        node
        for node in definitions
        if any(getattr(part, "name", "") == method for part in node.body)
    ]
    if not definitions:
        return source
    lines = source.split("\n")
    for node in body[body.index((solutions or definitions)[-1]) :]:
        if not isinstance(node, (*_DEFINITIONS, ast.Import, ast.ImportFrom)):
            span = slice(node.lineno - 1, node.end_lineno)
            lines[span] = [""] * len(lines[span])
    return "\n".join(lines)


def with_class(source: str, kata: Kata) -> str | None:
    """Gives a lone function the class that it lacks."""
    definitions = [node for node in tree_of(source).body if isinstance(node, _DEFINITIONS)]
    helpers = {
        node.id
        for function in definitions
        for node in ast.walk(function)
        if isinstance(node, ast.Name)
        and node.id != function.name
        and not _DRIVER.match(function.name)
    }
    entries = [
        node.name
        for node in definitions
        if isinstance(node, ast.FunctionDef)
        and node.name not in helpers
        and not _DRIVER.match(node.name)
    ]
    method, *others = kata.entry.method_names()
    if len(entries) != 1 or others:
        return None
    return f"{source}\nclass Solution:\n    {method} = staticmethod({entries[0]})\n"

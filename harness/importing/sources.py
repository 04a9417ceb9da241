"""What an imported file holds besides the solution: a plugin's frame, a driver, or nothing."""

import ast
import re

from harness.problem.definition import Kata
from harness.worker.source import parse

# leetgo and the VS Code extension submit only what stands between these.
_START, _END = re.compile(r"@lc code=(?:start|begin)"), re.compile(r"(?m)^.*@lc code=end")
_PYTHON_FRAME = re.compile(r"((class|def) .*:( *pass)?|(import|from) .*|pass|\.\.\.)?")
_PYTHON_2 = re.compile(
    r"\bxrange\(|\.(iteritems|has_key)\(|sys\.maxint\b|^\s*print [^(=]", re.MULTILINE
)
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
        code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", code)
        return all(_PYTHON_FRAME.fullmatch(line.strip()) for line in code.splitlines())
    code = " ".join(re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", code).split())
    if not code:
        return bool(re.search(r"(?i)\btodo\b", source))
    has_empty_body = re.search(r"\)[^{};()]{0,60}(\([^(){}]*\) )?\{ ?(return;? ?)?\}", code)
    return bool(has_empty_body) and not re.search(r"return [^}]|=(?! function)", code)


def is_python_2(source: str) -> bool:
    """LeetCode's Python 2 stub derives from `object`, and there `/` rounds down."""
    divides = "Solution(object)" in source and re.search(r"[^/]/[^/]", re.sub(r"#.*", "", source))
    return bool(divides or _PYTHON_2.search(source))


def as_submission(source: str, kata: Kata) -> str | None:
    """Drops a driver below the definitions, and gives a lone function the class that it lacks."""
    try:
        tree = parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    method = kata.entry.method_names()[0]
    definitions = [node for node in tree.body if isinstance(node, _DEFINITIONS)]
    classes = [
        node
        for node in definitions
        if isinstance(node, ast.ClassDef)
        and any(getattr(part, "name", "") == method for part in node.body)
    ]
    if not definitions:
        return None
    last = (classes or definitions)[-1]
    kept = "\n".join(source.split("\n")[: last.end_lineno]) + "\n"
    if classes:
        return kept
    helpers = {
        node.id
        for function in definitions
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and node.id != function.name
    }
    entries = [
        node.name
        for node in definitions
        if isinstance(node, ast.FunctionDef)
        and node.name not in helpers
        and not re.match("test|main$", node.name)
    ]
    if len(entries) != 1 or len(kata.entry.method_names()) > 1:
        return None
    return f"{kept}class Solution:\n    {method} = staticmethod({entries[0]})\n"

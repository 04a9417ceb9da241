"""A solution as a drill shows it: with no docstring or comment that could give an answer away."""

import ast
import difflib
import io
import re
import tokenize

from harness.coach.repair.code import Code, Edit

MAX_LINES = 60


def plain(source: str) -> str:
    code = Code(source.replace("\r\n", "\n"))
    statements = (node for node in ast.walk(code.tree) if isinstance(node, ast.stmt))
    removals = tuple(code.removal(node) for node in statements if _is_idle(code, node))
    text = code.edited(Edit(0, 0, removals))
    rows: list[str | None] = [*text.split("\n")]
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            rows[row - 1] = token.line[:column].rstrip() or None
    text = "\n".join(row.rstrip().expandtabs(4) for row in rows if row is not None)
    text = re.sub(r":\n\n+", ":\n", text)
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n") + "\n"


def _is_idle(code: Code, node: ast.stmt) -> bool:
    """A docstring, or what lets a file run on its own."""
    if not isinstance(node, ast.Expr | ast.If) or code.indent(node).strip():
        return False
    if isinstance(node, ast.If):
        is_preamble = re.search(r"globals\(\)|__name__|TYPE_CHECKING", code.text(node.test))
        return bool(is_preamble and code.parents[node] is code.tree)
    body = getattr(code.parents[node], "body", [])
    return isinstance(node.value, ast.Constant) and len(body) > 1 and node in body


def changed_lines(one: str, other: str) -> int:
    """Returns how many lines must be rewritten, added or removed to make one into the other."""
    old, new = ([row for row in text.split("\n") if row] for text in (one, other))
    changes = difflib.SequenceMatcher(None, old, new).get_opcodes()
    return sum(
        max(old_end - old_start, new_end - new_start)
        for tag, old_start, old_end, new_start, new_end in changes
        if tag != "equal"
    )

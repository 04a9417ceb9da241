"""Code that does nothing. Edits can pass with it by luck, but nobody would write such a fix."""

import ast

from harness.coach.repair.code import Code


def without_added_zeros(source: str, original: str) -> str:
    """Returns the source with `i` for an `i - 0` that the original did not have."""
    code = Code(source)
    edits = [
        code.replace(0, node, code.text(node.left))
        for node in code.parents
        if isinstance(node, ast.BinOp)
        and isinstance(node.op, ast.Add | ast.Sub)
        and isinstance(node.left, ast.Name | ast.Call | ast.Subscript)
        and code.text(node.right) == "0"
        and code.text(node) not in original
    ]
    return code.edited(edits[0]) if len(edits) == 1 else source


def count_of_idle_code(source: str) -> int:
    """Counts the likes of `x = x`, `x - x` and `x < x`."""
    count = 0
    for node in Code(source).parents:
        match node:
            case ast.BinOp(op=ast.Mult()):
                continue
            case (
                ast.Assign(targets=[one], value=other)
                | ast.BinOp(left=one, right=other)
                | ast.Compare(left=one, comparators=[other])
            ):
                count += ast.unparse(one) == ast.unparse(other)
    return count

"""Blanks out the key lines of a solution, and fills them in again."""

import ast
import random
import re
from collections.abc import Sequence
from typing import NamedTuple

from harness.coach.repair.code import Code, Edit, Splice

MIN_BLANKS, MAX_BLANKS, SHARE_BLANKED = 2, 5, 0.4
# A line that is run again and again carries the idea, and one outside only sets it up.
REPEATED_FACTOR = 3
_OPERATIONS = (
    ast.BinOp,
    ast.BoolOp,
    ast.Compare,
    ast.Call,
    ast.Subscript,
    ast.Attribute,
    ast.AugAssign,
    ast.IfExp,
    ast.comprehension,
    ast.Tuple,
)


class Blank(NamedTuple):
    splice: Splice
    # What stays of its line, before and after it.
    before: str
    after: str

    @property
    def answer(self) -> str:
        return " ".join(self.splice.text.split())

    def own_part(self, typed: str) -> str:
        """People type the whole line as often as the part that is missing."""
        start = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", self.before)))
        end, typed = r"\b" if self.before[-1:].isalpha() else "(?!=)", typed.strip()
        if start and (opening := re.match(start + end, typed)):
            typed = typed[opening.end() :].removesuffix(self.after)
        return typed.removesuffix(":").strip()


def _hidden_part(statement: ast.AST) -> ast.expr | ast.stmt | None:
    """The names that a line binds stay, since the lines after it use them."""
    match statement:
        case ast.If(test=part) | ast.While(test=part) | ast.For(iter=part):
            return part
        case ast.Assign(value=value) | ast.AnnAssign(value=value) | ast.Return(value=value):
            return value
        case ast.AugAssign() | ast.Expr():
            is_a_print = ast.unparse(statement).startswith("print(")
            return None if is_a_print else statement
    return None


def _weight(code: Code, part: ast.AST) -> int:
    ancestors = [part]
    while ancestors[-1] in code.parents:
        ancestors.append(code.parents[ancestors[-1]])
    functions = [node for node in ancestors if isinstance(node, ast.FunctionDef)]
    if not functions:
        return 0
    is_recursive = re.search(rf"(?<!def )\b{functions[0].name}\(", code.text(functions[0]))
    is_repeated = is_recursive or any(isinstance(node, ast.For | ast.While) for node in ancestors)
    operations = sum(isinstance(node, _OPERATIONS) for node in ast.walk(part))
    return operations * (REPEATED_FACTOR if is_repeated else 1)


def choose_blanks(source: str, seed: int) -> list[Blank]:
    """The weightiest line is always among them. The others differ from one seed to the next."""
    code, dice = Code(source), random.Random(seed)
    parts = filter(None, map(_hidden_part, ast.walk(code.tree)))
    weights = {part: weight for part in parts if (weight := _weight(code, part))}
    ranked = sorted(weights, key=lambda part: -weights[part])
    order = ranked[:1] + sorted(ranked[1:], key=lambda part: -weights[part] * dice.uniform(0.4, 1))
    # A prompt repeats the start of its line, which would show another blank there.
    ranked = [*{part.lineno: part for part in reversed(order)}.values()]
    ranked.sort(key=order.index)
    count = min(MAX_BLANKS, max(MIN_BLANKS, round(SHARE_BLANKED * len(ranked))))
    return sorted(_blank(code, part) for part in ranked[:count])


def _blank(code: Code, part: ast.expr | ast.stmt) -> Blank:
    (start, end), data = code.span(part), code.source.encode()
    before, after = data[:start].rpartition(b"\n")[2], data[end:].partition(b"\n")[0]
    return Blank(Splice(start, end, code.text(part)), before.decode().strip(), after.decode())


def filled(source: str, blanks: Sequence[Blank], texts: Sequence[str]) -> str:
    splices = tuple(blank.splice._replace(text=text) for blank, text in zip(blanks, texts))
    return Code(source).edited(Edit(0, 0, splices))

"""The file that a learner starts from."""

import ast
import re
import textwrap

from harness.problem.definition import Kata, Problem
from harness.problem.entries.entry import UNWRITTEN
from harness.problem.statement import Example, constraint_lines
from harness.text import paragraphs
from harness.worker.source import parse

WIDTH = 79
MAX_STUB_LENGTH = 20_000
ASK_FOR_THEM = "  In a strict mock you ask for them. `kata show` has those that you know."
# How a stub, of this release or an earlier one, brings in what the judge supplies.
_PREAMBLE = re.compile(
    r"if '\w+' not in globals\(\):|if TYPE_CHECKING:|from typing import TYPE_CHECKING$"
)


def render(kata: Kata, *, with_constraints: bool = True) -> str:
    """Returns the stub's text, without the pattern and difficulty, which a mock interview hides."""
    lines = [f"{kata.title} ({kata.origin})", "", *paragraphs(kata.statement, WIDTH)]
    for example in kata.examples:
        lines += ["", "Example", *Example.of(kata, example).lines(WIDTH)]
    # The stub stays ASCII, so that no editor's encoding can spoil it.
    constraints = [row.replace("≤", "<=") for row in constraint_lines(kata, WIDTH - 4)]
    lines += ["", "Constraints", *(constraints if with_constraints else [ASK_FOR_THEM])]
    lines += ["", "Check your work", f"  kata check {kata.name}"]
    docstring = "\n".join(lines).replace('"""', '""\\"')
    raw = "r" if "\\" in docstring else ""
    return f'{raw}"""{docstring}\n"""\n{_stand_ins(kata)}\n\n{kata.entry.stub()}'


def _stand_ins(kata: Kata) -> str:
    """Returns code with which the file runs on its own, and still pastes into LeetCode."""
    return "".join(
        f"\n# The judge supplies {name}. This one is for running the file on its own.\n"
        f'if "{name}" not in globals():{textwrap.indent(code, "    ")}'
        for name, code in dict.fromkeys(kata.entry.supplied())
    )


def is_untouched(problem: Problem, source: str) -> bool:
    """Returns whether the code is the stub's, whatever became of its comments and layout."""
    if UNWRITTEN not in source or len(source) > MAX_STUB_LENGTH:
        return False
    try:
        return _code(source) == _code(problem.entry.stub())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _code(source: str) -> list[str]:
    module = parse(source)
    body = module.body if ast.get_docstring(module) is None else module.body[1:]
    return [code for code in map(ast.unparse, body) if not _PREAMBLE.match(code)]

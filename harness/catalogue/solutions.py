"""The solutions that ship with a kata, and what their docstrings say."""

import inspect
import re
from pathlib import Path
from typing import Literal, NamedTuple

from harness.errors import BadInput
from harness.problem.definition import Kata

BRUTE_FORCE = "brute_force"
_DOCSTRING = re.compile(r'\Ar?"""(.*?)"""', re.DOTALL)
_FOR_TYPE_CHECKERS = (
    r"^if TYPE_CHECKING:\n(\n*    .*\n)+",
    r"^from typing import TYPE_CHECKING\n",
    r"TYPE_CHECKING, ",
    r"^from __future__ import annotations\n",
    r"  # (type: ignore|noqa).*",
)


class Solution(NamedTuple):
    name: str
    source: str
    # Shipped code imports what it uses, so it skips the slow prelude.
    shipped: bool = False
    # Code that the learner did not ask to run, such as an edit of theirs, may have no effects.
    sandboxed: bool = False

    @property
    def docstring(self) -> str:
        match = _DOCSTRING.match(self.source)
        return inspect.cleandoc(match[1]) if match else ""

    @property
    def whiteboard_code(self) -> str:
        """The code without its docstring, and without what only a type checker needs."""
        code = _DOCSTRING.sub("", self.source)
        for pattern in _FOR_TYPE_CHECKERS:
            code = re.sub(pattern, "", code, flags=re.MULTILINE)
        return re.sub(r"\n{4,}", "\n\n\n", code).strip("\n")


def _read(path: Path) -> Solution:
    return Solution(path.stem, path.read_text(encoding="utf-8"), shipped=True)


def references(kata: Kata) -> list[Solution]:
    if kata.is_shipped:
        return [_read(path) for path in kata.reference_paths()]
    return [Solution(kata.ordinary, kata.reference)] if kata.ordinary else []


def good(kata: Kata) -> list[Solution]:
    """Returns the references that an interviewer would be content with."""
    names = kata.techniques.keys() - kata.too_slow
    return [reference for reference in references(kata) if reference.name in names]


def ordinary(kata: Kata) -> Solution:
    return next(reference for reference in references(kata) if reference.name == kata.ordinary)


def flawed(kata: Kata, folder: Literal["wrong", "slow", "request"]) -> list[Solution]:
    return [_read(path) for path in sorted((kata.folder / folder).glob("*.py"))]


def named(kata: Kata, approach: str) -> Solution:
    by_name = {reference.name: reference for reference in references(kata)}
    if found := by_name.get(approach.lower().replace("-", "_").removesuffix(".py")):
        return found
    others = ", ".join(by_name) or "none"
    raise BadInput(f"{kata.name} has no approach {approach!r}. It has {others}.")

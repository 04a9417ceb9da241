"""The solutions that ship with a kata, and what their docstrings say."""

import inspect
import re
from pathlib import Path
from typing import Literal, NamedTuple

from harness.problem.definition import Kata

BRUTE_FORCE = "brute_force"


class Solution(NamedTuple):
    name: str
    source: str
    # Shipped code imports what it uses, so it skips the slow prelude.
    shipped: bool = False

    @property
    def docstring(self) -> str:
        match = re.match(r'"""(.*?)"""', self.source, re.DOTALL)
        return inspect.cleandoc(match[1]) if match else ""

    @property
    def cost(self) -> str:
        """The closing paragraph of a reference: `Time O(…), space O(…).`"""
        match = re.search(r"^Time O\(.+space O\(.+", self.docstring, re.DOTALL | re.MULTILINE)
        return " ".join(match[0].split()) if match else ""


def _read(path: Path) -> Solution:
    return Solution(path.stem, path.read_text(encoding="utf-8"), shipped=True)


def references(kata: Kata) -> list[Solution]:
    """The brute force, the ordinary answer, then the rest."""
    paths = sorted(path for path in kata.folder.glob("*.py") if path.stem != "kata")
    paths.sort(key=lambda path: (path.stem != BRUTE_FORCE, path.stem != kata.ordinary))
    return [_read(path) for path in paths]


def ordinary(kata: Kata) -> Solution:
    return _read(kata.folder / f"{kata.ordinary}.py")


def alternatives(kata: Kata) -> list[Solution]:
    """The references besides the brute force and the ordinary one."""
    return [each for each in references(kata) if each.name not in (BRUTE_FORCE, kata.ordinary)]


def rejected(kata: Kata, folder: Literal["wrong", "slow"]) -> list[Solution]:
    return [_read(path) for path in sorted((kata.folder / folder).glob("*.py"))]

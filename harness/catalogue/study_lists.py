"""The study lists: ours in `lists/`, whose numbers set their order, and the learner's own.

A list has a problem on each line, and after it perhaps how often that is asked.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lists")
SUFFIX = ".list"
MAX_BYTES = 2**20
# An editor may have turned the tab into spaces.
_FREQUENCY = re.compile(r"(.*?\S)(?:\t| {2})\s*(\d{1,9}(?:\.\d+)?)%?")


class Entry(NamedTuple):
    problem: str
    frequency: float | None = None

    @classmethod
    def of(cls, line: str) -> "Entry":
        found = _FREQUENCY.fullmatch(line.strip())
        return cls(found[1], float(found[2])) if found else cls(line.strip())

    @property
    def line(self) -> str:
        problem = " ".join(self.problem.split())
        number = "" if self.frequency is None else f"{self.frequency:f}".rstrip("0").rstrip(".")
        return f"{problem}\t{number}".rstrip()


class StudyList(NamedTuple):
    # Each kata with its frequency, if the list gives one.
    katas: dict[str, float | None]
    # Its order is one of importance, and not just that of the alphabet.
    is_ranked: bool
    # Its problems that the catalogue lacks.
    unknown: list[str]
    # Why its file cannot be read, if it cannot.
    problem: str = ""


def is_comment(line: str) -> bool:
    return not line.strip() or bool(re.match(r"\s*#(?!\d)", line))


def entries_of(text: str) -> list[Entry]:
    return [Entry.of(line) for line in text.split("\n") if not is_comment(line)]


def read_shipped(folder: Path = FOLDER) -> dict[str, StudyList]:
    lists = {}
    for path in sorted(folder.glob("*.txt")):
        katas = dict(entries_of(path.read_text(encoding="utf-8")))
        lists[path.stem.partition("_")[2]] = StudyList(katas, any(katas.values()), [])
    return lists


def read_own(text: str, find: Callable[[str], str | None]) -> StudyList:
    katas: dict[str, float | None] = {}
    unknown = []
    for problem, frequency in entries_of(text):
        if name := find(problem):
            katas.setdefault(name, frequency)
        else:
            unknown.append(problem)
    return StudyList(katas, True, unknown)

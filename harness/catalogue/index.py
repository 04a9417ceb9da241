"""What a list shows of each kata. It is read from the text of the definition, which is not run."""

import re
from pathlib import Path
from typing import NamedTuple

from harness.problem.definition import DEFINITION, DIFFICULTIES

_FIELD = re.compile(r'^    (number|title|difficulty|pattern)=(\d+|"[^"\n]+"),', re.MULTILINE)


class Listing(NamedTuple):
    name: str
    number: int
    title: str
    difficulty: str
    pattern: str


def read_listing(folder: Path) -> Listing | None:
    """None where the four fields are not there, each as a literal on a line of its own."""
    text = (folder / DEFINITION).read_text(encoding="utf-8", errors="replace")
    fields = {
        name: value.strip('"') for name, value in _FIELD.findall(text.rpartition("KATA =")[2])
    }
    match fields:
        case {"number": number, "title": title, "difficulty": difficulty, "pattern": pattern} if (
            number.isdecimal() and difficulty in DIFFICULTIES
        ):
            return Listing(folder.name, int(number), title, difficulty, pattern)
    return None

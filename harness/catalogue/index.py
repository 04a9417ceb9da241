"""What a list shows of each kata. It is read from the text of the definition, which is not run."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from harness.errors import BrokenOwnKata
from harness.problem.definition import DEFINITION, DIFFICULTIES

_FIELD = re.compile(rb'\n    (number|title|difficulty|pattern)=(\d+|"[^"\n]+"),')


class Listing(NamedTuple):
    name: str
    number: int
    title: str
    difficulty: str
    pattern: str


def read_listing(root: Path, name: str) -> Listing | None:
    """Returns None unless the four fields are literals, each on a line of its own.

    Every listing reads every kata, so this keeps clear of pathlib, which would double the time.
    """
    try:
        with open(f"{root}/{name}/{DEFINITION}", "rb", buffering=0) as file:
            data = file.read()
    except OSError:
        return None
    found = islice(_FIELD.finditer(data, max(0, data.rfind(b"KATA ="))), len(Listing._fields) - 1)
    match {field[1].decode(): field[2].decode(errors="replace").strip('"') for field in found}:
        case {"number": number, "title": title, "difficulty": difficulty, "pattern": pattern} if (
            number.isdecimal() and difficulty in DIFFICULTIES
        ):
            return Listing(name, int(number), title, difficulty, pattern)
    return None


def read_own_listing(path: Path) -> Listing:
    """Lists a broken file too, by its name, so that opening it can say what is wrong."""
    from harness.pasting.assembly import OWN_PATTERN
    from harness.pasting.problem_file import read_spec

    try:
        spec = read_spec(path)
    except BrokenOwnKata:
        return Listing(path.stem, 0, path.stem, "medium", OWN_PATTERN)
    return Listing(path.stem, spec.number, spec.title, spec.difficulty, OWN_PATTERN)

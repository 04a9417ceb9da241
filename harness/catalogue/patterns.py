"""The patterns. Each is a lesson in `lessons/`, whose number sets its position in the course."""

import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lessons")
_OPENING = re.compile(r"# (.+?)\n\n(.+?)\n\n(?:Builds on: (.+?)\.\n\n)?", re.DOTALL)
_LADDER_ITEM = re.compile(r"^\d+\. `(\w+)`: (.+(?:\n +.+)*)", re.MULTILINE)


class Pattern(NamedTuple):
    name: str
    summary: str
    builds_on: list[str]
    # The Markdown, up to its ladder.
    lesson: str
    # Its katas from easy to hard, each with what it practises.
    ladder: dict[str, str]


def read_patterns(folder: Path = FOLDER) -> dict[str, Pattern]:
    patterns = (_read(path) for path in sorted(folder.glob("*.md")))
    return {pattern.name: pattern for pattern in patterns}


def _read(path: Path) -> Pattern:
    lesson, _, ladder = path.read_text(encoding="utf-8").partition("\n## Ladder\n")
    opening = _OPENING.match(lesson)
    assert opening, f"{path} must open with a title and a summary"
    title, summary, builds_on = (" ".join(part.split()) for part in opening.groups(""))
    return Pattern(
        title.lower(),
        summary,
        builds_on.split(", ") if builds_on else [],
        lesson,
        {kata: " ".join(practises.split()) for kata, practises in _LADDER_ITEM.findall(ladder)},
    )

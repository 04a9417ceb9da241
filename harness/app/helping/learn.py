"""`learn`: the patterns in order, and the lesson on each."""

from typing import NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.studying.listing import Group, list_katas
from harness.catalogue.names import match_choice


class Lesson(NamedTuple):
    pattern: str
    summary: str
    builds_on: list[str]
    markdown: str
    ladder: Group
    # What each kata of the ladder practises.
    practises: dict[str, str]


class LearnResult(NamedTuple):
    lessons: list[Lesson]
    steps: list[Step]


def learn(context: Context, pattern: str = "") -> LearnResult:
    """Gives that pattern's lesson, or else all of them."""
    patterns = context.catalogue.patterns
    names = [match_choice("pattern", pattern, patterns)] if pattern else list(patterns)
    ladders = {group.title: group for group in list_katas(context).groups}
    lessons = []
    for name in names:
        found, ladder = patterns[name], ladders.get(name, Group(name, []))
        practises = {row.kata: found.ladder.get(row.kata, "") for row in ladder.katas}
        lessons.append(
            Lesson(name, found.summary, found.builds_on, found.lesson, ladder, practises)
        )
    if pattern:
        return LearnResult(lessons, [Step("next", "", ["--pattern", names[0].replace(" ", "-")])])
    untouched = (lesson.pattern for lesson in lessons if not lesson.ladder.solved)
    return LearnResult(lessons, [Step("learn", "", next(untouched, "PATTERN").split())])

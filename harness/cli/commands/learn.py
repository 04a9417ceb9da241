"""`learn`."""

import sys

from harness.catalogue.names import match_choice
from harness.catalogue.patterns import Pattern
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.screens.standings import by_pattern, show_standing, solved, solved_count
from harness.cli.terminal import heading, line, say
from harness.practice.progress import Standing


def learn(desk: Desk, wanted: str) -> None:
    patterns = desk.catalogue.patterns
    pattern = patterns[match_choice("pattern", wanted, patterns)] if wanted else None
    mock = desk.mock()
    shown = [each for each in desk.catalogue.listings if not (mock and mock.hides(each.name))]
    ladders = by_pattern(desk.standings(shown))
    with terminal.paged():
        if pattern:
            _show_lesson(desk, pattern, ladders.get(pattern.name, []))
        else:
            _show_course(desk, ladders)


def _show_course(desk: Desk, ladders: dict[str, list[Standing]]) -> None:
    patterns = desk.catalogue.patterns
    heading("Patterns", "in the order in which to learn them")
    line()
    for place, pattern in enumerate(patterns.values(), 1):
        heading(f"{place:>2}. {pattern.name}", solved_count(ladders.get(pattern.name, [])))
        say(pattern.summary, indent="    ")
        if pattern.builds_on:
            say(f"Builds on {', '.join(pattern.builds_on)}.", "faint", "    ")
    untouched = (name for name in patterns if not solved(ladders.get(name, [])))
    desk.suggest(f"kata learn {next(untouched, 'PATTERN')}")


def _show_lesson(desk: Desk, pattern: Pattern, ladder: list[Standing]) -> None:
    if sys.stdout.isatty():
        from harness.cli.screens.lesson import Lesson

        terminal.console().print(Lesson(pattern.lesson))
    else:
        for row in pattern.lesson.splitlines():
            line(row)
    line()
    heading("Ladder", solved_count(ladder))
    for each in ladder:
        show_standing(each)
        say(pattern.ladder.get(each.kata.name, ""), "faint", " " * 9)
    desk.suggest(f"kata next --pattern {pattern.name.replace(' ', '-')}")

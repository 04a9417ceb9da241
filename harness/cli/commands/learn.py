"""`learn`."""

import sys
from datetime import date
from typing import Annotated

import typer

from harness.app.helping import learn as learning
from harness.app.helping.learn import Lesson
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.screens.kata_rows import show_kata, solved_count
from harness.cli.terminal import heading, line, say


def learn(
    context: typer.Context,
    pattern: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATTERN]", help="Left out, the patterns in order."),
    ] = None,
) -> None:
    """Read the lesson on a pattern, with its ladder of katas."""
    wanted = " ".join(pattern or ())
    result = learning.learn(context.obj, wanted)
    with terminal.paged():
        if wanted:
            _show_lesson(result.lessons[0], context.obj.today())
        else:
            _show_course(result.lessons)
        suggest(context.obj, result.steps)


def _show_course(lessons: list[Lesson]) -> None:
    heading("Patterns", "in the order in which to learn them")
    line()
    for number, lesson in enumerate(lessons, 1):
        heading(f"{number:>2}. {lesson.pattern}", solved_count(lesson.ladder.katas))
        say(lesson.summary, indent="    ")
        if lesson.builds_on:
            say(f"Builds on {', '.join(lesson.builds_on)}.", "faint", "    ")


def _show_lesson(lesson: Lesson, today: date) -> None:
    if sys.stdout.isatty():
        from harness.cli.screens.lesson import LessonMarkdown

        terminal.console().print(LessonMarkdown(lesson.markdown))
    else:
        for row in lesson.markdown.splitlines():
            line(row)
    line()
    heading("Ladder", solved_count(lesson.ladder.katas))
    for kata in lesson.ladder.katas:
        show_kata(kata, today)
        say(lesson.practises[kata.kata], "faint", " " * 9)

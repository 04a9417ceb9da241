"""`next`."""

from typing import Annotated

import typer

from harness.app.studying.listing import Filters
from harness.app.studying.next_kata import next_kata as choose_next
from harness.cli import terminal
from harness.cli.commands.start import show_fresh_stub
from harness.cli.next_steps import shown_path, suggest
from harness.cli.options import AsJson, Difficulty, ListName, PatternName
from harness.cli.screens.mock import show_mock
from harness.cli.terminal import heading, line, say


def next_kata(
    context: typer.Context,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    skip: Annotated[bool, typer.Option("--skip", help="Put the current kata off first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Set up what is next: in your plan, due, unfinished or new."""
    result = choose_next(context.obj, Filters(list_name, pattern, difficulty), skip=skip)
    if as_json:
        return terminal.as_json(result)
    if result.mock:
        return show_mock(context.obj, result.mock)
    if result.skipped:
        say(result.skipped, "faint", "")
        line()
    if not (file := result.file):
        say(f"✓ {result.explanation}", "passed", "")
        return suggest(context.obj, result.steps)
    heading(file.title, result.difficulty or "")
    say(result.explanation)
    if result.lesson:
        say(f"It opens a new pattern. Read its lesson first: kata learn {result.lesson}", "note")
    if file.written and result.reason == "review":
        show_fresh_stub(file)
    else:
        say(f"{'Wrote the stub to' if file.written else 'Carry on in'} {shown_path(file.path)}.")
    suggest(context.obj, result.steps)

"""`next`."""

from typing import Annotated

import typer

from harness.app.studying.listing import Filters
from harness.app.studying.next_kata import next_kata as choose_next
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, Difficulty, ListName, PatternName
from harness.cli.screens.stubs import show_next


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
    show_next(result)
    suggest(context.obj, result.steps)

"""`mock`."""

from typing import Annotated

import typer

from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock, stop_mock
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, Difficulty, ListName, PatternName, positive
from harness.cli.screens.mock import show_mock


def mock(
    context: typer.Context,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many katas.")] = 1,
    minutes: Annotated[
        float, typer.Option(metavar="M", callback=positive, help="Time for them all.")
    ] = 45,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Examples only, and one submission.")
    ] = False,
    stop: Annotated[bool, typer.Option("--stop", help="End it now, with a debrief.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start a timed interview, or show the one that is running."""
    if stop:
        result = stop_mock(context.obj)
    else:
        filters = Filters(list_name, pattern, difficulty)
        result = start_mock(context.obj, filters, count, minutes, strict=strict)
    if as_json:
        return terminal.as_json(result)
    show_mock(result)
    suggest(context.obj, result.steps)

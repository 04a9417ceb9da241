"""`hint`."""

from typing import Annotated

import typer

from harness.app.helping.hint import hint as give_hint
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, LastKata
from harness.cli.screens.hints import show_hints


def hint(
    context: typer.Context,
    kata: LastKata = None,
    number: Annotated[
        int | None, typer.Option("--rung", metavar="N", min=1, max=6, help="Jump to that hint.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Give the next of six hints."""
    result = give_hint(context.obj, kata, number)
    if as_json:
        return terminal.as_json(result)
    show_hints(result)
    suggest(context.obj, result.steps)

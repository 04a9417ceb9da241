"""`why`."""

from typing import Annotated

import typer

from harness.app.helping.why import why as find_why
from harness.app.submission import Source
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, File, LastKata
from harness.cli.screens.clues import show_clues
from harness.cli.screens.progress_bar import progress_line
from harness.cli.screens.verdict import exit_with


def why(
    context: typer.Context,
    kata: LastKata = None,
    file: File = None,
    as_json: AsJson = False,
    fix: Annotated[
        bool, typer.Option("--fix", help="Show the change too. It counts as a reveal.")
    ] = False,
) -> None:
    """Find the line that is wrong, or slow, by experiment."""
    with progress_line() as on_stage:
        found = find_why(context.obj, Source(kata, file=file), show_fix=fix, on_stage=on_stage)
    result = found.result
    if as_json:
        terminal.as_json(found)
        return exit_with(result.verdict)
    show_clues(found)
    suggest(context.obj, found.steps, result.other_file, result.case)
    exit_with(result.verdict)

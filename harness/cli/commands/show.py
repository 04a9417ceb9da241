"""`show`."""

import typer

from harness.app.helping.show import show as statement_of
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, LastKata
from harness.cli.screens.statement import show_statement
from harness.cli.terminal import heading, section, width
from harness.text import wrapped


def show(context: typer.Context, kata: LastKata = None, as_json: AsJson = False) -> None:
    """Show the statement, examples and constraints."""
    result = statement_of(context.obj, kata)
    if as_json:
        return terminal.as_json(result)
    heading(result.title, result.origin, *filter(None, (result.difficulty, result.pattern)))
    show_statement(result, hides_bounds=result.hides_bounds)
    if result.target:
        section("Target", wrapped(result.target, width(), "  "))
    suggest(context.obj, result.steps)

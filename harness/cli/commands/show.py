"""`show`."""

import typer

from harness.app.helping.show import show as show_statement
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, LastKata
from harness.cli.terminal import heading, line, section, width
from harness.text import paragraphs, wrapped


def show(context: typer.Context, kata: LastKata = None, as_json: AsJson = False) -> None:
    """Show the statement, examples and constraints."""
    result = show_statement(context.obj, kata)
    if as_json:
        return terminal.as_json(result)
    heading(result.title, result.origin, *filter(None, (result.difficulty, result.pattern)))
    line()
    for row in paragraphs(f"\n{result.statement}", width()):
        line(row)
    for example in result.examples:
        section("Example", example.lines(width()))
    if result.picture:
        title, _, *rows = result.picture.split("\n")
        section(title, rows)
    rows = [row for text in result.constraints for row in wrapped(text, width(), "  ", "    ")]
    section("Constraints", rows)
    if result.target:
        section("Target", wrapped(result.target, width(), "  "))
    suggest(context.obj, result.steps)

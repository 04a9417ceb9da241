"""`hint`."""

from typing import Annotated

import typer

from harness.app.helping.hint import hint as give_hint
from harness.app.words import mock_clock
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, LastKata
from harness.cli.terminal import Span, heading, line, say, width
from harness.text import paragraphs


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
    heading(result.title, f"hint {result.number} of {result.total}" if result.hints else "no hints")
    if not result.hints:
        say("This is your own problem, so it has no hints. A lesson or a trace may help.")
    for at, title, text, is_code in result.hints:
        is_new = at == result.number
        line()
        line(Span(f"{at}. {title}", "note" if is_new else "faint"))
        for row in text.split("\n") if is_code else paragraphs(f"\n{text}", width() - 3):
            line(Span(f"   {row}", "" if is_new else "faint"))
    if result.seconds_left is not None:
        line()
        cost = f"Each new hint costs {result.points} points."
        say(f"{mock_clock(result.seconds_left)} {cost}", "strong", "")
    suggest(context.obj, result.steps)

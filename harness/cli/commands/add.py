"""`add`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from harness.app.adding import add as adding
from harness.app.adding.summary import AddResult
from harness.cli.next_steps import suggest
from harness.cli.screens.progress_bar import progress_line
from harness.cli.terminal import Span, heading, labelled, line, remark, say

LABEL_WIDTH = 13
SOURCE_HELP = "A file with the problem and its examples, - for stdin, or a kata that you added."
ANSWERS_HELP = "Which are right: exact, any-order, any-order-at-two-levels, many or random."
_STATUSES = {"added": "added as {}", "changed": "{} is changed", "unchanged": "{} is unchanged"}


def add(
    context: typer.Context,
    source: Annotated[str, typer.Argument(help=SOURCE_HELP)],
    name: Annotated[
        str,
        typer.Option(
            "--name", metavar="NAME", help="Left out, it comes from the title.", show_default=False
        ),
    ] = "",
    reference: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A right solution, to check answers against."),
    ] = None,
    answers: Annotated[
        str, typer.Option(metavar="KIND", help=ANSWERS_HELP, show_default=False)
    ] = "",
) -> None:
    """Make a kata of any problem that you paste."""
    code = adding.read_reference(reference) if reference else ""
    if added := adding.added_kata_named(context.obj, source):
        if name and name != added:
            raise typer.BadParameter(f"{added} is added already, and cannot be renamed here.")
        with progress_line() as on_stage:
            result = adding.revisit(context.obj, added, code, answers, on_stage)
    else:
        paste = adding.read_paste(sys.stdin.buffer if source == "-" else Path(source))
        with progress_line() as on_stage:
            result = adding.add(context.obj, paste, name, code, answers, on_stage)
    _show(result)
    suggest(context.obj, result.steps)


def _show(result: AddResult) -> None:
    heading(f"✓ {result.title}", _STATUSES[result.status].format(result.kata), style="passed")
    line()
    _rows("Class" if result.is_class else "Method", result.signatures)
    _rows("Examples", result.examples)
    _rows("Answers", [result.answers])
    _rows("Constraints", result.constraints)
    _rows("Assumed", result.assumed)
    _rows("Ignored", result.ignored)
    _rows("Reference", filter(None, [result.reference]))
    _rows("Unchecked", [f"`{text}` {reason}." for text, reason in result.unread.items()], "note")
    _rows("Note", result.cautions, "note")
    remark(result.outlook)
    if result.lacks_reference:
        say("Only the examples' answers are known. For more, give it a right solution:")
        line(Span(f"  kata add {result.kata} --reference PATH", "command"))


def _rows(label: str, texts: Iterable[str], style: str = "") -> None:
    for text in texts:
        labelled(f"  {label:<{LABEL_WIDTH}}", text, style)
        label = ""

"""`add`."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from harness.app.solving import add as adding
from harness.cli.next_steps import suggest
from harness.cli.screens.progress_bar import progress_line
from harness.cli.terminal import heading, labelled, line, remark, say

LABEL_WIDTH = 13
SOURCE_HELP = "A file with the problem and its Python stub, - for stdin, or a kata that you added."


def add(
    context: typer.Context,
    source: Annotated[str, typer.Argument(help=SOURCE_HELP)],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Left out, it comes from the title."),
    ] = None,
    reference: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A right solution, to check answers against."),
    ] = None,
) -> None:
    """Make a kata of any problem that you paste."""
    stem, code = Path(source).stem, adding.read_reference(reference) if reference else None
    names_a_kata = source.endswith(".toml") or not os.path.isfile(source)
    paste = (
        None
        if names_a_kata and adding.is_added(context.obj, stem)
        else adding.read_paste(sys.stdin.buffer if source == "-" else Path(source))
    )
    with progress_line() as on_stage:
        if paste is None:
            result = adding.revisit(context.obj, stem, code, on_stage)
        else:
            result = adding.add(context.obj, paste, name, code, on_stage)
    heading(f"✓ {result.title}", f"added as {result.kata}", style="passed")
    line()
    _rows("Class" if result.is_class else "Method", result.signatures)
    _rows("Examples", [str(result.examples)])
    _rows("Answers", [result.answers])
    _rows("Constraints", result.constraints)
    _rows("Ignored", result.ignored)
    if result.powers:
        readings = ", ".join(f"{flat} as {power}" for flat, power in result.powers.items())
        _rows("Powers", [f"read {readings}"], "note")
    _rows("Unchecked", [f"`{text}` {reason}." for text, reason in result.unread.items()], "note")
    remark(result.outlook)
    if result.lacks_reference:
        more = f"kata add {result.kata} --reference PATH"
        say(f"Only the examples' answers are known. For more: {more}")
    suggest(context.obj, result.steps)


def _rows(label: str, texts: Iterable[str], style: str = "") -> None:
    for text in texts:
        labelled(f"  {label:<{LABEL_WIDTH}}", text, style)
        label = ""

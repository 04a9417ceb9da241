"""`trace`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from harness.app.helping import trace as tracing
from harness.app.submission import Source
from harness.cli.next_steps import suggest
from harness.cli.options import Approach, File, Inputs, LastKata
from harness.cli.screens.trace import show_trace
from harness.cli.terminal import remark


def trace(
    context: typer.Context,
    kata: LastKata = None,
    inputs: Inputs = None,
    file: File = None,
    approach: Approach = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Steps to show.")] = 40,
    html: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Write a page to step through.")
    ] = None,
) -> None:
    """Show your code at work, on the last failure or a given input."""
    source = Source(kata, file=file)
    result = tracing.trace(
        context.obj, source, inputs or (), approach=approach, limit=limit, as_page=bool(html)
    )
    show_trace(result, limit)
    if html and result.case:
        _write_page(Path(os.path.expanduser(html)), result.page)
    suggest(context.obj, result.steps, result.other_file)
    raise typer.Exit(0 if result.case and result.case.got else 1)


def _write_page(path: Path, page: str | None) -> None:
    if not page:
        return remark("No page was written, since no step could be recorded.", "note")
    tracing.save_page(path, page)
    remark(f"Wrote the page to {path}.")
    if sys.stdout.isatty():
        import webbrowser

        webbrowser.open(path.resolve().as_uri())

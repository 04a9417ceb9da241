"""`export` and `import`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from harness.app import import_words
from harness.app.studying import archive, exchange, importing
from harness.app.studying.importing import FolderResult, TableResult
from harness.cli import terminal
from harness.cli.next_steps import quoted, suggest
from harness.cli.options import AsJson
from harness.cli.screens.imports import show_folder, show_merge, show_table
from harness.cli.screens.progress_bar import progress_bar
from harness.cli.terminal import next_step, say
from harness.text import plural

EXPORT_HELP = "A .zip for all of it, a .json for the history alone, or a .csv for a spreadsheet."
IMPORT_HELP = "A folder of solutions, a table or text of problems, or a .zip or .json of export's."


def export(context: typer.Context, path: Annotated[Path, typer.Argument(help=EXPORT_HELP)]) -> None:
    """Write your workspace or your history, for another computer or a spreadsheet."""
    path = Path(os.path.expanduser(path))
    if path.suffix.lower() == ".zip":
        written = import_words.exported(archive.export_workspace(context.obj, path))
    else:
        written = plural(exchange.export_history(context.obj, path), "attempt")
    say(f"✓ Wrote {written} to {path}.", "good", "")
    if path.suffix.lower() == ".json":
        say("That is the history alone. A .zip has your files and your plan too.", indent="")
    if path.suffix.lower() != ".csv":
        next_step(f"on the other computer, kata import {quoted(path.name)}")


def import_work(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help=IMPORT_HELP)],
    solved: Annotated[
        bool | None,
        typer.Option(
            "--solved/--unsolved", help="Mark the file's problems as solved, or undo that."
        ),
    ] = None,
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="Make the file a list of your own.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Bring in your old solutions, a spreadsheet, a company's list or an export."""
    try:
        with progress_bar("Reading", after=1) as update:
            result = importing.import_path(
                context.obj, path, solved=solved, list_name=list_name, on_progress=update
            )
    except KeyboardInterrupt:
        terminal.warn("Stopped. What is done is kept, and the same command goes on from there.")
        raise
    if as_json:
        return terminal.as_json(result)
    with terminal.paged():
        if isinstance(result, FolderResult):
            show_folder(result)
        elif isinstance(result, TableResult):
            show_table(result)
        else:
            show_merge(result)
        suggest(context.obj, result.steps)

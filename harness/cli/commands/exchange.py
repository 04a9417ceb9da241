"""`export` and `import`."""

from pathlib import Path
from typing import Annotated

import typer

from harness.app.results import Step
from harness.app.studying import exchange
from harness.cli.next_steps import quoted, suggest
from harness.cli.terminal import next_step, say
from harness.text import plural


def export_history(
    context: typer.Context, path: Annotated[Path, typer.Argument(help="A .json or .csv file.")]
) -> None:
    """Write your history, for another computer or a spreadsheet."""
    path = path.expanduser()
    count = exchange.export_history(context.obj, path)
    say(f"✓ Wrote {plural(count, 'attempt')} to {path}.", "good", "")
    if path.suffix.lower() == ".json":
        say(
            "Your solutions, notes and own problems are the files in katas/. Copy those too.",
            indent="",
        )
        next_step(f"on the other computer, kata import {quoted(path.name)}")


def import_history(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="A .json file that export wrote.")],
) -> None:
    """Merge in the history of another computer."""
    added = exchange.import_history(context.obj, path.expanduser())
    attempts, reviews, mocks = (
        plural(added[f"{noun}s"], noun) for noun in ("attempt", "review", "mock")
    )
    merged = f"Merged in {attempts}, {reviews} and {mocks}. Due dates follow the merged reviews."
    say(f"✓ {merged if added else 'All of it was here already.'}", "good", "")
    suggest(context.obj, [Step("next"), Step("stats")])

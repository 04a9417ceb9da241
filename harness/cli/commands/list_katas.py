"""`list`."""

from typing import Annotated

import typer

from harness.app.studying import listing
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, Difficulty, ListName, PatternName
from harness.cli.screens.kata_rows import show_kata, solved_count
from harness.cli.terminal import heading, line, remark
from harness.text import plural


def list_katas(
    context: typer.Context,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    search: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Words of the title, or a number.")
    ] = None,
    as_json: AsJson = False,
    due: Annotated[bool, typer.Option("--due", help="Only the reviews that are due.")] = False,
) -> None:
    """List the katas by pattern, with status and due date."""
    result = listing.list_katas(
        context.obj,
        listing.Filters(list_name, pattern, difficulty, search),
        status="due" if due else None,
    )
    if as_json:
        return terminal.as_json(result)
    katas = [kata for group in result.groups for kata in group.katas]
    with terminal.paged():
        heading("Katas", f"{plural(len(katas), 'review')} due" if due else solved_count(katas))
        for group in result.groups:
            line()
            heading(group.title.capitalize(), *([] if due else [solved_count(group.katas)]))
            for kata in group.katas:
                show_kata(kata, result.today)
        if search and not katas:
            remark("No title has those words. `kata add` takes a problem from anywhere.")
        if result.unknown:
            remark(
                f"The catalogue lacks {plural(len(result.unknown), 'more problem')} of the list."
            )
        suggest(context.obj, result.steps)

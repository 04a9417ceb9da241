"""`start` and `reset`."""

import typer

from harness.app.solving import start as stubs
from harness.cli.next_steps import shown_path, suggest
from harness.cli.options import KataName, LastKata
from harness.cli.screens.stubs import show_fresh_stub
from harness.cli.terminal import heading, say


def start(context: typer.Context, kata: KataName) -> None:
    """Write a kata's stub into katas/, unless its file is there."""
    result = stubs.start(context.obj, kata)
    heading(result.title, result.origin)
    if result.written:
        say(f"Wrote the stub, with the statement, to {shown_path(result.path)}.")
    else:
        say(f"{shown_path(result.path)} is already there, and is unchanged.")
    if result.has_work:
        say("`kata reset` puts the stub back and keeps your work in the history.")
    suggest(context.obj, result.steps)


def reset(context: typer.Context, kata: LastKata = None) -> None:
    """Put the stub back, and keep your work in the history."""
    result = stubs.reset(context.obj, kata)
    heading(result.title, result.origin)
    show_fresh_stub(result)
    suggest(context.obj, result.steps)

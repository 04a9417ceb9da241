"""`trace`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from harness.app.case_reports import CaseReport
from harness.app.helping import trace as tracing
from harness.app.helping.trace import CallExcerpt
from harness.app.submission import Source
from harness.app.words import NO_EXPECTED_ANSWER
from harness.cli.next_steps import suggest
from harness.cli.options import Approach, File, Inputs, LastKata
from harness.cli.screens.trace_rows import show_rows
from harness.cli.screens.trace_tree import Tree
from harness.cli.screens.verdict import show_failure, show_input
from harness.cli.terminal import heading, line, remark, say, width

# The part of a line that the sentence around an answer takes.
ROOM_FOR_WORDS = 34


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
    case, is_cut = result.case, bool(result.cut_after)
    if case:
        heading("Trace", result.title, result.approach or "your code")
        show_input(case)
        if result.remark:
            remark(result.remark, "note")
        if html:
            _write_page(html.expanduser(), result.page)
        if isinstance(result.view, CallExcerpt):
            line()
            Tree(result.view, cut=is_cut).show(limit)
        elif result.view:
            line()
            show_rows(result.view, limit)
        if is_cut:
            _say(
                f"Only the first {result.cut_after:,} steps were recorded. The rest is left out.",
                "note",
            )
        _show_ending(case)
    else:
        heading("✗ Not started", result.title, style="failed")
    suggest(context.obj, result.steps, result.other_file)
    raise typer.Exit(0 if case and case.got else 1)


def _write_page(path: Path, page: str | None) -> None:
    if not page:
        return remark("No page was written, since no step could be recorded.", "note")
    tracing.save_page(path, page)
    remark(f"Wrote the page to {path}.")
    if sys.stdout.isatty():
        import webbrowser

        webbrowser.open(path.resolve().as_uri())


def _say(text: str, style: str) -> None:
    line()
    say(text, style, "")


def _show_ending(case: CaseReport) -> None:
    room = width() - ROOM_FOR_WORDS
    if case.encoded:
        _say(f"Encoded as {case.encoded.text(width() - len('Encoded as '))}", "")
    if case.got and not case.expected:
        _say(f"The answer is {case.got.text(room)}. {NO_EXPECTED_ANSWER}", "note")
    elif case.got and case.verdict == "accepted":
        _say(f"✓ The answer is {case.got.text(room)}, which is right.", "good")
    elif case.got and case.picture:
        _say("✗ The answer is wrong.", "bad")
    elif case.got and case.expected:
        _say(
            f"✗ The answer is {case.got.text(room)}, and should be {case.expected.text(room)}.",
            "bad",
        )
    if case.verdict != "accepted":
        show_failure(case)

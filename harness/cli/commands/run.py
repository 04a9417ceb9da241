"""`run`."""

from typing import Annotated

import typer

from harness.app.solving.run import run as run_inputs
from harness.app.submission import Source
from harness.cli import terminal
from harness.cli.next_steps import shown_path, suggest
from harness.cli.options import AsJson, File, Inputs, KataName
from harness.cli.screens.verdict import exit_with, show_verdict
from harness.cli.terminal import line, remark


def run(
    context: typer.Context,
    kata: KataName,
    inputs: Inputs = None,
    file: File = None,
    as_json: AsJson = False,
    keep: Annotated[bool, typer.Option("--keep", help="Keep it, for every later check.")] = False,
) -> None:
    """Judge inputs of your own, and show what your code prints."""
    done = run_inputs(context.obj, Source(kata, file=file), inputs or [], keep=keep)
    result, count = done.result, len(done.cases)
    if as_json:
        terminal.as_json(done)
        return exit_with(result.verdict)
    if count < 2:
        show_verdict(result)
    else:
        for number, case in enumerate(done.cases, 1):
            show_verdict(case, f"case {number} of {count}")
            line()
        line(f"{sum(case.passed for case in done.cases)} of {count} cases passed")
    if done.kept_in:
        path = shown_path(done.kept_in)
        remark(
            f"Kept in {path}, for every later check." if done.kept else f"{path} has that already."
        )
    suggest(context.obj, done.steps, result.other_file, result.case)
    exit_with(result.verdict)

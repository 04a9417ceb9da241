"""`run`."""

from typing import Annotated

import typer

from harness.app.solving.run import RunResult
from harness.app.solving.run import run as run_inputs
from harness.app.submission import Source
from harness.cli.next_steps import shown_path, suggest
from harness.cli.options import AsJson, File, Inputs, KataName
from harness.cli.screens.verdict import exit_with, print_json, show_verdict
from harness.cli.terminal import line, remark
from harness.errors import BadInput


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
    if as_json:
        print_json(done.result)
    else:
        _show(done)
        suggest(context.obj, done.steps, done.result.other_file, done.result.case)
    if done.keep_error:
        raise BadInput(done.keep_error)
    exit_with(done.result.verdict)


def _show(done: RunResult) -> None:
    count = len(done.cases)
    if count < 2:
        show_verdict(done.result)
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

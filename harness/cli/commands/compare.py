"""`compare`."""

import typer

from harness.app.solving.compare import CompareResult
from harness.app.solving.compare import compare as measure
from harness.app.submission import Source
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, File, LastKata
from harness.cli.screens.compare import show_plot, show_table
from harness.cli.screens.progress_bar import progress_bar
from harness.cli.terminal import heading, line, say
from harness.text import verdict_words


def compare(
    context: typer.Context, kata: LastKata = None, file: File = None, as_json: AsJson = False
) -> None:
    """Plot time, memory and growth beside the references."""
    with progress_bar("Measuring") as update:
        source = Source(kata, file=file)
        result = measure(context.obj, source, lambda done, total: update("Measuring", done / total))
    if as_json:
        terminal.as_json(result)
    else:
        _show(result)
        suggest(context.obj, result.steps, result.other_file)
    raise typer.Exit(1 if result.failure else 0)


def _show(result: CompareResult) -> None:
    heading("Compare", result.title, *([f"n is {result.n_is}"] if result.n_is else []))
    if any(measured.seconds for measured in result.solutions):
        if result.n_is:
            show_plot(result.solutions)
        show_table(result.solutions, result.probed_size, sized=bool(result.n_is))
    line()
    if result.failure == "not_started":
        say("✗ Your file is still the stub, so there is nothing to time.", "bad", "")
    elif result.failure:
        verdict = verdict_words(result.failure).lower()
        say(
            f"✗ The verdict on your code is: {verdict}. Get it right before you time it.", "bad", ""
        )
    say(result.conclusion, "note" if result.is_behind else "strong", "")
    say("\n".join(result.caveats), "faint", "")

"""What `next` and `reset` say of the file that they set up."""

from harness.app.solving.start import StubResult
from harness.app.studying.next_kata import NextResult
from harness.cli.next_steps import shown_path
from harness.cli.screens.mock import show_mock
from harness.cli.terminal import heading, line, say


def show_next(result: NextResult) -> None:
    if result.mock:
        return show_mock(result.mock)
    if result.skipped:
        say(result.skipped, "faint", "")
        line()
    if not (file := result.file):
        return say(f"✓ {result.explanation}", "passed", "")
    heading(file.title, result.difficulty or "")
    say(result.explanation)
    if result.lesson:
        say(f"It opens a new pattern. Read its lesson first: kata learn {result.lesson}", "note")
    if file.written and result.reason == "review":
        show_fresh_stub(file)
    else:
        say(f"{'Wrote the stub to' if file.written else 'Carry on in'} {shown_path(file.path)}.")


def show_fresh_stub(result: StubResult) -> None:
    say(f"A fresh stub is in {shown_path(result.path)}.")
    if result.kept:
        say(f"What was there is kept: kata history --show {result.kept}")

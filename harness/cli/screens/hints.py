"""The screen of `hint`."""

from harness.app.helping.hint import HintResult
from harness.app.words import mock_clock
from harness.cli.terminal import Span, heading, line, say, width
from harness.text import paragraphs


def show_hints(result: HintResult) -> None:
    heading(result.title, f"hint {result.number} of {result.total}" if result.hints else "no hints")
    if not result.hints:
        say("This is your own problem, so it has no hints. A lesson or a trace may help.")
    for at, title, text, is_code in result.hints:
        is_new = at == result.number
        line()
        line(Span(f"{at}. {title}", "note" if is_new else "faint"))
        for row in text.split("\n") if is_code else paragraphs(f"\n{text}", width() - 3):
            line(Span(f"   {row}", "" if is_new else "faint"))
    if result.seconds_left is not None:
        line()
        cost = f"Each new hint costs {result.points} points."
        say(f"{mock_clock(result.seconds_left)} {cost}", "strong", "")

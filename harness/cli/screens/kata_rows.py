"""Katas as rows, each with its status."""

from datetime import date

from harness.app.studying.listing import KataRow
from harness.cli.terminal import Span, line, width

MARKS = {"new": Span("○", "faint"), "started": Span("◐", "note"), "solved": Span("●", "good")}


def solved_count(katas: list[KataRow]) -> str:
    return f"{sum(kata.status == 'solved' for kata in katas)} of {len(katas)} solved"


def show_kata(kata: KataRow, today: date) -> None:
    """The name is never cut, since it is there to be typed."""
    row = f" {kata.number or '':>4}  {kata.difficulty or '':<8}{kata.kata}"
    state, style = "  started" if kata.status == "started" else "", "faint"
    if kata.solved_elsewhere:
        state = "  elsewhere"
    if kata.due:
        word, style = ("due", "note") if kata.due <= today else ("review", "faint")
        state = f"  {word} {kata.due:%b} {kata.due.day}"
    room = min(width(), 79) - len(row) - 2
    if state and len(state) > room:
        line(" ", MARKS[kata.status], row)
        line(Span(state.rjust(min(width(), 79)), style))
    else:
        line(" ", MARKS[kata.status], row, Span(state.rjust(room), style))

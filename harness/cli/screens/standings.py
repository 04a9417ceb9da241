"""Where the learner stands on katas, as counts and as rows."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from harness.cli.terminal import Span, line, width
from harness.practice.progress import Standing
from harness.text import plural

MARKS = {"new": Span("○", "faint"), "started": Span("◐", "note"), "solved": Span("●", "good")}


def by_pattern(everything: Sequence[Standing]) -> dict[str, list[Standing]]:
    return {key: list(group) for key, group in groupby(everything, lambda each: each.kata.pattern)}


def solved(group: Sequence[Standing]) -> int:
    return sum(each.status == "solved" for each in group)


def solved_count(group: Sequence[Standing]) -> str:
    return f"{solved(group)} of {len(group)} solved"


def due_count(group: Sequence[Standing]) -> str:
    return f"{plural(sum(each.is_due(date.today()) for each in group), 'review')} due"


def show_standing(each: Standing) -> None:
    """The name is never cut, since it is there to be typed."""
    kata, is_due = each.kata, each.is_due(date.today())
    row = f" {kata.number or '':>4}  {kata.difficulty:<8}{kata.name}"
    if each.due:
        state = f"  {'due' if is_due else 'review'} {each.due:%b} {each.due.day}"
    else:
        state = "  started" if each.status == "started" else ""
    room = min(width(), 79) - len(row) - 2
    if state and len(state) > room:
        line(" ", MARKS[each.status], row)
        line(Span(state.rjust(min(width(), 79)), "note" if is_due else "faint"))
    else:
        line(" ", MARKS[each.status], row, Span(state.rjust(room), "note" if is_due else "faint"))

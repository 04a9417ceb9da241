"""A plan: how it stands, and its days."""

import textwrap
from collections.abc import Sequence

from harness.app.studying.plan import Day, PlanResult
from harness.cli.terminal import Span, line, say, width
from harness.text import short_day


def show_outlook(plan: PlanResult) -> None:
    if plan.until < plan.today:
        say(f"{plan.outlook} End it with `kata plan --stop`.")
    else:
        say(plan.outlook, "good" if plan.fits else "note")


def show_names(label: str, names: Sequence[str]) -> None:
    for row in textwrap.wrap(
        ", ".join(names),
        width(),
        initial_indent=f"  {label:<8}" if label else "  ",
        subsequent_indent=" " * 10 if label else "  ",
        break_long_words=False,
    ):
        line(row)


def show_day(day: Day, title: str = "") -> None:
    line(
        Span(title or short_day(day.date), "strong"),
        Span(f" · {day.minutes} min" if day.minutes else " · free", "faint"),
    )
    if day.mock:
        line("  mock    an interview against the clock")
    show_names("recall", day.recalls)
    show_names("review", day.full_reviews)
    show_names("new", day.new)

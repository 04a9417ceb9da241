"""A plan: how it stands, and its days."""

import textwrap

from harness.app.studying.plan import Day, PlanResult
from harness.cli.screens.words import short_day
from harness.cli.terminal import Span, line, say, width
from harness.text import when_due


def show_outlook(plan: PlanResult) -> None:
    day = short_day(plan.until)
    if plan.until < plan.today:
        solved = f"You solved {plan.solved} of {plan.list_name}."
        say(f"Its date, {day}, has passed. {solved} End it with `kata plan --stop`.")
        return
    by_then = f"by {day}, {when_due(plan.until, plan.today)}"
    if plan.fits:
        say(f"On track for all {plan.size} of {plan.list_name} {by_then}.", "good")
        return
    behind = f"The first plan had {plan.promised}. " if plan.is_behind else ""
    say(
        f"The whole list does not fit: {plan.minutes} minutes a day reach only {plan.reached} of "
        f"the {plan.size} katas of {plan.list_name} {by_then}. {behind}"
        f"That leaves out {plan.size - plan.reached}.",
        "note",
    )


def show_day(day: Day, title: str = "") -> None:
    line(
        Span(title or short_day(day.date), "strong"),
        Span(f" · {day.minutes} min" if day.minutes else " · free", "faint"),
    )
    for label, names in (("review", day.reviews), ("new", day.new)):
        for row in textwrap.wrap(
            ", ".join(names),
            width(),
            initial_indent=f"  {label:<8}",
            subsequent_indent=" " * 10,
            break_long_words=False,
        ):
            line(row)

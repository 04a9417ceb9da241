"""A plan: how it stands, and its days."""

import textwrap
from datetime import date

from harness.cli.screens.dates import short_day, when_due
from harness.cli.terminal import Span, line, say, width
from harness.practice.plan import Day, Plan

# The forecast moves by a kata or two from day to day, which is no news.
LEEWAY = 2


def show_outlook(plan: Plan, today: date) -> None:
    goal, days = plan.goal, (plan.goal.until - today).days
    if days < 0:
        say(
            f"Its date, {short_day(goal.until)}, has passed. You solved {plan.solved} of "
            f"{goal.list_name}. End it with `kata plan --stop`."
        )
        return
    reach = f"all {plan.size}" if plan.fits else f"{plan.reached} of the {plan.size}"
    outlook = f"{reach} of {goal.list_name} by {short_day(goal.until)}, {when_due(goal.until)}"
    if plan.fits or plan.reached >= goal.promised - LEEWAY:
        say(f"On track for {outlook}.", "good")
    else:
        say(
            f"Behind the first plan, which had {goal.promised}. There is now time for {outlook}.",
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

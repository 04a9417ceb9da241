"""`kata` alone."""

from datetime import date
from typing import TYPE_CHECKING

from harness.cli.desk import Desk
from harness.cli.screens.mock import show_if_any
from harness.cli.screens.standings import due_count, solved_count
from harness.cli.terminal import Span, heading, line, say

if TYPE_CHECKING:
    from harness.practice.plan import Plan

MAX_NAMED = 6


def home(desk: Desk) -> None:
    if show_if_any(desk):
        return
    everything, today = desk.standings(desk.catalogue.listings), desk.today()
    heading("kata", solved_count(everything), due_count(everything))
    line()
    name, plan = desk.current(), desk.plan(everything)
    current = next(
        (each for each in everything if each.kata.name == name and each.status != "new"), None
    )
    if not plan and all(each.status == "new" for each in everything):
        say(
            "Interview practice, offline. `kata next` writes a problem into katas/, you solve "
            "it in your editor, and `kata check` judges it. `kata --help` has the rest."
        )
        desk.suggest("kata next", "kata plan --until DATE", "kata list")
        return
    say(f"Workspace: {desk.workspace.root}")
    if current:
        say(
            f"Current kata: {current.kata.title} "
            f"({'unfinished' if current.unfinished else current.status})"
        )
    due = [each.kata.name for each in everything if each.is_due(today)]
    if plan:
        _show_plan(plan, today)
    elif due:
        more = f", and {len(due) - MAX_NAMED} more" if len(due) > MAX_NAMED else ""
        say(f"Due today: {', '.join(due[:MAX_NAMED])}{more}")
    if (
        current
        and current.unfinished
        and current.put_off_to <= today
        and (current.begun_anew or not due)
    ):
        desk.suggest_editing(current.kata.name)
    else:
        desk.suggest("kata next", "kata plan" if plan else "kata list")


def _show_plan(plan: "Plan", today: date) -> None:
    from harness.cli.screens.plan import show_day, show_outlook

    show_outlook(plan, today)
    if plan.days:
        line()
        if plan.days[0].minutes:
            show_day(plan.days[0], "Today")
        else:
            line(Span("✓ Nothing is left for today.", "passed"))

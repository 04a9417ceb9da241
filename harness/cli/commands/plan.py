"""`plan`."""

from typing import Annotated

import typer

from harness.app.results import Step
from harness.app.studying import plan as planning
from harness.app.studying.plan import (
    DEFAULT_LIST,
    DEFAULT_MINUTES,
    MAX_MINUTES,
    MIN_MINUTES,
    Changes,
    PlanResult,
)
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson
from harness.cli.screens.plan import show_day, show_names, show_outlook
from harness.cli.terminal import heading, line, say, section


def plan(
    context: typer.Context,
    until: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Such as 2027-01-30, '30 Jan' or 'in 5 weeks'."),
    ] = None,
    minutes: Annotated[
        int | None,
        typer.Option(
            metavar="M", min=MIN_MINUTES, max=MAX_MINUTES, help="For each day, at first 60."
        ),
    ] = None,
    weekend: Annotated[
        int | None,
        typer.Option(metavar="M", min=0, max=MAX_MINUTES, help="For Saturday, and for Sunday."),
    ] = None,
    lists: Annotated[
        list[str] | None,
        typer.Option(
            "--list", metavar="NAME", help="Such as blind75, or your own. Repeat it for more."
        ),
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DIFFICULTY", help="Set no new kata of this level. none takes it back."
        ),
    ] = None,
    day_off: Annotated[
        list[str] | None, typer.Option(metavar="DATE", help="Keep this day free.")
    ] = None,
    day_on: Annotated[
        list[str] | None, typer.Option(metavar="DATE", help="Work on this day after all.")
    ] = None,
    as_json: AsJson = False,
    stop: Annotated[bool, typer.Option("--stop", help="End the plan.")] = False,
) -> None:
    """Lay out each day up to your interview, or show the plan."""
    had_one = stop and planning.stop_plan(context.obj)
    changes = Changes(until, minutes, lists or None, weekend, skip or None)
    result = None if stop else planning.plan(context.obj, changes)
    for days, is_off in ((day_off, True), (day_on, False)):
        for day in days or ():
            result = planning.set_day_off(context.obj, day, is_off=is_off)
    if as_json:
        return terminal.as_json(result)
    step = Step("next")
    with terminal.paged():
        if result:
            _show(result)
        elif stop:
            line(
                "The plan has ended. Your reviews go on." if had_one else "There is no plan to end."
            )
        else:
            heading("No plan")
            say("Give the day of your interview, and it lays out each day up to it.")
            options = f"--until DATE --minutes {DEFAULT_MINUTES} --list {DEFAULT_LIST}"
            step = Step("plan", "", options.split())
        suggest(context.obj, [*result.steps_today, step] if result else [step])


def _show(plan: PlanResult) -> None:
    heading("Plan", plan.list_names, plan.time, f"{plan.solved} of {plan.size} solved")
    line()
    show_outlook(plan)
    say(" ".join(plan.advice), "note")
    line()
    for day in plan.days:
        show_day(day, "Today" if day.date == plan.today else "")
    say("It is worked out afresh each day, from your pace and what you have done.", "faint", "")
    for title, names in (
        ("Left out, the most important first", plan.left_out),
        ("Skipped", plan.skipped),
    ):
        if names and plan.days:
            section(title)
            show_names("", names)

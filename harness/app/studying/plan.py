"""`plan`: sets, shows or ends the plan up to an interview."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.results import as_json
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from harness.practice.plan import Day, Goal, Planner
from harness.practice.progress import Progress
from harness.practice.store.records import Records
from harness.text import short_day, when_due

__all__ = ["Day", "PlanResult", "plan", "set_day_off", "stop_plan"]
DEFAULT_MINUTES, DEFAULT_LIST = 60, "neetcode150"
MIN_MINUTES, MAX_MINUTES = 5, 960
# The forecast moves by a kata or two from day to day, which is no news.
LEEWAY = 2


class PlanResult(NamedTuple):
    until: date
    minutes: int
    list_name: str
    today: date
    days: list[Day]
    # Katas of the list: in all, solved now, solved by the date, and as the first plan had it.
    size: int
    solved: int
    reached: int
    promised: int
    # Patterns of the list: in all, and met by the date.
    patterns: int
    patterns_reached: int
    reviews_left_out: int
    days_off: Sequence[date]

    @property
    def fits(self) -> bool:
        return self.reached == self.size

    @property
    def is_behind(self) -> bool:
        return not self.fits and self.reached < self.promised - LEEWAY

    @property
    def outlook(self) -> str:
        """How it stands, in a sentence or two."""
        day = short_day(self.until)
        if self.until < self.today:
            return f"Its date, {day}, has passed. You solved {self.solved} of {self.list_name}."
        by_then = f"by {day}, {when_due(self.until, self.today)}"
        if self.fits:
            return f"On track for all {self.size} of {self.list_name} {by_then}."
        behind = f"The first plan had {self.promised}. " if self.is_behind else ""
        return (
            f"The whole list does not fit: {self.minutes} minutes a day reach only {self.reached} "
            f"of the {self.size} katas of {self.list_name} {by_then}. {behind}"
            f"That leaves out {self.size - self.reached}."
        )

    def as_json(self) -> dict[str, Any]:
        days = as_json(self.days)
        return {"until": str(self.until), "minutes": self.minutes, "fits": self.fits, "days": days}


def plan(
    context: Context,
    until: str | None = None,
    minutes: int | None = None,
    list_name: str | None = None,
) -> PlanResult | None:
    """Changes what is given, and keeps the rest. Returns None where there is no plan."""
    with context.store.open() as records:
        goal = Goal.stored(records)
    everything = context.progress(context.catalogue.listings)
    if (until, minutes, list_name) == (None, None, None):
        return goal and _lay_out(context, goal, everything)
    return _store(context, _new_goal(context, goal, until, minutes, list_name), everything)


def set_day_off(context: Context, day: str, *, is_off: bool) -> PlanResult:
    """Frees a day of the plan, whose work moves to the others, or takes it back."""
    from harness.practice.days import read_day

    with context.store.open() as records:
        goal = Goal.stored(records)
    if not goal:
        raise BadInput("There is no plan yet. Give the day of your interview first.")
    today = context.today()
    chosen = today if day.strip().lower() in ("today", str(today)) else read_day(day, today)
    if chosen >= goal.until:
        raise BadInput(f"{chosen} is not before your interview, on {goal.until}.")
    days_off = {*goal.days_off, chosen} if is_off else {*goal.days_off} - {chosen}
    everything = context.progress(context.catalogue.listings)
    return _store(context, goal._replace(days_off=tuple(sorted(days_off))), everything)


def _store(context: Context, goal: Goal, everything: list[Progress]) -> PlanResult:
    result = _lay_out(context, goal, everything)
    with context.store.open(write=True) as records:
        goal._replace(promised=result.reached).store(records)
    return result._replace(promised=result.reached)


def stored_plan(context: Context, everything: list[Progress]) -> PlanResult | None:
    goal = context.read(Goal.stored)
    return goal and _lay_out(context, goal, everything)


def stop_plan(context: Context) -> bool:
    """Returns whether there was one."""
    with context.store.open(write=context.store.path.exists()) as records:
        had_one = bool(records.state("plan"))
        records.set_state("plan", "")
    return had_one


def _new_goal(
    context: Context,
    old: Goal | None,
    until: str | None,
    minutes: int | None,
    list_name: str | None,
) -> Goal:
    today = context.today()
    if until is not None:
        from harness.practice.days import read_day

        day = read_day(until, today)
    elif old and old.until > today:
        day = old.until
    else:
        raise BadInput("A plan needs the day of your interview: add --until DATE.")
    wanted = list_name or (old.list_name if old else DEFAULT_LIST)
    chosen = match_choice("list", wanted, context.catalogue.lists)
    if minutes is not None and not MIN_MINUTES <= minutes <= MAX_MINUTES:
        raise BadInput(f"Give from {MIN_MINUTES} to {MAX_MINUTES} minutes for a day.")
    minutes = minutes or (old.minutes if old else DEFAULT_MINUTES)
    days_off = tuple(off for off in old.days_off if today <= off < day) if old else ()
    return Goal(day, minutes, chosen, today, days_off=days_off)


def _lay_out(context: Context, goal: Goal, everything: list[Progress]) -> PlanResult:
    today, lists = context.today(), context.catalogue.lists
    laid_out = Planner(goal, today, everything, lists, context.read(Records.reviews) or []).plan()
    names = set(lists.get(goal.list_name, ()))
    listed = {progress.kata for progress in everything if progress.kata.name in names}
    return PlanResult(
        goal.until,
        goal.minutes,
        goal.list_name,
        today,
        laid_out.days,
        laid_out.size,
        laid_out.solved,
        laid_out.reached,
        goal.promised,
        len({kata.pattern for kata in listed}),
        len({kata.pattern for kata in listed.difference(laid_out.left_out)}),
        laid_out.reviews_left_out,
        goal.days_off,
    )

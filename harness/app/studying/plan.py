"""`plan`: sets, shows or ends the plan up to an interview."""

from datetime import date
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.results import as_json
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from harness.practice.plan import Day, Goal, Planner
from harness.practice.progress import Progress
from harness.practice.store.records import Records

__all__ = ["Day", "PlanResult", "plan", "stop_plan"]
DEFAULT_MINUTES, DEFAULT_LIST = 60, "neetcode150"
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

    @property
    def fits(self) -> bool:
        return self.reached == self.size

    @property
    def is_behind(self) -> bool:
        return not self.fits and self.reached < self.promised - LEEWAY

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
    goal = _new_goal(context, goal, until, minutes, list_name)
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
    return Goal(day, minutes or (old.minutes if old else DEFAULT_MINUTES), chosen, today)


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
    )

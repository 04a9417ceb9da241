"""`plan`: sets, shows or ends the plan up to an interview."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.results import Step, as_json
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from harness.practice import mock_days
from harness.practice.goal import MAX_MINUTES, MIN_MINUTES, Goal
from harness.practice.plan import RECALL_MINUTES, Day, History, Planner
from harness.practice.progress import Progress
from harness.practice.store.records import Records
from harness.problem.definition import DIFFICULTIES
from harness.text import plural, short_day, when_due

__all__ = [
    "MAX_MINUTES",
    "MIN_MINUTES",
    "Changes",
    "Day",
    "PlanResult",
    "plan",
    "set_day_off",
    "stop_plan",
]
DEFAULT_MINUTES, DEFAULT_LIST = 60, "neetcode150"
# The forecast moves by a kata or two from day to day, which is no news.
LEEWAY = 2


class Changes(NamedTuple):
    """What is None stays as it is."""

    until: str | None = None
    minutes: int | None = None
    # Names, each of which may be several with commas between.
    lists: Sequence[str] | None = None
    # The same as `minutes` takes the weekend's own back.
    weekend: int | None = None
    # Difficulties, or "none".
    skip: Sequence[str] | None = None


class PlanResult(NamedTuple):
    goal: Goal
    today: date
    days: list[Day]
    # Katas of the lists: in all, solved now, and solved by the date.
    size: int
    solved: int
    reached: int
    # New katas that have no room, the most important first, and those that are to be skipped.
    left_out: list[str]
    skipped: list[str]
    # Patterns of the lists: in all, and met by the date.
    patterns: int
    patterns_reached: int
    reviews_left_out: int
    # How many problems of the lists the catalogue lacks.
    unknown: int
    # None where it fits, where no day is long enough, and where this was not worked out.
    minutes_to_fit: int | None = None

    @property
    def until(self) -> date:
        return self.goal.until

    @property
    def list_names(self) -> str:
        return " and ".join(self.goal.lists)

    @property
    def fits(self) -> bool:
        return not self.left_out

    @property
    def is_behind(self) -> bool:
        return not self.fits and self.reached < self.goal.promised - LEEWAY

    @property
    def time(self) -> str:
        weekend = self.goal.weekend
        return f"{self.goal.minutes} minutes a day" + (
            "" if weekend is None else f" ({weekend} at weekends)"
        )

    @property
    def outlook(self) -> str:
        """How it stands, in a sentence or two."""
        day = short_day(self.until)
        if self.until < self.today:
            return f"Its date, {day}, has passed. You solved {self.solved} of {self.list_names}."
        by_then = f"by {day}, {when_due(self.until, self.today)}"
        skipped = f" You skip {len(self.skipped)} for their difficulty." if self.skipped else ""
        skipped += f" The catalogue lacks {self.unknown} more." if self.unknown else ""
        if not self.size:
            return f"There is no kata in {self.list_names}, so the plan has only reviews."
        if self.fits:
            share = f"{self.reached} of the {self.size}" if self.skipped else f"all {self.size}"
            return f"On track for {share} of {self.list_names} {by_then}.{skipped}"
        behind = f"The first plan had {self.goal.promised}. " if self.is_behind else ""
        return (
            f"The whole list does not fit: {self.time} reach only {self.reached} "
            f"of the {self.size} katas of {self.list_names} {by_then}. {behind}"
            f"That {f'counts the {self.solved} that you have solved, and ' if self.solved else ''}"
            f"leaves out {len(self.left_out)}.{skipped}"
        )

    @property
    def advice(self) -> list[str]:
        """What was chosen where not all fits, and what would make it fit."""
        sentences = []
        if self.days and not self.fits and self.reached > self.solved:
            sentences.append(
                "Those that fit are the most asked, and where you are weakest. They cover "
                f"{self.patterns_reached} of its {plural(self.patterns, 'pattern')}."
            )
        if self.minutes_to_fit:
            days = "a day" if self.goal.weekend is None else "on weekdays"
            sentences.append(f"{self.minutes_to_fit} minutes {days} would fit all the new ones.")
        elif self.days and not self.fits:
            sentences.append("No day is long enough to fit them all by then.")
        open_days = [day for day in self.days[1:] if self.goal.takes_new(day.date)]
        idle = sum(self.goal.minutes_on(day.date) > 0 and not day.minutes for day in open_days)
        if self.fits and 3 * idle > len(self.days):
            sentences.append(f"With {plural(idle, 'day')} free, there is room for another list.")
        if self.days and max(self.goal.minutes, self.goal.weekend or 0) < mock_days.MIN_MINUTES:
            sentences.append(
                f"A mock needs a day of {mock_days.MIN_MINUTES} minutes, so it has none."
            )
        if any(day.recalls for day in self.days):
            sentences.append(
                f"To save time, what went well comes back as a recall drill of {RECALL_MINUTES} "
                "minutes."
            )
        if self.days and self.reviews_left_out:
            count = plural(self.reviews_left_out, "review")
            sentences.append(f"{count} will find no room. What went badly is reviewed first.")
        return sentences

    def mock_minutes(self, day: date) -> int:
        return min(mock_days.MINUTES, self.goal.minutes_on(day))

    @property
    def mock_step(self) -> Step | None:
        """The mock interview that today holds, if it does."""
        if not self.days or not self.days[0].mock:
            return None
        minutes = self.mock_minutes(self.today)
        shorter = ["--minutes", str(minutes)] if minutes < mock_days.MINUTES else []
        return Step("mock", "", ["--list", ",".join(self.goal.lists), *shorter])

    @property
    def steps_today(self) -> list[Step]:
        """What today holds that `next` does not set up."""
        recall = Step("drill", "", ["recall"]) if self.days and self.days[0].recalls else None
        return [step for step in (self.mock_step, recall) if step]

    def as_json(self) -> dict[str, Any]:
        goal = self.goal
        chosen = {"lists": goal.lists, "weekend": goal.weekend, "skip": goal.skip}
        rest = {
            name: getattr(self, name)
            for name in ("fits", "days", "left_out", "skipped", "minutes_to_fit")
        }
        return dict(as_json({"until": goal.until, "minutes": goal.minutes} | chosen | rest))


def plan(context: Context, changes: Changes = Changes()) -> PlanResult | None:  # noqa: B008
    """Returns None where there is no plan."""
    with context.store.open() as records:
        goal = Goal.stored(records)
    everything = context.progress(context.catalogue.listings)
    if changes == Changes():
        return goal and _lay_out(context, goal, everything, with_advice=True)
    return _store(context, _new_goal(context, goal, changes), everything)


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
    result = _lay_out(context, goal, everything, with_advice=True)
    goal = goal._replace(promised=result.reached)
    with context.store.open(write=True) as records:
        goal.store(records)
    return result._replace(goal=goal)


def stored_plan(context: Context, everything: list[Progress]) -> PlanResult | None:
    goal = context.read(Goal.stored)
    return goal and _lay_out(context, goal, everything, with_advice=False)


def stop_plan(context: Context) -> bool:
    """Returns whether there was one."""
    with context.store.open(write=context.store.path.exists()) as records:
        had_one = bool(records.state("plan"))
        records.set_state("plan", "")
    return had_one


def goal_as_command(goal: Goal) -> str:
    words = [
        f"kata plan --until {goal.until} --minutes {goal.minutes} --list {','.join(goal.lists)}"
    ]
    words += [] if goal.weekend is None else [f"--weekend {goal.weekend}"]
    words += [f"--skip {level}" for level in goal.skip]
    return " ".join([*words, *(f"--day-off {day}" for day in goal.days_off)])


def _new_goal(context: Context, old: Goal | None, changes: Changes) -> Goal:
    today = context.today()
    if changes.until is not None:
        from harness.practice.days import read_day

        until = read_day(changes.until, today)
    elif old and old.until > today:
        until = old.until
    else:
        raise BadInput("A plan needs the day of your interview: add --until DATE.")
    if changes.minutes is not None and not MIN_MINUTES <= changes.minutes <= MAX_MINUTES:
        raise BadInput(f"Give from {MIN_MINUTES} to {MAX_MINUTES} minutes for a day.")
    if not 0 <= (changes.weekend or 0) <= MAX_MINUTES:
        raise BadInput(f"Give from 0 to {MAX_MINUTES} minutes for Saturday and for Sunday.")
    old = old or Goal(until, DEFAULT_MINUTES, (DEFAULT_LIST,), today)
    minutes = changes.minutes or old.minutes
    weekend = old.weekend if changes.weekend is None else changes.weekend
    return Goal(
        until,
        minutes,
        tuple(context.catalogue.lists_named(",".join(changes.lists)))
        if changes.lists
        else old.lists,
        today,
        days_off=tuple(off for off in old.days_off if today <= off < until),
        weekend=None if changes.weekend == minutes else weekend,
        skip=old.skip if changes.skip is None else _difficulties(changes.skip),
    )


def _difficulties(words: Sequence[str]) -> tuple[str, ...]:
    parts = (part for word in words for part in word.split(","))
    chosen = {match_choice("difficulty", part, (*DIFFICULTIES, "none")) for part in parts}
    return tuple(level for level in DIFFICULTIES if level in chosen)


def katas_of(context: Context, list_names: Sequence[str]) -> set[str]:
    """A list whose file has gone, or cannot be read, is named in a warning."""
    lists = context.catalogue.lists
    for name in list_names:
        if name not in lists or lists[name].problem:
            reason = lists[name].problem if name in lists else f"katas/{name}.list is gone."
            context.warn(f"Your plan's list {name} counts as empty. {reason}")
    return {kata for name in list_names if name in lists for kata in lists[name].katas}


def count_unknown(context: Context, list_names: Sequence[str]) -> int:
    lists = context.catalogue.lists
    return len({text for name in list_names if name in lists for text in lists[name].unknown})


def _lay_out(
    context: Context, goal: Goal, everything: list[Progress], *, with_advice: bool
) -> PlanResult:
    today, names = context.today(), katas_of(context, goal.lists)
    mocks = mock_days.minutes_by_day(context.read(Records.mock_lengths) or [])
    reviews, drills = context.read(Records.reviews), context.read(Records.drills)
    history = History(everything, reviews or [], mocks, drills or [])
    planner = Planner(goal, today, history, context.catalogue.lists)
    laid_out = planner.plan()
    listed = {progress.kata for progress in everything if progress.kata.name in names}
    return PlanResult(
        goal,
        today,
        laid_out.days,
        laid_out.size,
        laid_out.solved,
        laid_out.reached,
        [kata.name for kata in laid_out.left_out],
        [kata.name for kata in laid_out.skipped],
        len({kata.pattern for kata in listed}),
        len({kata.pattern for kata in listed.difference(laid_out.left_out, laid_out.skipped)}),
        laid_out.reviews_left_out,
        count_unknown(context, goal.lists),
        planner.minutes_to_fit() if with_advice and not laid_out.fits else None,
    )

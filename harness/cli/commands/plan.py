"""`plan`."""

from harness.catalogue.names import match_choice
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.screens.plan import show_day, show_outlook
from harness.cli.terminal import heading, line, say
from harness.errors import BadInput
from harness.practice.days import read_day
from harness.practice.plan import Goal, Plan
from harness.text import plural

USUAL_MINUTES, USUAL_LIST = 60, "neetcode150"


def plan(
    desk: Desk, until: str | None, minutes: int | None, list_name: str | None, *, as_json: bool
) -> None:
    everything = desk.standings(desk.catalogue.listings)
    with desk.store.open() as records:
        goal = Goal.stored(records)
    is_changed = (until, minutes, list_name) != (None, None, None)
    if is_changed:
        goal = _new_goal(desk, goal, until, minutes, list_name)
    laid_out = goal and desk.plan(everything, goal)
    if laid_out and is_changed:
        laid_out = laid_out._replace(goal=laid_out.goal._replace(promised=laid_out.reached))
        with desk.store.open(write=True) as records:
            laid_out.goal.store(records)
    if as_json:
        terminal.as_json(laid_out and _plain(laid_out))
    elif laid_out:
        with terminal.paged():
            _show(desk, laid_out)
    else:
        heading("No plan")
        say("Give the day of your interview, and it lays out each day up to it.")
        desk.suggest(f"kata plan --until DATE --minutes {USUAL_MINUTES} --list {USUAL_LIST}")


def stop(desk: Desk, *, as_json: bool) -> None:
    with desk.store.open(write=desk.store.path.exists()) as records:
        had_one = records.place("plan")
        records.set_place("plan", "")
    if as_json:
        terminal.as_json(None)
        return
    line("The plan has ended. Your reviews go on." if had_one else "There is no plan to end.")
    desk.suggest("kata next")


def _new_goal(
    desk: Desk, old: Goal | None, until: str | None, minutes: int | None, list_name: str | None
) -> Goal:
    today, lists = desk.today(), desk.catalogue.lists
    if until is not None:
        day = read_day(until, today)
    elif old and old.until > today:
        day = old.until
    else:
        raise BadInput("A plan needs the day of your interview: add --until DATE.")
    chosen = match_choice("list", list_name or (old.list_name if old else USUAL_LIST), lists)
    return Goal(day, minutes or (old.minutes if old else USUAL_MINUTES), chosen, today)


def _plain(plan: Plan) -> dict[str, object]:
    return {
        "until": plan.goal.until.isoformat(),
        "minutes": plan.goal.minutes,
        "fits": plan.fits,
        "days": [day._asdict() | {"date": day.date.isoformat()} for day in plan.days],
    }


def _show(desk: Desk, plan: Plan) -> None:
    goal = plan.goal
    heading(
        "Plan",
        goal.list_name,
        f"{goal.minutes} minutes a day",
        f"{plan.solved} of {plan.size} solved",
    )
    line()
    show_outlook(plan, desk.today())
    if plan.days and not plan.fits:
        names = set(desk.catalogue.lists[goal.list_name])
        listed = [each for each in desk.catalogue.listings if each.name in names]
        patterns, covered = (
            {each.pattern for each in katas} for katas in (listed, set(listed) - set(plan.left_out))
        )
        say(
            f"The whole list does not fit, with its reviews. These cover {len(covered)} of "
            f"its {len(patterns)} patterns. More --minutes makes room for more.",
            "note",
        )
    if plan.days and plan.reviews_left_out:
        say(f"{plural(plan.reviews_left_out, 'review')} will find no room before the date.", "note")
    line()
    for day in plan.days:
        show_day(day, "Today" if day.date == desk.today() else "")
    say("It is worked out afresh each day, from your pace and what you have done.", "faint", "")
    desk.suggest("kata next")

"""`next`: chooses what to do now, and sets up its file."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from typing import Literal, NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.solving.start import StubResult, describe_file, reset
from harness.app.studying.listing import ALL, Filters
from harness.app.studying.mock_report import MockResult, running_or_ended
from harness.app.studying.plan import PlanResult, stored_plan
from harness.errors import BadInput
from harness.practice import history, progress
from harness.practice.progress import Choice, Progress
from harness.problem.definition import Kata
from harness.text import plural, when_due

OLD_WORK = "You solved it elsewhere. How it goes decides how much of your old work needs a review."
ONLY_RECALLS = (
    "Only recalls are left today, and `kata drill recall` does each in a few minutes. Or solve "
    "this one again in full, which earns a longer wait."
)


class NextResult(NamedTuple):
    # With "mock" or "nothing", no kata was set up.
    reason: Literal["review", "unfinished", "new", "mock", "nothing"]
    explanation: str = ""
    kata: str | None = None
    difficulty: str | None = None
    file: StubResult | None = None
    # The pattern that this kata opens, whose lesson comes first.
    lesson: str | None = None
    # The kata that was put off, in words.
    skipped: str = ""
    mock: MockResult | None = None
    steps: Sequence[Step] = ()


def next_kata(context: Context, filters: Filters = ALL, *, skip: bool = False) -> NextResult:
    listings = filters.require(context.catalogue)
    if mock := running_or_ended(context):
        return NextResult("mock", mock=mock, steps=mock.steps)
    skipped = _put_off(context) if skip else ""
    pool, today = context.progress(listings), context.today()
    # Filters ask for something other than the plan.
    plan = stored_plan(context, pool) if filters == ALL else None
    goal = plan.goal if plan and plan.days else None
    allowed = [
        kata
        for kata in pool
        if not (goal and kata.status == "new")
        or (goal.takes_new(today) and kata.kata.difficulty not in goal.skip)
    ]
    for choice, explanation in chain(_planned(plan, pool), _unplanned(allowed, today)):
        if kata := context.usable(choice.progress.kata.name):
            return _set_up(context, kata, choice)._replace(explanation=explanation, skipped=skipped)
    explanation = "Nothing is due, and the rest is put off."
    if all(kata.status == "solved" for kata in pool):
        explanation = "All solved, and nothing is due."
    elif goal and not goal.takes_new(today):
        explanation = "Nothing is due, and your plan has nothing new so near the interview."
    if dates := [kata.due for kata in pool if kata.due]:
        explanation += f" The next review is due {when_due(min(dates), today)}."
    return NextResult("nothing", explanation, skipped=skipped, steps=[Step("mock"), Step("stats")])


def _put_off(context: Context) -> str:
    if not (name := context.current()):
        raise BadInput("There is no current kata to put off. `kata next` chooses one.")
    with context.store.open(write=True) as records:
        history.add_event(records, name, "skip")
    return f"{name} is put off for {progress.PUT_OFF_DAYS} days. Its file is as you left it."


def _planned(plan: PlanResult | None, pool: list[Progress]) -> Iterator[tuple[Choice, str]]:
    if not plan or not plan.days:
        return
    by_name, today = {kata.kata.name: kata for kata in pool}, plan.days[0]
    reviews = [by_name[name] for name in today.full_reviews]
    mock = plan.mock_step
    also = f" Today also has a mock: `kata mock {' '.join(mock.arguments)}`." if mock else ""
    if today.recalls:
        also += f" Today has {plural(len(today.recalls), 'recall')} too: `kata drill recall`."
    for review in sorted(reviews, key=lambda review: not review.begun_anew):
        words = OLD_WORK if review.solved_elsewhere else "Today's plan has its review."
        yield Choice(review, "review"), f"{words} Solve it again from memory.{also}"
    for day in plan.days:
        words = f"Today's {'katas are' if mock else 'plan is'} done, so this one gets you ahead."
        if day is today:
            words = "It is in today's plan."
        for new in (by_name[name] for name in day.new):
            if new.put_off_to <= today.date:
                yield Choice(new, "unfinished" if new.unfinished else "new"), words + also
        for name in day.recalls if day is today else ():
            yield Choice(by_name[name], "review"), ONLY_RECALLS


def _unplanned(pool: list[Progress], today: date) -> Iterator[tuple[Choice, str]]:
    left = list(pool)
    while choice := progress.choose(left, today):
        due = when_due(choice.progress.due or today, today)
        explanations = {
            "review": f"Its review fell due {due}. Solve it again from memory.",
            "unfinished": (
                "Nothing is due, and you have not finished this one. "
                "`kata next --skip` puts it off."
            ),
            "new": "Nothing is due or unfinished, and this is the next new one.",
        }
        if choice.progress.solved_elsewhere and choice.reason == "review":
            explanations["review"] = f"{OLD_WORK} Solve it again from memory."
        if choice.progress.failed_elsewhere:
            explanations["new"] = "Nothing is due, and the solution that you imported fails."
        yield choice, explanations[choice.reason]
        left.remove(choice.progress)


def _set_up(context: Context, kata: Kata, choice: Choice) -> NextResult:
    # Seeing the pattern is part of the work, so only a lesson that is due gives it away.
    lesson = (
        kata.pattern if choice.reason == "new" and _is_unopened(context, kata.pattern) else None
    )
    if choice.reason == "review" and not choice.progress.begun_anew:
        file = reset(context, kata.name)
    else:
        file = describe_file(context, kata, written=context.workspace.start(kata))
        context.remember(kata, "start" if file.written else None)
    return NextResult(choice.reason, "", kata.name, kata.difficulty, file, lesson, steps=file.steps)


def _is_unopened(context: Context, pattern: str) -> bool:
    siblings = [kata for kata in context.catalogue.listings if kata.pattern == pattern]
    is_untouched = all(kata.status == "new" for kata in context.progress(siblings))
    return is_untouched and pattern in context.catalogue.patterns

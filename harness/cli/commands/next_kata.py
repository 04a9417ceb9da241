"""`next`."""

from collections.abc import Iterator
from itertools import chain

from harness.cli.commands.reset import put_stub_back
from harness.cli.desk import Desk
from harness.cli.filters import Filters
from harness.cli.screens.dates import when_due
from harness.cli.screens.mock import show_if_any
from harness.cli.terminal import Span, heading, line, say
from harness.errors import BadInput
from harness.practice import history, progress
from harness.practice.progress import Choice, Standing
from harness.problem.definition import Kata


def next_kata(desk: Desk, filters: Filters, *, skip: bool) -> None:
    listings = filters.require(desk.catalogue)
    if show_if_any(desk):
        return
    if skip:
        _put_off(desk)
    pool = desk.standings(listings)
    # Filters ask for something other than the plan.
    for choice, words in chain(
        _planned(desk, pool) if filters == Filters() else (), _unplanned(desk, pool)
    ):
        if kata := desk.usable(choice.standing.kata.name):
            _set_up(desk, kata, choice, words)
            return
    is_all = all(each.status == "solved" for each in pool)
    line(
        Span(
            "✓ All solved, and nothing is due."
            if is_all
            else "✓ Nothing is due, and the rest is put off.",
            "passed",
        )
    )
    if dates := [each.due for each in pool if each.due]:
        say(f"The next review is due {when_due(min(dates))}.")
    desk.suggest("kata mock", "kata stats")


def _put_off(desk: Desk) -> None:
    if not (name := desk.current()):
        raise BadInput("There is no current kata to put off. `kata next` chooses one.")
    with desk.store.open(write=True) as records:
        history.note_event(records, name, "skip")
    say(
        f"{name} is put off for {progress.PUT_OFF_DAYS} days. Its file is as you left it.",
        "faint",
        "",
    )
    line()


def _planned(desk: Desk, pool: list[Standing]) -> Iterator[tuple[Choice, str]]:
    if not (plan := desk.plan(pool)) or not plan.days:
        return
    by_name, today = {each.kata.name: each for each in pool}, plan.days[0]
    reviews = sorted(
        (by_name[name] for name in today.reviews), key=lambda each: not each.begun_anew
    )
    for each in reviews:
        yield Choice(each, "review"), "Today's plan has its review. Solve it again from memory."
    for day in plan.days:
        words = (
            "It is in today's plan."
            if day is today
            else "Today's plan is done, so this one gets you ahead."
        )
        for each in map(by_name.__getitem__, day.new):
            if each.put_off_to <= today.date:
                yield Choice(each, "unfinished" if each.unfinished else "new"), words


def _unplanned(desk: Desk, pool: list[Standing]) -> Iterator[tuple[Choice, str]]:
    left = list(pool)
    while choice := progress.choose(left, desk.today()):
        if choice.reason == "review":
            assert choice.standing.due
            yield (
                choice,
                f"Its review fell due {when_due(choice.standing.due)}. Solve it again from memory.",
            )
        elif choice.reason == "unfinished":
            yield (
                choice,
                "Nothing is due, and you have not finished this one. `kata next --skip` puts "
                "it off.",
            )
        else:
            yield choice, "Nothing is due or unfinished, and this is the next new one."
        left.remove(choice.standing)


def _set_up(desk: Desk, kata: Kata, choice: Choice, words: str) -> None:
    standing = choice.standing
    # Seeing the pattern is part of the work, so only a lesson that is due gives it away.
    heading(kata.title, kata.difficulty)
    say(words)
    if choice.reason == "new":
        _mention_lesson(desk, kata.pattern)
    if choice.reason == "review" and not standing.begun_anew:
        put_stub_back(desk, kata)
    else:
        written = desk.workspace.start(kata)
        desk.remember(kata, "start" if written else None)
        say(f"{'Wrote the stub to' if written else 'Carry on in'} {desk.shown_path(kata.name)}.")
    desk.suggest_editing(kata.name)


def _mention_lesson(desk: Desk, pattern: str) -> None:
    siblings = desk.standings([each for each in desk.catalogue.listings if each.pattern == pattern])
    if pattern in desk.catalogue.patterns and all(each.status == "new" for each in siblings):
        say(f"It opens a new pattern. Read its lesson first: kata learn {pattern}", "note")

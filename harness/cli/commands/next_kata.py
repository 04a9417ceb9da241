"""`next`."""

from datetime import date

from harness.cli.commands.reset import put_stub_back
from harness.cli.desk import Desk
from harness.cli.filters import Filters
from harness.cli.screens.dates import when_due
from harness.cli.screens.mock import show_if_any
from harness.cli.terminal import Span, heading, line, say
from harness.practice import progress
from harness.practice.progress import Choice
from harness.problem.definition import Kata


def next_kata(desk: Desk, filters: Filters) -> None:
    listings = filters.require(desk.catalogue)
    if show_if_any(desk):
        return
    pool = desk.standings(listings)
    while choice := progress.choose(pool, date.today()):
        if kata := desk.usable(choice.standing.kata.name):
            _set_up(desk, kata, choice)
            return
        pool.remove(choice.standing)
    line(Span("✓ All solved, and nothing is due.", "passed"))
    if dates := [each.due for each in pool if each.due]:
        say(f"The next review is due {when_due(min(dates))}.")
    desk.suggest("kata mock", "kata stats")


def _set_up(desk: Desk, kata: Kata, choice: Choice) -> None:
    standing = choice.standing
    # Seeing the pattern is part of the work, so only a lesson that is due gives it away.
    heading(kata.title, kata.difficulty)
    if choice.reason == "review":
        assert standing.due
        say(f"Its review fell due {when_due(standing.due)}. Solve it again from memory.")
    elif choice.reason == "unfinished":
        say("Nothing is due, and you have not finished this one. `kata list` has others.")
    else:
        say("Nothing is due or unfinished, and this is the next new one.")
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

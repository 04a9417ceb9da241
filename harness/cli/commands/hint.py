"""`hint`."""

import inspect

from harness.cli.desk import Desk
from harness.cli.screens.mock import clock
from harness.cli.terminal import Span, heading, line, say, width
from harness.practice import history, mocks
from harness.practice.store.records import Records
from harness.problem.definition import Kata
from harness.text import paragraphs

RUNGS = (
    "The signals",
    "The brute force",
    "The key insight",
    "What must stay true",
    "The shape of the loop",
    "The easy way to go wrong",
)


def hint(desk: Desk, kata: Kata, asked: int | None) -> None:
    """The next hint comes with those before it. One that is asked for comes alone."""

    if not kata.hints:
        heading(kata.title, "no hints")
        say("This is your own problem, so it has no hints. A lesson or a trace may help.")
        desk.suggest("kata learn", f"kata trace {kata.name}", f"kata why {kata.name}")
        return

    def climb(records: Records) -> int:
        records.set_place("kata", kata.name)
        return history.take_hint(records, kata, asked)

    rung = desk.write(climb) or asked or 1
    heading(kata.title, f"hint {rung} of {len(RUNGS)}")
    for number in range(asked or 1, rung + 1):
        text, is_new = kata.hints[number - 1], number == rung
        line()
        line(Span(f"{number}. {RUNGS[number - 1]}", "note" if is_new else "faint"))
        is_code = kata.hints._fields[number - 1] == "outline"
        for row in inspect.cleandoc(text).split("\n") if is_code else paragraphs(text, width() - 3):
            line(Span(f"   {row}", "" if is_new else "faint"))
    if (mock := desk.mock()) and mock.hides(kata.name):
        line()
        say(f"{clock(mock)} Each hint costs {mocks.HINT_COST} points.", "strong", "")
    further = "hint" if rung < len(RUNGS) else "reveal"
    desk.suggest(f"kata check {kata.name}", f"kata {further} {kata.name}")

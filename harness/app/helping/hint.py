"""`hint`: gives one of a kata's six hints."""

import inspect
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy, charge
from harness.app.results import Step
from harness.errors import BadInput
from harness.practice.help import help_taken, hints_seen, mark_hint_seen
from harness.practice.history import sitting_start
from harness.practice.store.records import Records
from harness.problem.definition import Kata

TITLES = {
    "signals": "The signals",
    "brute_force": "The brute force",
    "insight": "The key insight",
    "invariant": "What must stay true",
    "outline": "The shape of the loop",
    "trap": "The easy way to go wrong",
}


class Hint(NamedTuple):
    number: int
    title: str
    text: str
    # Pseudocode keeps its lines.
    is_code: bool


class HintResult(NamedTuple):
    kata: str
    title: str
    # The hint that was given, of `total`. None where none was.
    number: int | None
    total: int
    # That one, after the earlier ones that were seen unless it was asked for by its number.
    hints: list[Hint]
    steps: list[Step]
    # In a mock: what each new hint costs, and the time left.
    points: int = 0
    seconds_left: float | None = None


def hint(context: Context, name: str | None, number: int | None = None) -> HintResult:
    kata, total = context.kata(name), len(TITLES)
    if not kata.hints:
        steps = [Step("learn"), Step("trace", kata.name), Step("why", kata.name)]
        return HintResult(kata.name, kata.title, None, 0, [], steps)
    if number is not None and not 1 <= number <= total:
        raise BadInput(f"The hints go from 1 to {total}.")
    seen = context.read(lambda records: hints_seen(records, kata.name)) or []
    given = number or _next_number(seen)
    charge(context, kata, "hint", str(given))
    context.write(lambda records: mark_hint_seen(records, kata.name, given))
    hints = _hints(kata, [given] if number else [given, *(at for at in seen if at < given)])
    steps = [Step("check", kata.name), Step("hint" if given < total else "reveal", kata.name)]
    policy = Policy.of(context)
    points = policy.points("hint", kata.name)
    seconds_left = policy.mock.seconds_left if policy.mock and points else None
    return HintResult(kata.name, kata.title, given, total, hints, steps, points, seconds_left)


def earlier_hints(context: Context, name: str | None) -> HintResult:
    """Returns those that were given, if this sitting has paid for a hint or has had its grade."""
    kata = context.kata(name)

    def paid_for(records: Records) -> list[int]:
        start = sitting_start(records, kata.name)
        is_free = records.now < start or help_taken(records, kata.name, start)["hint"]
        return hints_seen(records, kata.name) if is_free else []

    hints = _hints(kata, context.read(paid_for) or [])
    total = len(TITLES) if kata.hints else 0
    steps = [Step("hint", kata.name)] if len(hints) < total else []
    return HintResult(kata.name, kata.title, None, total, hints, steps)


def _hints(kata: Kata, numbers: list[int]) -> list[Hint]:
    return [
        Hint(at, TITLES[field], inspect.cleandoc(text), field == "outline")
        for at, (field, text) in enumerate(kata.hints._asdict().items() if kata.hints else (), 1)
        if at in numbers
    ]


def _next_number(seen: list[int]) -> int:
    """Goes on from the highest, then back to any that were jumped over, then stays at the last."""
    last = len(TITLES)
    order = [*range(max(seen, default=0) + 1, last + 1), *range(1, last)]
    return next((number for number in order if number not in seen), last)

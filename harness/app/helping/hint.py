"""`hint`: gives one of a kata's six hints."""

import inspect
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy, charge
from harness.app.results import Step
from harness.errors import BadInput
from harness.practice.help import hints_seen, mark_hint_seen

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
    # The hint that was given, of `total`. None for a kata that has no hints.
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
    hints = [
        Hint(at, TITLES[field], inspect.cleandoc(text), field == "outline")
        for at, (field, text) in enumerate(kata.hints._asdict().items(), 1)
        if at == given or (not number and at in seen and at < given)
    ]
    steps = [Step("check", kata.name), Step("hint" if given < total else "reveal", kata.name)]
    policy = Policy.of(context)
    points = policy.points("hint", kata.name)
    seconds_left = policy.mock.seconds_left if policy.mock and points else None
    return HintResult(kata.name, kata.title, given, total, hints, steps, points, seconds_left)


def _next_number(seen: list[int]) -> int:
    """Goes on from the highest, then back to any that were jumped over, then stays at the last."""
    last = len(TITLES)
    order = [*range(max(seen, default=0) + 1, last + 1), *range(1, last)]
    return next((number for number in order if number not in seen), last)

"""The help that a learner takes, and what it costs. Grades and mock scores both follow this."""

import math
from typing import Literal, NamedTuple

from harness.practice.store.records import Records
from harness.practice.store.rows import Grade

HelpKind = Literal["hint", "why", "reveal"]


class HelpCost(NamedTuple):
    # The best grade that the next pass can get, and the points that it loses in a mock.
    grade: Grade
    points: int


COSTS: dict[HelpKind, HelpCost] = {
    "hint": HelpCost("hard", 15),
    "why": HelpCost("hard", 15),
    "reveal": HelpCost("lapse", 100),
}


def help_taken(
    records: Records, kata: str, since: float, until: float = math.inf
) -> dict[HelpKind, int]:
    """Counts each kind. The same hint, or `why` on the same code, counts once."""
    events = [event for event in records.events(kata, *COSTS) if since <= event.time <= until]
    return {
        kind: len({event.detail or event.time for event in events if event.kind == kind})
        for kind in COSTS
    }


def hints_seen(records: Records, kata: str) -> list[int]:
    """Returns the numbers of those that were shown since the last reset."""
    return [int(number) for number in records.state(f"hints {kata}").split()]


def mark_hint_seen(records: Records, kata: str, number: int) -> None:
    numbers = sorted({*hints_seen(records, kata), number})
    records.set_state(f"hints {kata}", " ".join(map(str, numbers)))

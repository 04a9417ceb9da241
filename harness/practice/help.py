"""The help that a learner takes. Grades and mock scores both count it from here."""

import math
from typing import Literal

from harness.practice.store.records import Records

HelpKind = Literal["hint", "why", "reveal"]
# What each takes from a kata's score in a mock.
POINTS: dict[HelpKind, int] = {"hint": 15, "why": 15, "reveal": 100}


def help_taken(
    records: Records, kata: str, since: float, until: float = math.inf
) -> dict[HelpKind, int]:
    """Counts each kind. The same hint, or `why` on the same code, counts once."""
    events = [event for event in records.events(kata, *POINTS) if since <= event.time <= until]
    return {
        kind: len({event.detail or event.time for event in events if event.kind == kind})
        for kind in POINTS
    }


def hints_seen(records: Records, kata: str) -> list[int]:
    """Returns the numbers of those that were shown since the last reset."""
    return [int(number) for number in records.state(f"hints {kata}").split()]


def mark_hint_seen(records: Records, kata: str, number: int) -> None:
    numbers = sorted({*hints_seen(records, kata), number})
    records.set_state(f"hints {kata}", " ".join(map(str, numbers)))

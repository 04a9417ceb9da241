"""The days on which a plan holds a mock interview: one a week, and more near the end."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain, count, takewhile

from harness.practice.goal import Goal

MINUTES, MIN_MINUTES = 45, 20
# A mock may move this many days: to a day with time for it, or by being held early.
LEEWAY_DAYS = 2


def mock_days(goal: Goal, held: Sequence[date]) -> set[date]:
    """Leaves out those that have been held. One that was missed is not made up for."""
    gaps = chain([2, 5], count(9, 7))
    chosen: set[date] = set()
    for day in takewhile(goal.since.__le__, (goal.until - timedelta(gap) for gap in gaps)):
        near = [day + timedelta(shift) for shift in (0, -1, 1, -LEEWAY_DAYS, LEEWAY_DAYS)]
        possible = [
            other
            for other in near
            if goal.since <= other < goal.until
            and goal.minutes_on(other) >= MIN_MINUTES
            and other not in chosen
        ]
        if possible:
            chosen.add(max(possible, key=lambda other: min(MINUTES, goal.minutes_on(other))))
    return {day for day in chosen if not any(0 <= (day - at).days <= LEEWAY_DAYS for at in held)}

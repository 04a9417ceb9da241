"""The days on which a plan holds a mock interview: one a week, and more near the end."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import chain, count, takewhile

from harness.practice.goal import Goal

MINUTES, MIN_MINUTES = 45, 20
# One that was stopped sooner was a false start.
MIN_MINUTES_HELD = 3
# A mock may move this many days: to a day with time for it, or by being held early.
LEEWAY_DAYS = 2


def minutes_by_day(lengths: Sequence[tuple[float, float]]) -> Counter[date]:
    """Takes each mock's start, and its seconds."""
    minutes = Counter[date]()
    for started, seconds in lengths:
        minutes[date.fromtimestamp(started)] += round(seconds / 60)
    return minutes


def mock_days(goal: Goal, spent: Mapping[date, int]) -> set[date]:
    """Leaves out those that have been held. One that was missed is not made up for."""
    held = [day for day, minutes in spent.items() if minutes >= MIN_MINUTES_HELD]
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

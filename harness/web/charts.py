"""The geometry of the plot of `compare`, and the weeks of the two calendars."""

import math
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from harness.app.solving.compare import Measurements
from harness.app.studying.plan import Day, PlanResult
from harness.app.studying.stats import CALENDAR_WEEKS

LEFT, RIGHT, TOP, BOTTOM = 58, 460, 12, 220
MIN_SECONDS, MAX_TICKS = 1e-6, 6


class Plot(NamedTuple):
    # The points of each solution, and each tick as its place and its value.
    curves: list[list[tuple[float, float]]]
    sizes: list[tuple[float, int]]
    times: list[tuple[float, float]]


def growth_plot(everyone: Sequence[Measurements]) -> Plot:
    """Both axes are logarithmic, so that n and n² are straight lines of different slopes."""
    sizes = sorted({size for series in everyone for size in series.seconds})
    times = [max(MIN_SECONDS, time) for series in everyone for time in series.seconds.values()]
    powers = range(math.floor(math.log10(min(times))), math.ceil(math.log10(max(times))) + 1)
    x = _scale(sizes[0], sizes[-1], LEFT, RIGHT)
    y = _scale(10.0 ** powers[0], 10.0 ** powers[-1], BOTTOM, TOP)
    return Plot(
        [
            [(x(size), y(max(MIN_SECONDS, time))) for size, time in series.seconds.items()]
            for series in everyone
        ],
        [(x(size), size) for size in sizes[:: -math.ceil(len(sizes) / MAX_TICKS)]],
        [(y(10.0**power), 10.0**power) for power in powers],
    )


def _scale(low: float, high: float, start: int, end: int) -> Callable[[float], float]:
    span = math.log(high / low) or 1
    return lambda value: round(start + (end - start) * math.log(value / low) / span, 1)


def _weeks(first: date, last: date) -> list[list[date]]:
    monday = first - timedelta(first.weekday())
    return [
        [monday + timedelta(weeks=week, days=day) for day in range(7)]
        for week in range((last - monday).days // 7 + 1)
    ]


def activity_weeks(today: date) -> list[list[date]]:
    return _weeks(today - timedelta(weeks=CALENDAR_WEEKS - 1), today)


def calendar_weeks(plan: PlanResult) -> list[list[tuple[date, Day | None]]]:
    """Goes a few days past the interview, so that it can be moved to a later day too."""
    days = {day.date: day for day in plan.days}
    weeks = _weeks(plan.today, max(plan.today, plan.until) + timedelta(days=3))
    return [[(day, days.get(day)) for day in week] for week in weeks]

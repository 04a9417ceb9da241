"""`stats`."""

import math
from collections import Counter
from datetime import date, timedelta

from harness.cli.desk import Desk
from harness.cli.screens.standings import by_pattern, due_count, solved, solved_count
from harness.cli.terminal import Span, heading, line, next_step, width
from harness.practice import progress
from harness.text import plural

BAR_WIDTH = 24
CALENDAR_WEEKS = 26
# By the fewest checks in a day that earn each.
SHADES = {10: "█", 4: "▓", 1: "░"}


def stats(desk: Desk) -> None:
    everything, today = desk.standings(desk.catalogue.listings), date.today()
    heading("Progress", solved_count(everything), due_count(everything))
    line()
    for pattern, group in by_pattern(everything).items():
        filled = math.ceil(BAR_WIDTH * solved(group) / len(group))
        bar = Span("█" * filled, "good"), Span("░" * (BAR_WIDTH - filled), "faint")
        line(f"  {pattern:<21}", *bar, f"  {solved(group):>2} of {len(group)}")
    weakest = progress.weakest_patterns(everything)
    if weakest:
        line()
        line(Span("Weakest, by each kata's last review", "strong"))
    for pattern, grades in weakest:
        counts = (
            f"{grades[grade]} {grade}" for grade in ("lapse", "hard", "good") if grades[grade]
        )
        line(f"  {pattern:<21}{', '.join(counts)}")
    _calendar(desk.read(progress.checks_by_day) or Counter(), today)
    next_step("kata next", *[f'kata next --pattern "{pattern}"' for pattern, _ in weakest[:1]])


def _calendar(checks: Counter[date], today: date) -> None:
    weeks = min(CALENDAR_WEEKS, (width() - 8) // 2)
    mondays = [
        today - timedelta(days=today.weekday(), weeks=back) for back in reversed(range(weeks))
    ]
    active = sum(mondays[0] <= day <= today for day in checks)
    line()
    line(
        Span("Checks", "strong"),
        f" on {plural(active, 'day')} in {weeks} weeks   ",
        Span("░ 1-3  ▓ 4-9  █ 10+", "faint"),
    )
    months = ""
    for week, monday in enumerate(mondays):
        if monday.day <= 7:
            months = f"{months:<{2 * week}}{monday:%b}"
    line(Span(f"      {months}", "faint"))
    for weekday, name in enumerate(("Mon", "", "Wed", "", "Fri", "", "Sun")):
        days = [day for monday in mondays if (day := monday + timedelta(weekday)) <= today]
        line(Span(f"  {name:<4}", "faint"), *(_shade(checks[day]) for day in days))


def _shade(checks: int) -> Span:
    shades = (Span(f"{shade} ", "good") for least, shade in SHADES.items() if checks >= least)
    return next(shades, Span("· ", "faint"))

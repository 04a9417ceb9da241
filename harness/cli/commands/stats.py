"""`stats`."""

import math
from collections import Counter
from datetime import date, timedelta
from statistics import median

from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.screens.dates import minutes_and_seconds
from harness.cli.screens.standings import by_pattern, due_count, solved, solved_count
from harness.cli.terminal import Span, heading, line, section, width
from harness.practice import mocks, statistics
from harness.practice.mocks import Mock
from harness.practice.statistics import Mistake, Pace
from harness.practice.store.records import Records
from harness.text import plural, sanitize, wrapped

BAR_WIDTH = 24
CALENDAR_WEEKS, RECENT_MOCKS = 26, 5
# By the fewest checks in a day that earn each.
SHADES = {10: "█", 4: "▓", 1: "░"}


def stats(desk: Desk) -> None:
    everything, today = desk.standings(desk.catalogue.listings), desk.today()
    weakest = statistics.weakest_patterns(everything)
    with terminal.paged():
        heading("Progress", solved_count(everything), due_count(everything))
        line()
        for pattern, group in by_pattern(everything).items():
            filled = math.ceil(BAR_WIDTH * solved(group) / len(group))
            bar = Span("█" * filled, "good"), Span("░" * (BAR_WIDTH - filled), "faint")
            line(f"  {pattern:<21}", *bar, f"  {solved(group):>2} of {len(group)}")
        _weakest(weakest)
        _mistakes(desk.read(statistics.recurring_mistakes) or [])
        _pace(Pace.of(desk.read(Records.reviews) or [], desk.catalogue.listings))
        _mocks(desk.read(lambda records: mocks.past(records, RECENT_MOCKS)) or [])
        since = desk.store.clock() - timedelta(weeks=CALENDAR_WEEKS + 1).total_seconds()
        times = desk.read(lambda records: records.check_times(since)) or []
        _calendar(Counter(map(date.fromtimestamp, times)), today)
        desk.suggest(
            "kata next",
            *[f"kata next --pattern {pattern.replace(' ', '-')}" for pattern, _ in weakest[:1]],
        )


def _weakest(weakest: list[tuple[str, Counter[str]]]) -> None:
    if weakest:
        section("Weakest, by each kata's last review")
    for pattern, grades in weakest:
        counts = (
            f"{grades[grade]} {grade}" for grade in ("lapse", "hard", "good") if grades[grade]
        )
        line(f"  {pattern:<21}{', '.join(counts)}")


def _mistakes(mistakes: list[Mistake]) -> None:
    if mistakes:
        section("Your commonest mistakes")
    for each in mistakes:
        text = f"{each.text} ({', '.join(each.katas[: statistics.MAX_LISTED])})"
        for row in wrapped(sanitize(text), width(), f"  {each.times:>2}×  "):
            line(row)


def _pace(pace: Pace) -> None:
    if any(pace.first.values()):
        section("Your median time to a first pass")
    for level, allowed in statistics.INTERVIEW_MINUTES.items():
        if times := pace.first[level]:
            usual = median(times)
            line(
                f"  {level:<8}",
                Span(
                    f"{minutes_and_seconds(60 * usual):>6}", "good" if usual <= allowed else "note"
                ),
                f"  over {plural(len(times), 'kata')}; an interview gives about {allowed} minutes",
            )


def _mocks(past: list[Mock]) -> None:
    if past:
        section("Mock interviews")
    for mock in past:
        passed = sum(each.seconds is not None for each in mock.rounds)
        used = minutes_and_seconds((mock.ended or 0) - mock.started)
        kind = ", strict" if mock.strict else ""
        line(
            f"  {date.fromtimestamp(mock.started)}  {mock.score:>3} of 100  {passed} of "
            f"{len(mock.rounds)} passed in {used}{kind}"
        )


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

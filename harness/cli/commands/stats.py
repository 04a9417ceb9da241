"""`stats`."""

import math
from collections import Counter
from datetime import date, timedelta

import typer

from harness.app.studying import stats as statistics
from harness.app.studying.readiness import Readiness, readiness_of
from harness.app.studying.stats import CALENDAR_WEEKS, StatsResult
from harness.app.words import DRILL_SKILLS, GRADES
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson
from harness.cli.terminal import Span, heading, labelled, line, say, section, width
from harness.text import minutes_and_seconds, plural

BAR_WIDTH, MAX_KATAS_NAMED = 24, 3
# By the fewest checks in a day that earn each.
SHADES = {10: "█", 4: "▓", 1: "░"}


def stats(context: typer.Context, as_json: AsJson = False) -> None:
    """Show how ready you are, your weak spots, mistakes, pace and past mocks."""
    result = statistics.stats(context.obj)
    if as_json:
        return terminal.as_json(result)
    with terminal.paged():
        due = f"{plural(result.due, 'review')} due"
        heading("Progress", f"{result.solved} of {result.total} solved", due)
        _readiness(result.readiness)
        _skills(result.readiness)
        section("Solved, of the whole catalogue")
        for pattern, solved, total in result.patterns:
            line(f"  {pattern:<21}", *_bar(solved / total), f"  {solved:>2} of {total}")
        _weak_spots(result)
        _times(result)
        _calendar(result.checks, result.today)
        suggest(context.obj, result.steps)


def _bar(share: float) -> tuple[Span, Span]:
    filled = math.ceil(BAR_WIDTH * share)
    return Span("█" * filled, "good"), Span("░" * (BAR_WIDTH - filled), "faint")


def _readiness(ready: Readiness) -> None:
    section("Am I ready?")
    say(ready.answer)
    if ready.share is None:
        return
    line()
    for row in ready.patterns:
        line(f"  {row.pattern:<21}", *_bar(row.share or 0), f"  {readiness_of(row)}")
    for advice in ready.advice:
        line()
        say(f"{advice.pattern.capitalize()}: {advice.text}", "note")


def _skills(ready: Readiness) -> None:
    if ready.skills:
        section("Interview skills, by your latest drills")
    for kind, drills, score in ready.skills:
        done = f"  {score:>3} of 100, {plural(drills, 'drill')}"
        line(f"  {DRILL_SKILLS[kind]:<21}", *_bar(score / 100), done)


def _weak_spots(result: StatsResult) -> None:
    if result.weakest:
        section("Weakest, by each kata's last review")
    for pattern, grades in result.weakest.items():
        counts = (f"{grades[grade]} {GRADES[grade]}" for grade in reversed(GRADES) if grades[grade])
        line(f"  {pattern:<21}{', '.join(counts)}")
    if result.mistakes:
        section("Your commonest mistakes")
    for text, katas, times in result.mistakes:
        labelled(f"  {times:>2}×  ", f"{text} ({', '.join(katas[:MAX_KATAS_NAMED])})")


def _times(result: StatsResult) -> None:
    if result.pace:
        section("Your median time to a first pass")
    for difficulty, minutes, katas, allowed in result.pace:
        time = Span(
            f"{minutes_and_seconds(60 * minutes):>6}", "good" if minutes <= allowed else "note"
        )
        aside = f"  over {plural(katas, 'kata')}; an interview gives about {allowed} minutes"
        line(f"  {difficulty:<8}", time, aside)
    if result.mocks:
        section("Mock interviews")
    for mock in result.mocks:
        used = minutes_and_seconds(mock.seconds) + (", strict" if mock.strict else "")
        line(
            f"  {mock.date}  {mock.score:>3} of 100  {mock.passed} of {mock.total} passed in {used}"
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
    shades = (Span(f"{shade} ", "good") for count, shade in SHADES.items() if checks >= count)
    return next(shades, Span("· ", "faint"))

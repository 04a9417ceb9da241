"""`list` and `stats`."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from harness.catalogue import catalogue
from harness.catalogue.study_lists import read_lists
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.terminal import Span, clipped, heading, line, next_step, say, width
from harness.errors import BadInput
from harness.practice import mocks, progress
from harness.practice.progress import Standing
from harness.problem.definition import DIFFICULTIES, PATTERNS
from harness.text import plural

LISTS = read_lists()
BAR_WIDTH = 24
CALENDAR_WEEKS = 26
_MARKS = {"new": Span("○", "faint"), "started": Span("◐", "note"), "solved": Span("●", "good")}


def _known(kind: str, value: str | None, choices: Sequence[str]) -> str | None:
    if value is None:
        return None
    by_letters = {choice.replace(" ", ""): choice for choice in choices}
    if found := by_letters.get("".join(filter(str.isalnum, value.lower()))):
        return found
    raise BadInput(f"There is no {kind} {value!r}. Choose from: {', '.join(choices)}.")


class Filters(NamedTuple):
    list_name: str | None = None
    pattern: str | None = None
    difficulty: str | None = None

    def apply(self, everything: Sequence[Standing], *, allow_none: bool = False) -> list[Standing]:
        list_name = _known("list", self.list_name, list(LISTS))
        pattern = _known("pattern", self.pattern, PATTERNS)
        difficulty = _known("difficulty", self.difficulty, DIFFICULTIES)
        chosen = [
            each
            for each in everything
            if (not list_name or each.kata.name in LISTS[list_name])
            and pattern in (None, each.kata.pattern)
            and difficulty in (None, each.kata.difficulty)
        ]
        if not chosen and not allow_none:
            raise BadInput("No kata fits all of these filters. Leave one out.")
        return chosen


def standings(desk: Desk) -> list[Standing]:
    katas = catalogue.in_learning_order()
    known = desk.read(lambda records: progress.standings(records, desk.workspace, katas))
    return known or progress.standings(None, desk.workspace, katas)


def _by_pattern(everything: Sequence[Standing]) -> dict[str, list[Standing]]:
    return {key: list(group) for key, group in groupby(everything, lambda each: each.kata.pattern)}


def _solved(group: Sequence[Standing]) -> int:
    return sum(each.status == "solved" for each in group)


def _plain(standing: Standing) -> dict[str, object]:
    kata = standing.kata
    return {
        "kata": kata.name,
        "number": kata.number,
        "title": kata.title,
        "difficulty": kata.difficulty,
        "pattern": kata.pattern,
        "lists": [name for name, katas in LISTS.items() if kata.name in katas],
        "status": standing.status,
        "due": standing.due and standing.due.isoformat(),
    }


def list_katas(desk: Desk, filters: Filters, *, as_json: bool) -> None:
    chosen = filters.apply(standings(desk), allow_none=True)
    if as_json:
        terminal.exact(json.dumps([_plain(each) for each in chosen]).encode() + b"\n")
        return
    heading("Katas", f"{_solved(chosen)} of {len(chosen)} solved")
    mock = desk.read(mocks.current)
    shown = [each for each in chosen if not (mock and mock.hides(each.kata.name))]
    for pattern, group in _by_pattern(shown).items():
        line()
        line(Span(pattern.capitalize(), "strong"))
        for each in group:
            _show_standing(each)
    if len(shown) < len(chosen):
        line()
        say("The katas of your mock interview are left out until it ends.", "faint", "")
    next_step("kata next", "kata start NAME_OR_NUMBER")


def _show_standing(each: Standing) -> None:
    kata, room = each.kata, min(width() - 36, 58)
    line(
        " ",
        _MARKS[each.status],
        f" {kata.number:>4}  {clipped(kata.name, room):<{room}} {kata.difficulty:<7}",
        Span(
            f"{'due' if each.is_due(date.today()) else each.status:<8}{each.due or ''}",
            "note" if each.is_due(date.today()) else "faint",
        ),
    )


def stats(desk: Desk) -> None:
    everything, today = standings(desk), date.today()
    due = sum(each.is_due(today) for each in everything)
    heading(
        "Progress",
        f"{_solved(everything)} of {len(everything)} solved",
        f"{plural(due, 'review')} due",
    )
    line()
    for pattern, group in _by_pattern(everything).items():
        filled = -(-BAR_WIDTH * _solved(group) // len(group))
        bar = Span("█" * filled, "good"), Span("░" * (BAR_WIDTH - filled), "faint")
        line(f"  {pattern:<21}", *bar, f"  {_solved(group):>2} of {len(group)}")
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
        cells = [
            Span("░▓█"[(checks[day] > 3) + (checks[day] > 9)] + " ", "good")
            if checks[day]
            else Span("· ", "faint")
            for day in days
        ]
        line(Span(f"  {name:<4}", "faint"), *cells)

"""Lays out the days up to an interview. Only the goal is stored, so a missed day is no failure."""

import json
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from itertools import groupby
from typing import NamedTuple

from harness.catalogue.index import Listing
from harness.practice import schedule
from harness.practice.progress import Progress
from harness.practice.statistics import Pace
from harness.practice.store.records import Records
from harness.practice.store.rows import Review

# A kata whose next review would come too late gets one in the last days: this many, or half of
# a short plan, or as many as those reviews need.
LAST_DAYS = 7


class Goal(NamedTuple):
    until: date
    minutes: int
    list_name: str
    since: date
    # How many of the list it first promised to have solved by then.
    promised: int = 0
    days_off: tuple[date, ...] = ()

    @classmethod
    def stored(cls, records: Records) -> "Goal | None":
        if not (text := records.state("plan")):
            return None
        until, minutes, list_name, since, promised = json.loads(text)
        until, since = map(date.fromisoformat, (until, since))
        days_off = tuple(map(date.fromisoformat, records.state("days off").split()))
        return cls(until, minutes, list_name, since, promised, days_off)

    def store(self, records: Records) -> None:
        *goal, days_off = self
        records.set_state("plan", json.dumps(goal, default=str))
        records.set_state("days off", " ".join(map(str, days_off)))


class Day(NamedTuple):
    date: date
    new: list[str]
    reviews: list[str]
    minutes: int


class Plan(NamedTuple):
    goal: Goal
    days: list[Day]
    # Of the goal's list.
    size: int
    solved: int
    left_out: list[Listing]
    reviews_left_out: int

    @property
    def fits(self) -> bool:
        return not self.left_out

    @property
    def reached(self) -> int:
        return self.size - len(self.left_out)


class _Visit(NamedTuple):
    """A review that waits for its day. `gaps` are the days between those after it."""

    day: date
    is_early: bool
    kata: Listing
    gaps: tuple[int, ...]


class Planner:
    def __init__(
        self,
        goal: Goal,
        today: date,
        everything: Sequence[Progress],
        lists: Mapping[str, list[str]],
        reviews: Sequence[Review],
    ) -> None:
        self._goal, self._today, self._lists = goal, today, lists
        # The day of the interview is left free.
        last = max(today, goal.until - timedelta(days=1)) if today <= goal.until else goal.until
        self._days = [today + timedelta(days=ahead) for ahead in range((last - today).days + 1)]
        wanted = set(lists.get(goal.list_name, ()))
        self._listed = [progress for progress in everything if progress.kata.name in wanted]
        self._minutes = cache(Pace.of(reviews, [progress.kata for progress in everything]).minutes)
        self._new_gaps = tuple(schedule.forecast(None, today, goal.until))
        known = [progress for progress in everything if progress.due]
        self._last_days = self._start_of_last_days(known)
        self._waiting = [visit for progress in known if (visit := self._next_visit(progress))]
        counts = Counter(review.kata for review in reviews)
        self._spent = sum(
            self._minutes(progress.kata.difficulty, is_review=counts[progress.kata.name] > 1)
            for progress in known
            if progress.review and date.fromtimestamp(progress.review.time) == today
        )

    def _start_of_last_days(self, known: Sequence[Progress]) -> date:
        goal = self._goal
        load = sum(self._minutes(progress.kata.difficulty, is_review=True) for progress in known)
        span = (goal.until - goal.since).days
        length = max(
            min(LAST_DAYS, math.ceil(span / 2)), min(span, math.ceil(load / goal.minutes) + 1)
        )
        start = goal.until - timedelta(days=length)
        # Reviews that a day off pushes out need a day in its place.
        for day in sorted(goal.days_off, reverse=True):
            if start <= day < goal.until:
                start -= timedelta(days=1)
        return start

    def _next_visit(self, progress: Progress) -> _Visit | None:
        assert progress.due
        day = max(progress.due, self._today)
        gaps = tuple(schedule.forecast(progress.review, day, self._goal.until))
        last = date.fromtimestamp(progress.review.time) if progress.review else self._today
        return self._visit(progress.kata, last, day, gaps, progress.put_off_to)

    def _visit(
        self, kata: Listing, last: date, due: date, gaps: tuple[int, ...], earliest: date = date.min
    ) -> _Visit | None:
        if self._days and due <= self._days[-1]:
            return _Visit(due, False, kata, gaps)
        return (
            _Visit(max(self._last_days, earliest), True, kata, ())
            if last < self._last_days
            else None
        )

    def plan(self) -> Plan:
        ranked = _by_coverage(self._listed, self._lists)

        def overflows(count: int) -> bool:
            _, unplaced, unreviewed = self._lay_out(ranked[:count])
            return bool(unplaced) or unreviewed > least_unreviewed

        least_unreviewed = self._lay_out([])[2]
        count = len(ranked)
        if overflows(count):
            count = max(0, bisect_left(range(count), True, key=overflows) - 1)
        days, _, unreviewed = self._lay_out(ranked[:count])
        solved = sum(progress.status == "solved" for progress in self._listed)
        return Plan(
            self._goal,
            days,
            len(self._listed),
            solved,
            [progress.kata for progress in ranked[count:]],
            unreviewed,
        )

    def _lay_out(self, chosen: Sequence[Progress]) -> tuple[list[Day], int, int]:
        """The days, and how many new katas and reviews found no room in them."""
        names = {progress.kata.name for progress in chosen}
        new = [progress for progress in self._listed if progress.kata.name in names]
        new.sort(key=lambda progress: not progress.unfinished)
        waiting, days = list(self._waiting), []
        for day in self._days:
            days.append(self._fill(day, new, waiting))
        # One that falls due in the very last days has been seen lately enough.
        return (
            days,
            len(new),
            sum(visit.is_early or visit.day < self._last_days for visit in waiting),
        )

    def _fill(self, day: date, new: list[Progress], waiting: list[_Visit]) -> Day:
        """Takes what it places out of `new` and `waiting`."""
        if day in self._goal.days_off:
            return Day(day, [], [], 0)
        spent = self._spent if day == self._today else 0
        used, reviews, started = 0, [], []

        def fit_in(kata: Listing, gaps: tuple[int, ...], *, is_review: bool) -> bool:
            nonlocal used
            minutes = self._minutes(kata.difficulty, is_review=is_review)
            # One that is longer than a day's time gets a day to itself.
            if (spent or used) and spent + used + minutes > self._goal.minutes:
                return False
            used += minutes
            if gaps and (visit := self._visit(kata, day, day + timedelta(days=gaps[0]), gaps[1:])):
                waiting.append(visit)
            return True

        for visit in sorted(
            (visit for visit in waiting if visit.day <= day),
            key=lambda visit: (visit.is_early, visit.day),
        ):
            if fit_in(visit.kata, visit.gaps, is_review=True):
                waiting.remove(visit)
                reviews.append(visit.kata.name)
        for progress in [progress for progress in new if progress.put_off_to <= day]:
            if not fit_in(progress.kata, self._new_gaps, is_review=False):
                break
            new.remove(progress)
            started.append(progress.kata.name)
        return Day(day, started, reviews, used)


def _by_coverage(listed: Sequence[Progress], lists: Mapping[str, list[str]]) -> list[Progress]:
    """Those not yet met, so ordered that any first few cover the patterns as well as they can.

    Each pattern gets one before any gets two, and then a larger pattern gets more. Within a
    pattern the hard ones come last, and those that more lists hold come first.
    """
    list_counts = Counter(name for names in lists.values() for name in names)
    ranks: dict[str, float] = {}
    for _, group in groupby(listed, lambda progress: progress.kata.pattern):
        ladder = sorted(
            group,
            key=lambda progress: (
                not progress.due,
                not progress.unfinished,
                progress.kata.difficulty == "hard",
                -list_counts[progress.kata.name],
            ),
        )
        ranks |= {
            progress.kata.name: position / math.sqrt(len(ladder))
            for position, progress in enumerate(ladder)
        }
    fresh = [progress for progress in listed if not progress.due and progress.status != "solved"]
    return sorted(fresh, key=lambda progress: (not progress.unfinished, ranks[progress.kata.name]))

"""Lays out the days up to an interview, afresh each day, from the goal and the history."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import IntEnum
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from harness.catalogue.index import Listing
from harness.catalogue.study_lists import StudyList
from harness.practice import mock_days, old_work, priorities, schedule
from harness.practice.goal import MAX_MINUTES, Goal
from harness.practice.progress import Progress
from harness.practice.statistics import DRILL_MINUTES, Pace
from harness.practice.store.rows import DrillRow, Review

# A kata whose next review would come too late gets one in the last days: this many, or half of
# a short plan, or as many as those reviews need.
LAST_DAYS = 7
# Where time is short, new katas get this share of what mocks leave, which is over half of all.
NEW_SHARE = 0.68
# Then a new kata may be passed by this many shorter ones, so that the end of a day is not wasted.
LOOKAHEAD = 3
MINUTES_STEP = 5
RECALL_MINUTES = DRILL_MINUTES["recall"]


class Day(NamedTuple):
    date: date
    new: list[str]
    reviews: list[str]
    minutes: int
    mock: bool = False
    # Those of the reviews for which a recall drill is enough.
    recalls: Sequence[str] = ()

    @property
    def full_reviews(self) -> list[str]:
        return [name for name in self.reviews if name not in self.recalls]


class Plan(NamedTuple):
    days: list[Day]
    # Of the goal's lists.
    size: int
    solved: int
    # New katas with no room, the most important first, and those of a difficulty to skip.
    left_out: list[Listing]
    skipped: list[Listing]
    reviews_left_out: int

    @property
    def fits(self) -> bool:
        return not self.left_out

    @property
    def reached(self) -> int:
        return self.size - len(self.left_out) - len(self.skipped)


class History(NamedTuple):
    everything: Sequence[Progress]
    reviews: Sequence[Review]
    # The minutes of mock interviews, by day.
    mocks: Mapping[date, int]
    drills: Sequence[DrillRow] = ()


class _Need(IntEnum):
    """Why a review is wanted, the most pressing first."""

    WENT_BADLY, OLD_WORK, DUE, LAST_LOOK = range(4)


class _Visit(NamedTuple):
    """A review that waits for its day. `gaps` are the days between those after it."""

    need: _Need
    day: date
    kata: Listing
    gaps: tuple[int, ...] = ()
    can_be_a_recall: bool = True


class Planner:
    def __init__(
        self, goal: Goal, today: date, history: History, lists: Mapping[str, StudyList]
    ) -> None:
        self.goal, self.today, everything = goal, today, history.everything
        # The day of the interview is left free.
        last = max(today, goal.until - timedelta(days=1)) if today <= goal.until else goal.until
        self.days = [today + timedelta(days=ahead) for ahead in range((last - today).days + 1)]
        self.mock_days = mock_days.mock_days(goal, history.mocks)
        katas = [progress.kata for progress in everything]
        self.minutes = cache(Pace.of(history.reviews, katas).minutes)
        self.new_gaps = cache(partial(self._gaps, None, today))
        self.waiting = cache(self._waiting)

        chosen = [lists[name] for name in goal.lists if name in lists]
        wanted = {name for study_list in chosen for name in study_list.katas}
        self._listed = [progress for progress in everything if progress.kata.name in wanted]
        self._is_ranked = any(study_list.is_ranked for study_list in chosen)
        values = priorities.importance(lists, goal.lists)
        new = [progress for progress in self._listed if progress.is_new]
        self._skipped = [progress.kata for progress in new if progress.kata.difficulty in goal.skip]
        new = [progress for progress in new if progress.kata.difficulty not in goal.skip]
        self._ranked = priorities.by_priority(
            new, everything, values, history.drills, is_ranked=self._is_ranked
        )

        known = [progress for progress in everything if progress.due]
        self._last_days = self._start_of_last_days(known)
        old = old_work.to_review(self._listed, old_work.recalls(history.reviews, katas), values)
        self._known, self._old = known, old
        self.spent_today, self.new_so_far, self.all_so_far = self._time_spent(history, katas)

    def _waiting(self, with_recalls: bool) -> list[_Visit]:
        visits = [self._next_visit(progress, with_recalls) for progress in self._known]
        return [*filter(None, visits), *map(self._sample, self._old)]

    def _gaps(self, progress: Progress | None, day: date, with_recalls: bool) -> tuple[int, ...]:
        """With no progress, they are those of a kata that is new on that day."""
        full = math.inf if not with_recalls else 0 if progress and _went_well(progress) else 1
        last = progress.review if progress else None
        return tuple(schedule.forecast(last, day, self.goal.until, full))

    def review_minutes(self, difficulty: str, *, is_old: bool) -> int:
        """Work from long ago takes longer to come back than that of last week."""
        again, first = (self.minutes(difficulty, is_review=flag) for flag in (True, False))
        return (again + first) // 2 if is_old else again

    def _time_spent(self, history: History, katas: Sequence[Listing]) -> tuple[int, int, int]:
        """Returns the minutes of today, and since the plan was set, of new katas and of all."""
        levels = {kata.name: kata.difficulty for kata in katas}
        today = history.mocks.get(self.today, 0)
        new = both = 0
        last: dict[str, Review] = {}
        for review in history.reviews:
            before, last[review.kata] = last.get(review.kata), review
            day, level = date.fromtimestamp(review.time), levels.get(review.kata)
            if not level or day < self.goal.since or review.reason == schedule.ELSEWHERE:
                continue
            if review.reason == schedule.RECALL:
                minutes = RECALL_MINUTES
            elif before:
                minutes = self.review_minutes(level, is_old=before.reason == schedule.ELSEWHERE)
            else:
                minutes = self.minutes(level, is_review=False)
                new += minutes
            both += minutes
            today += minutes if day == self.today else 0
        return today, new, both

    def _start_of_last_days(self, known: Sequence[Progress]) -> date:
        goal = self.goal
        load = sum(
            RECALL_MINUTES
            if _went_well(progress)
            else self.minutes(progress.kata.difficulty, is_review=True)
            for progress in known
        )
        earliest = goal.until - timedelta(days=math.ceil(load / goal.minutes) + 1)
        load += mock_days.MINUTES * sum(day >= earliest for day in mock_days.mock_days(goal, {}))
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

    def _next_visit(self, progress: Progress, with_recalls: bool) -> _Visit | None:
        assert progress.due
        day = max(progress.due, self.today)
        gaps = self._gaps(progress, day, with_recalls)
        last = date.fromtimestamp(progress.review.time) if progress.review else self.today
        visit = self.visit(progress.kata, last, progress.due, gaps, progress.put_off_to)
        if not visit or (_went_well(progress) and not progress.begun_anew):
            return visit
        need = _Need.WENT_BADLY if visit.need == _Need.DUE else visit.need
        return visit._replace(need=need, can_be_a_recall=False)

    def _sample(self, progress: Progress) -> _Visit:
        """The plan's first day is for starting on something new, if there is time for that."""
        can_wait = self.goal.takes_new(self.goal.since) and not progress.unfinished
        first = self.goal.since + timedelta(days=1) if can_wait else self.today
        day = max(first, progress.put_off_to)
        return _Visit(_Need.OLD_WORK, day, progress.kata, can_be_a_recall=False)

    def visit(
        self, kata: Listing, last: date, due: date, gaps: tuple[int, ...], earliest: date = date.min
    ) -> _Visit | None:
        if self.days and due <= self.days[-1]:
            return _Visit(_Need.DUE, due, kata, gaps)
        if last < self._last_days:
            return _Visit(_Need.LAST_LOOK, max(self._last_days, earliest), kata)
        return None

    def plan(self) -> Plan:
        """Reviews are full ones where all fits, and else recalls. If that is not enough either,
        they share the time with new katas.
        """

        def overflows(count: int) -> bool:
            return bool(self._lay_out(count, NEW_SHARE, self.goal).new)

        count = len(self._ranked)
        needs_recalls = self._is_plainly_short_of_time()
        layout = self._lay_out(count, 0, self.goal, with_recalls=needs_recalls)
        if not needs_recalls and (layout.new or self._unreviewed(layout)):
            layout = self._lay_out(count, 0, self.goal)
        if layout.new:
            if overflows(count):
                count = max(0, bisect_left(range(count), True, key=overflows) - 1)
            layout = self._lay_out(count, NEW_SHARE, self.goal)
        return Plan(
            layout.days,
            len(self._listed),
            sum(progress.status == "solved" for progress in self._listed),
            [progress.kata for progress in self._ranked[count:]],
            self._skipped,
            self._unreviewed(layout),
        )

    def _is_plainly_short_of_time(self) -> bool:
        """Whether even one full review of each kata is too much. It saves laying that out."""
        katas = [progress.kata for progress in (*self._ranked, *self._known)]
        needed = sum(self.minutes(kata.difficulty, is_review=True) for kata in katas)
        needed += sum(self.minutes(new.kata.difficulty, is_review=False) for new in self._ranked)
        return needed > sum(map(self.goal.minutes_on, self.days))

    def _unreviewed(self, layout: "_Layout") -> int:
        """One that falls due in the very last days has been seen lately enough."""
        return sum(
            visit.need != _Need.DUE or visit.day < self._last_days for visit in layout.waiting
        )

    def minutes_to_fit(self) -> int | None:
        """Returns the minutes a day that would leave out no new kata, if any would."""

        def fits(minutes: int) -> bool:
            goal = self.goal._replace(minutes=minutes)
            return not self._lay_out(len(self._ranked), NEW_SHARE, goal).new

        first = self.goal.minutes // MINUTES_STEP * MINUTES_STEP + MINUTES_STEP
        choices = range(first, MAX_MINUTES + 1, MINUTES_STEP)
        found = bisect_left(choices, True, key=fits)
        return choices[found] if found < len(choices) else None

    def _lay_out(
        self, count: int, new_share: float, goal: Goal, *, with_recalls: bool = True
    ) -> "_Layout":
        """A ranked list is done from its top, and any other up the ladders."""
        new = self._ranked[:count]
        if not self._is_ranked:
            chosen = {progress.kata.name for progress in new}
            new = [progress for progress in self._listed if progress.kata.name in chosen]
        new = sorted(new, key=lambda progress: not progress.unfinished)
        layout = _Layout(self, new, new_share, with_recalls=with_recalls)
        for day in self.days:
            layout.fill(day, goal.minutes_on(day))
        return layout


def _went_well(progress: Progress) -> bool:
    review = progress.review
    return progress.can_be_recalled and review is not None and review.grade == "good"


class _Layout:
    """Fills one day after another. What is left in `new` and `waiting` has found no room."""

    def __init__(
        self, planner: Planner, new: list[Progress], new_share: float, *, with_recalls: bool
    ) -> None:
        self._planner, self._new_share, self._with_recalls = planner, new_share, with_recalls
        self.new, self.waiting = new, list(planner.waiting(with_recalls))
        self._new_gaps = planner.new_gaps(with_recalls)
        self.days: list[Day] = []
        self._new_minutes, self._all_minutes = planner.new_so_far, planner.all_so_far

    def fill(self, day: date, minutes: int) -> None:
        planner = self._planner
        spent = planner.spent_today if day == planner.today else 0
        has_mock = day in planner.mock_days
        used = min(mock_days.MINUTES, minutes) if has_mock else 0
        reviews = sorted(visit for visit in self.waiting if visit.day <= day)
        started, reviewed = [], list[_Visit]()
        while minutes:
            # One that is longer than a day's time gets a day to itself.
            room = minutes - spent - used if spent or used else math.inf
            visit = next((visit for visit in reviews if self._length(visit) <= room), None)
            new = self._next_new(day, room) if planner.goal.takes_new(day) else None
            if new and (not visit or self._goes_first(new, reviews, room, minutes)):
                length = planner.minutes(new.kata.difficulty, is_review=False)
                self._new_minutes += length
                self.new.remove(new)
                self._follow_up(new.kata, day, self._new_gaps)
                started.append(new.kata.name)
            elif visit:
                length = self._length(visit)
                reviews.remove(visit)
                self.waiting.remove(visit)
                self._follow_up(visit.kata, day, visit.gaps)
                reviewed.append(visit)
            else:
                break
            used += length
            self._all_minutes += length
        names = [visit.kata.name for visit in reviewed]
        recalls = [visit.kata.name for visit in reviewed if self._is_a_recall(visit)]
        self.days.append(Day(day, started, names, used, has_mock, recalls))

    def _goes_first(self, new: Progress, reviews: list[_Visit], room: float, minutes: int) -> bool:
        """It does while new katas are behind their share, or where a few recalls would crowd it
        out of a day that holds only one kata.
        """
        if self._new_minutes < self._new_share * (self._all_minutes + 1):
            return True
        length = self._planner.minutes(new.kata.difficulty, is_review=False)
        are_recalls = bool(self._new_share) and all(map(self._is_a_recall, reviews))
        is_short = minutes < length + self._planner.minutes("easy", is_review=False)
        return (
            are_recalls and is_short and room - length < RECALL_MINUTES * len(reviews) < length / 2
        )

    def _is_a_recall(self, visit: _Visit) -> bool:
        return self._with_recalls and visit.can_be_a_recall

    def _length(self, visit: _Visit) -> int:
        if self._is_a_recall(visit):
            return RECALL_MINUTES
        is_old = visit.need == _Need.OLD_WORK
        return self._planner.review_minutes(visit.kata.difficulty, is_old=is_old)

    def _next_new(self, day: date, room: float) -> Progress | None:
        offered = (progress for progress in self.new if progress.put_off_to <= day)
        for progress in islice(offered, LOOKAHEAD + 1 if self._new_share else 1):
            if self._planner.minutes(progress.kata.difficulty, is_review=False) <= room:
                return progress
        return None

    def _follow_up(self, kata: Listing, day: date, gaps: tuple[int, ...]) -> None:
        if gaps and (visit := self._planner.visit(kata, day, day + timedelta(gaps[0]), gaps[1:])):
            self.waiting.append(visit)

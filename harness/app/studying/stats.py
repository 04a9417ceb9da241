"""`stats`: progress, weak patterns, recurring mistakes, pace and past mocks."""

from collections import Counter
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.studying.history import mistake_describer
from harness.app.studying.readiness import Readiness, readiness
from harness.practice import mocks, statistics
from harness.practice.mocks import Mock
from harness.practice.statistics import INTERVIEW_MINUTES, Mistake, Pace
from harness.practice.store.records import Records

CALENDAR_WEEKS, RECENT_MOCKS = 26, 5


class PatternProgress(NamedTuple):
    pattern: str
    solved: int
    total: int


class FirstPassTime(NamedTuple):
    difficulty: str
    median_minutes: float
    katas: int
    interview_minutes: int


class PastMock(NamedTuple):
    date: date
    strict: bool
    score: int
    passed: int
    total: int
    seconds: float


class StatsResult(NamedTuple):
    today: date
    solved: int
    total: int
    due: int
    patterns: list[PatternProgress]
    # For each of those patterns, the count of each grade among its katas' last reviews.
    weakest: dict[str, Counter[str]]
    mistakes: list[Mistake]
    pace: list[FirstPassTime]
    mocks: list[PastMock]
    # How many there were on each day of the last weeks.
    checks: Counter[date]
    readiness: Readiness
    steps: list[Step]


def stats(context: Context) -> StatsResult:
    listings, today = context.catalogue.listings, context.today()
    everything, describe = context.progress(listings), mistake_describer(context)
    totals = Counter(kata.pattern for kata in listings)
    solved = Counter(
        progress.kata.pattern for progress in everything if progress.status == "solved"
    )
    weakest = dict(statistics.weakest_patterns(everything))
    reviews = context.read(Records.reviews) or []
    first_passes, ready = Pace.of(reviews, listings).first, readiness(context, everything, reviews)
    since = context.clock() - timedelta(weeks=CALENDAR_WEEKS + 1).total_seconds()
    return StatsResult(
        today,
        solved.total(),
        len(everything),
        sum(progress.is_due(today) for progress in everything),
        [PatternProgress(pattern, solved[pattern], total) for pattern, total in totals.items()],
        weakest,
        context.read(lambda records: statistics.recurring_mistakes(records, describe)) or [],
        [
            FirstPassTime(difficulty, median(times), len(times), allowed)
            for difficulty, allowed in INTERVIEW_MINUTES.items()
            if (times := first_passes[difficulty])
        ],
        list(map(_past, context.read(lambda records: mocks.past(records, RECENT_MOCKS)) or [])),
        Counter(
            map(date.fromtimestamp, context.read(lambda records: records.check_times(since)) or [])
        ),
        ready,
        [Step("next"), *ready.steps],
    )


def _past(mock: Mock) -> PastMock:
    passed = sum(round_.seconds is not None for round_ in mock.rounds)
    day, seconds = date.fromtimestamp(mock.started), (mock.ended or 0) - mock.started
    return PastMock(day, mock.strict, mock.score, passed, len(mock.rounds), seconds)

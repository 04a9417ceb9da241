"""Mock interviews. The clock is stored, so it needs no open terminal."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.practice import history, schedule
from harness.practice.progress import Standing
from harness.practice.store.records import SMALL_SLIP, Records
from harness.practice.store.rows import Attempt, MockRow, Review

FULL_SCORE, MIN_FOR_A_PASS = 100, 10
HINT_COST, FAILURE_COST, COACHING_COST = 15, 5, 5
RECENT_SECONDS = 24 * 3600


class Round(NamedTuple):
    """One kata of a mock. `seconds` runs from the start of the mock to its first pass."""

    kata: str
    seconds: float | None
    checks: int
    hints: int
    reveals: int
    # The different files that failed, and the different mistakes that were named.
    failures: int = 0
    coached: int = 0
    # Its one full check has been used, in a strict mock.
    submitted: bool = False

    @property
    def score(self) -> int:
        if self.seconds is None or self.reveals:
            return 0
        lost = HINT_COST * self.hints + FAILURE_COST * self.failures + COACHING_COST * self.coached
        return max(MIN_FOR_A_PASS, FULL_SCORE - lost)


class Mock(NamedTuple):
    started: float
    deadline: float
    rounds: list[Round]
    now: float
    ended: float | None = None
    strict: bool = False

    @property
    def waiting(self) -> list[str]:
        return [each.kata for each in self.rounds if each.seconds is None and not each.submitted]

    @property
    def score(self) -> int:
        return sum(each.score for each in self.rounds) // max(1, len(self.rounds))

    @property
    def is_over(self) -> bool:
        """Its time is up, or it began on a clock that was ahead."""
        return not self.started - SMALL_SLIP <= self.now < self.deadline

    def hides(self, kata: str) -> bool:
        return self.ended is None and not self.is_over and kata in self.waiting


def draw(pool: Sequence[Standing], now: float, dice: random.Random) -> list[str]:
    """At random, but sparing work in hand and what is fresh in mind while there is a choice."""
    shuffled = dice.sample(list(pool), len(pool))
    shuffled.sort(key=lambda each: each.unfinished or now - each.touched < RECENT_SECONDS)
    return [each.kata.name for each in shuffled]


def begin(records: Records, katas: Sequence[str], minutes: float, *, strict: bool) -> None:
    records.add(
        MockRow(" ".join(katas), records.now, records.now + 60 * minutes, strict=int(strict))
    )
    records.set_place("kata", katas[0])


def current(records: Records, catalogue: Catalogue) -> Mock | None:
    """The mock that has not had its debrief, less any kata that no longer exists."""
    row = records.open_mock()
    return row and _mock(records, row, filter(catalogue.exists, row.katas.split()))


def past(records: Records, most: int) -> list[Mock]:
    return [_mock(records, row, row.katas.split()) for row in records.ended_mocks(most)]


def _mock(records: Records, row: MockRow, katas: Iterable[str]) -> Mock:
    rounds = [_round(records, row, kata) for kata in katas]
    return Mock(row.started, row.deadline, rounds, records.now, row.ended, bool(row.strict))


def _round(records: Records, row: MockRow, kata: str) -> Round:
    started, until = row.started, row.ended or row.deadline
    checks = [
        each
        for each in records.attempts(kata, started, until)
        if each.verdict not in (None, "not_started")
    ]
    last = next(
        (each for each in checks if each.passed or (row.strict and is_submission(each))), None
    )
    until = last.time if last else until
    checks = [each for each in checks if each.time <= until]
    return Round(
        kata,
        until - started if last and last.passed else None,
        len(checks),
        history.count_events(records, kata, "hint", started, until),
        history.count_events(records, kata, "reveal", started, until),
        records.failed_versions(kata, started, until, ("check", "watch", "submit")),
        len({each.mistake for each in checks if each.mistake}),
        submitted=bool(row.strict and last),
    )


def is_submission(attempt: Attempt) -> bool:
    """A file that does not even load does not use up the one full check."""
    return attempt.manner == "submit" and attempt.verdict not in ("load_error", "not_started")


def settle(records: Records, catalogue: Catalogue, *, stop: bool = False) -> Mock | None:
    """The current mock, ended if all are done, the time is up, or the learner stops it."""
    mock = current(records, catalogue)
    if not mock or not (stop or not mock.waiting or mock.is_over):
        return mock
    ended = max(mock.started, min(mock.now, mock.deadline))
    records.end_mock(ended)
    # A pass has had its review already. A kata that was called off untried says nothing.
    for each in mock.rounds:
        tried = each.checks or each.hints or each.reveals or ended == mock.deadline
        if each.seconds is None and tried:
            reason = "you did not pass it in a mock interview"
            schedule.add_review(
                records, Review(each.kata, min(ended, mock.now), "lapse", reason=reason)
            )
    return mock._replace(ended=ended)

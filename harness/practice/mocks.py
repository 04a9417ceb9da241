"""Mock interviews. The clock is stored, so it needs no open terminal."""

import random
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.practice import history, priorities, schedule
from harness.practice.help import POINTS, HelpKind, help_taken
from harness.practice.progress import Progress
from harness.practice.store.records import SMALL_SLIP, Records
from harness.practice.store.rows import Answer, Attempt, InterviewStep, MockRow, Review

FULL_SCORE, MIN_FOR_A_PASS = 100, 10
FAILURE_POINTS, MISTAKE_POINTS = 5, 5
RECENT_SECONDS = 24 * 3600


class Round(NamedTuple):
    """One kata of a mock. `seconds` runs from the start of the mock to its first pass."""

    kata: str
    seconds: float | None
    checks: int
    help: dict[HelpKind, int]
    # The different files that failed, and the different mistakes that were named.
    failures: int = 0
    mistakes: int = 0
    # Its one full check has been used, in a strict mock.
    submitted: bool = False
    # What was said and done in a strict mock, and when its part in the mock ended or will end.
    answers: Sequence[Answer] = ()
    until: float = 0

    @property
    def topics_asked(self) -> set[str]:
        return {answer.detail for answer in self.answers if answer.step == "ask"}

    def answer_to(self, step: InterviewStep) -> Answer | None:
        return next((answer for answer in self.answers if answer.step == step), None)

    def said(self, step: InterviewStep) -> Answer | None:
        """Returns the same, unless the step was skipped."""
        answer = self.answer_to(step)
        return answer if answer and answer.text else None

    @property
    def score(self) -> int:
        lost = sum(POINTS[kind] * count for kind, count in self.help.items())
        if self.seconds is None or self.help["reveal"]:
            return 0
        lost += FAILURE_POINTS * self.failures + MISTAKE_POINTS * self.mistakes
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
        return [
            round_.kata for round_ in self.rounds if round_.seconds is None and not round_.submitted
        ]

    def round_of(self, kata: str) -> Round | None:
        return next((round_ for round_ in self.rounds if round_.kata == kata), None)

    @property
    def score(self) -> int:
        return sum(round_.score for round_ in self.rounds) // max(1, len(self.rounds))

    @property
    def is_over(self) -> bool:
        """Its time is up, or it began on a clock that was ahead."""
        return not self.started - SMALL_SLIP <= self.now < self.deadline

    @property
    def seconds_left(self) -> float:
        return max(0, self.deadline - self.now) if self.ended is None else 0

    @property
    def is_running(self) -> bool:
        return self.ended is None and not self.is_over


def shuffle(
    pool: Sequence[Progress],
    values: Mapping[str, float],
    drilled: Collection[str],
    now: float,
    dice: random.Random,
) -> list[str]:
    """Unseen katas come first, and the more often one is asked the likelier it is to lead.

    Work in hand, and what is fresh in mind, come last, so a mock spares them if it can.
    """
    by_name = {progress.kata.name: progress for progress in pool}

    def tier(name: str) -> tuple[bool, bool]:
        kata = by_name[name]
        is_fresh = kata.unfinished or now - kata.touched < RECENT_SECONDS
        return is_fresh, kata.status != "new" or name in drilled

    weights = {name: values[name] ** 2 for name in by_name}
    return sorted(priorities.weighted_shuffle(by_name, weights, dice), key=tier)


def begin(records: Records, katas: Sequence[str], minutes: float, *, strict: bool) -> None:
    records.add(
        MockRow(" ".join(katas), records.now, records.now + 60 * minutes, strict=int(strict))
    )
    history.set_current(records, katas[0], records.now)


def current(records: Records, catalogue: Catalogue) -> Mock | None:
    """Returns the mock that has not had its debrief, less any kata that no longer exists."""
    row = records.open_mock()
    return row and _mock(records, row, filter(catalogue.exists, row.katas.split()))


def past(records: Records, count: int) -> list[Mock]:
    return [_mock(records, row, row.katas.split()) for row in records.ended_mocks(count)]


def latest(records: Records, catalogue: Catalogue) -> Mock | None:
    return current(records, catalogue) or next(iter(past(records, 1)), None)


def _mock(records: Records, row: MockRow, katas: Iterable[str]) -> Mock:
    rounds = [_round(records, row, kata) for kata in katas]
    return Mock(row.started, row.deadline, rounds, records.now, row.ended, bool(row.strict))


def _round(records: Records, row: MockRow, kata: str) -> Round:
    until, checks, last = row.ended or row.deadline, [], None
    for attempt in records.attempts(kata, row.started, until):
        if attempt.verdict not in (None, "not_started"):
            checks.append(attempt)
        if attempt.passed or (row.strict and is_submission(attempt)):
            last, until = attempt, attempt.time
            break
    round_ = Round(
        kata,
        until - row.started if last and last.passed else None,
        len(checks),
        help_taken(records, kata, row.started, until),
        records.failed_versions(kata, row.started, until, ("check", "watch", "submit")),
        len({attempt.mistake for attempt in checks if attempt.mistake}),
        submitted=bool(row.strict and last),
    )
    if not row.strict:
        return round_
    # The last questions are answered after the mock has ended.
    answers = records.answers(kata, row.started, records.next_mock_start(row.started))
    return round_._replace(answers=answers, until=until)


def is_submission(attempt: Attempt) -> bool:
    """A file that does not even load does not use up the one full check."""
    return attempt.mode == "submit" and attempt.verdict not in ("load_error", "not_started")


def settle(records: Records, catalogue: Catalogue, *, stop: bool = False) -> Mock | None:
    """Returns the current mock, ended if all are done, the time is up, or it is stopped."""
    mock = current(records, catalogue)
    if not mock:
        return None
    now = max(mock.started, min(mock.now, mock.deadline))
    if stop or not mock.waiting or mock.is_over:
        records.end_mock(now)
        mock = mock._replace(ended=now)
    # A pass has had its review already. A kata that was called off untried says nothing. A failed
    # submission is a lapse at once, so that fixing it while the mock goes on earns no other grade.
    for round_ in mock.rounds:
        tried = round_.checks or any(round_.help.values()) or now == mock.deadline
        has_failed = round_.seconds is None and (round_.submitted or (mock.ended and tried))
        last = schedule.last_review(records, round_.kata)
        if has_failed and not (last and last.time >= mock.started):
            reason = "you did not pass it in a mock interview"
            review = Review(round_.kata, min(now, mock.now), "lapse", reason=reason)
            schedule.add_review(records, review)
    return mock

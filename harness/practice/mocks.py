"""Mock interviews. The clock is stored, so it needs no open terminal."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.practice import history, schedule
from harness.practice.progress import Standing
from harness.practice.store import Records
from harness.problem.definition import Kata

HINT_COST = 15
RECENT_SECONDS = 24 * 3600


class Round(NamedTuple):
    """One kata of a mock. `seconds` runs from the start of the mock to its first pass."""

    kata: str
    seconds: float | None
    checks: int
    hints: int
    reveals: int

    @property
    def score(self) -> int:
        return 0 if self.seconds is None or self.reveals else max(10, 100 - HINT_COST * self.hints)


class Mock(NamedTuple):
    started: float
    deadline: float
    rounds: list[Round]
    now: float
    ended: float | None = None

    @property
    def waiting(self) -> list[str]:
        return [each.kata for each in self.rounds if each.seconds is None]

    def hides(self, kata: str) -> bool:
        return self.ended is None and self.now < self.deadline and kata in self.waiting


def draw(pool: Sequence[Standing], now: float, dice: random.Random) -> list[str]:
    """At random, but sparing work in hand and what is fresh in mind while there is a choice."""
    shuffled = dice.sample(list(pool), len(pool))
    shuffled.sort(key=lambda each: each.unfinished or now - each.touched < RECENT_SECONDS)
    return [each.kata.name for each in shuffled]


def begin(records: Records, katas: Sequence[Kata], minutes: float) -> None:
    row = (" ".join(kata.name for kata in katas), records.now, records.now + 60 * minutes)
    records.sql("INSERT INTO mocks VALUES (NULL, ?, ?, ?, NULL)", row)
    records.set_place("kata", katas[0].name)


def current(records: Records, catalogue: Catalogue) -> Mock | None:
    """The mock that has not had its debrief, less any kata that no longer exists."""
    row = records.sql("SELECT katas, started, deadline FROM mocks WHERE ended IS NULL").fetchone()
    if not row:
        return None
    katas, started, deadline = row
    rounds = [
        _round(records, kata, started, deadline) for kata in katas.split() if catalogue.exists(kata)
    ]
    return Mock(started, deadline, rounds, records.now)


def _round(records: Records, kata: str, started: float, deadline: float) -> Round:
    within = "FROM attempts WHERE kata = ? AND time BETWEEN ? AND ?"
    query = f"SELECT min(time) {within} AND verdict = 'accepted'"
    (passed,) = records.sql(query, (kata, started, deadline)).fetchone()
    until = passed or deadline
    query = f"SELECT count(*) {within} AND verdict != 'not_started'"
    (checks,) = records.sql(query, (kata, started, until)).fetchone()
    hints = history.count_events(records, kata, "hint", started, until)
    reveals = history.count_events(records, kata, "reveal", started, until)
    return Round(kata, passed and passed - started, checks, hints, reveals)


def settle(records: Records, catalogue: Catalogue, *, stop: bool = False) -> Mock | None:
    """The current mock, ended if all have passed, the time is up, or the learner stops it."""
    mock = current(records, catalogue)
    if not mock or not (stop or not mock.waiting or mock.now >= mock.deadline):
        return mock
    ended = min(mock.now, mock.deadline)
    records.sql("UPDATE mocks SET ended = ? WHERE ended IS NULL", (ended,))
    # A pass has had its review already. A kata that was called off untried says nothing.
    for each in mock.rounds:
        tried = each.checks or each.hints or each.reveals or ended == mock.deadline
        if each.seconds is None and tried:
            schedule.review(records, each.kata, "lapse", ended)
    return mock._replace(ended=ended)

"""`history`: past attempts."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy, charge
from harness.app.results import Step
from harness.coach import mistakes
from harness.errors import BadInput
from harness.practice import history


class PastAttempt(NamedTuple):
    id: int | None
    kata: str
    time: datetime
    # None for a draft that was kept unchecked.
    verdict: str | None
    notes: list[str]
    # Both are None except on a pass that counted as a review.
    grade: str | None
    seconds: float | None
    hints: int
    whys: int
    reveals: int
    mistake: str
    # It was the old solution again, which does not count as a pass.
    is_repeat: bool
    # It was submitted to another site.
    is_imported: bool

    @property
    def outcome(self) -> str:
        return self.verdict or ("not_judged" if self.is_imported else "draft")


class HistoryResult(NamedTuple):
    # None for all katas.
    title: str | None
    attempts: list[PastAttempt]
    steps: list[Step]

    def as_json(self) -> list[dict[str, Any]]:
        return [
            attempt._asdict() | {"time": attempt.time.isoformat(timespec="seconds")}
            for attempt in self.attempts
        ]


def mistake_describer(context: Context) -> Callable[[str, str], str]:
    """Returns a function that words a kata's mistake from its id."""
    return cache(lambda kata, mistake: mistakes.describe(mistake, context.catalogue.folder(kata)))


def list_attempts(context: Context, name: str | None, *, every_kata: bool = False) -> HistoryResult:
    kata, describe = None if every_kata else context.kata(name), mistake_describer(context)
    with context.store.open() as records:
        attempts = [
            PastAttempt(
                attempt.id,
                attempt.kata,
                history.local_time(attempt.time),
                attempt.verdict,
                attempt.notes.split(),
                review and review.grade,
                review and round(review.seconds or 0, 1),
                attempt.hints,
                attempt.whys,
                attempt.reveals,
                describe(attempt.kata, attempt.mistake),
                attempt.mode == "repeat",
                attempt.mode == "imported",
            )
            for attempt, review in history.with_reviews(records, kata.name if kata else None)
        ]
    if kata and attempts:
        context.remember(kata)
    steps = [Step("check", kata.name), Step("history", "", ["--all"])] if kata else [Step("next")]
    if attempts:
        steps = [Step("history", "", ["--show", str(attempts[-1].id)])]
    return HistoryResult(kata.title if kata else None, attempts, steps)


def text_of(context: Context, attempt: int) -> str:
    """Returns the source as text to look at. Bytes that are no text become replacement marks."""
    return source_of(context, attempt).decode("utf-8-sig", "replace").replace("\r\n", "\n")


def source_of(context: Context, attempt: int) -> bytes:
    with context.store.open() as records:
        source, found = records.source(attempt), records.attempt(attempt)
        if source is None or not found:
            raise BadInput(f"There is no attempt {attempt}. `kata history --all` lists them.")
        is_a_solution = history.is_a_solution(records, found)
    if is_a_solution and not Policy.of(context).allows("past_work", found.kata):
        charge(context, context.kata(found.kata), "reveal")
    return source

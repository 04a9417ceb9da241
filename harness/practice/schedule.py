"""When to do a kata again. The grade comes from what happened, not from a question."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from typing import Literal, NamedTuple

from harness.practice import history
from harness.practice.history import SITTING_SECONDS
from harness.practice.store import Records

Grade = Literal["lapse", "hard", "good"]
MANY_FAILURES = 4
HARD_NOTES = {"slow", "lookup_table", "request"}


class Review(NamedTuple):
    time: float
    grade: Grade
    due: str
    stability: float
    difficulty: float


def last_review(records: Records, kata: str) -> Review | None:
    query = f"SELECT {', '.join(Review._fields)} FROM reviews WHERE kata = ? ORDER BY id DESC"
    row = records.sql(f"{query} LIMIT 1", (kata,)).fetchone()
    return Review(*row) if row else None


def is_due(records: Records, kata: str) -> bool:
    last = last_review(records, kata)
    return last is not None and date.fromisoformat(last.due) <= date.fromtimestamp(records.now)


def record_check(
    records: Records, kata: str, source: bytes, verdict: str, notes: Sequence[str] = ()
) -> Review | None:
    """Keep the attempt. The first pass of a sitting is also a review, which is returned."""
    is_review = verdict == "accepted" and _is_recalled(records, kata, source)
    history.add_attempt(records, kata, source, verdict, notes)
    return review(records, kata, _grade(records, kata, notes), records.now) if is_review else None


def _is_recalled(records: Records, kata: str, source: bytes) -> bool:
    """Checking an old solution once more, or polishing it, proves no memory."""
    query = "SELECT time, source FROM attempts WHERE kata = ? AND verdict = 'accepted'"
    passed = records.sql(f"{query} ORDER BY time DESC LIMIT 1", (kata,)).fetchone()
    if not passed or history.last_fresh_stub(records, kata) >= passed[0]:
        return True
    return bool(passed[1] != source and is_due(records, kata))


def _grade(records: Records, kata: str, notes: Sequence[str]) -> Grade:
    since = history.sitting_start(records, kata)
    if history.count_events(records, kata, "reveal", since):
        return "lapse"
    # A file that does not load is a typing slip, and `--watch` sees many.
    (failures,) = records.sql(
        """SELECT count(*) FROM attempts WHERE kata = ? AND time >= ?
        AND verdict NOT IN ('accepted', 'load_error', 'not_started')""",
        (kata, since),
    ).fetchone()
    hinted = history.count_events(records, kata, "hint", since)
    return "hard" if hinted or failures >= MANY_FAILURES or HARD_NOTES & set(notes) else "good"


def review(records: Records, kata: str, grade: Grade, when: float) -> Review | None:
    """Set the next due date, unless this sitting has had its review."""
    last = last_review(records, kata)
    if last and when - last.time < SITTING_SECONDS:
        return None
    from fsrs import Card, Rating, Scheduler, State

    card = Card(card_id=0)
    if last:
        card.state, card.step, card.last_review = State.Review, None, _day(last.time)
        card.stability, card.difficulty = last.stability, last.difficulty
    # With no learning steps, every interval is whole days.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    rating = {"lapse": Rating.Again, "hard": Rating.Hard, "good": Rating.Good}[grade]
    card, _ = scheduler.review_card(card, rating, _day(when))
    assert card.stability and card.difficulty
    done = Review(when, grade, card.due.date().isoformat(), card.stability, card.difficulty)
    records.sql("INSERT INTO reviews VALUES (NULL, ?, ?, ?, ?, ?, ?)", (kata, *done))
    return done


def _day(seconds: float) -> datetime:
    """The learner's calendar day, so that an evening and the next morning are a day apart."""
    return datetime.combine(date.fromtimestamp(seconds), time(), UTC)

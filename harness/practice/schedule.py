"""When to do a kata again, by FSRS."""

import math
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from typing import TYPE_CHECKING

from harness.practice.history import SITTING_SECONDS
from harness.practice.store.records import Records
from harness.practice.store.rows import Review

if TYPE_CHECKING:
    from fsrs import Card

# The reason of a review that stands for solving the kata elsewhere.
ELSEWHERE = "elsewhere"
# The reason of a lighter review, in which only a solution's key lines were filled in.
RECALL = "recall"
# An import may not know the date, and gives its own.
MIN_SECONDS_SINCE_ELSEWHERE = 14 * 24 * 3600


def _day(seconds: float) -> datetime:
    """Returns the learner's calendar day, so an evening and the next morning are a day apart."""
    return datetime.combine(date.fromtimestamp(seconds), time(), UTC)


def _card(last: Review | None) -> "Card":
    from fsrs import Card, State

    card = Card(card_id=0)
    if last:
        card.state, card.step, card.last_review = State.Review, None, _day(last.time)
        card.stability, card.difficulty = last.stability, last.difficulty
    return card


def retrievabilities(lasts: Sequence[Review], day: date) -> dict[str, float]:
    """Returns the chance that each kata is still remembered on that day, by its last review."""
    if not lasts:
        return {}
    from fsrs import Scheduler

    scheduler, then = Scheduler(), datetime.combine(day, time(), UTC)
    return {last.kata: scheduler.get_card_retrievability(_card(last), then) for last in lasts}


def scheduled(review: Review, last: Review | None) -> Review:
    """Returns the review with the due date and memory state that follow from the last one."""
    from fsrs import Rating, Scheduler

    # With no learning steps, every interval is whole days.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    rating = {"lapse": Rating.Again, "hard": Rating.Hard, "good": Rating.Good}[review.grade]
    # A recall proves less, so it earns the shorter wait of "hard". It shows no difficulty, though.
    is_light = review.reason == RECALL and review.grade == "good"
    card, _ = scheduler.review_card(
        _card(last), Rating.Hard if is_light else rating, _day(review.time)
    )
    assert card.stability and card.difficulty
    return review._replace(
        due=card.due.date().isoformat(),
        stability=card.stability,
        difficulty=last.difficulty if last and is_light else card.difficulty,
    )


def replayed(reviews: Sequence[Review]) -> list[Review]:
    """Returns one kata's reviews, scheduled anew from their times and grades alone."""
    done: list[Review] = []
    counted: Review | None = None
    for review in sorted(reviews, key=lambda review: (review.time, review.grade)):
        # Two computers may each have had a review in what is one sitting.
        if not counted or review.time - counted.time >= SITTING_SECONDS:
            counted = scheduled(review, counted)
        done.append(
            review._replace(
                due=counted.due, stability=counted.stability, difficulty=counted.difficulty
            )
        )
    return done


def last_review(records: Records, kata: str) -> Review | None:
    reviews = records.reviews(kata)
    if kata in records.misdated_katas():
        reviews = replayed(reviews)
    return reviews[-1] if reviews else None


def last_reviews(records: Records) -> dict[str, Review]:
    fixed = {kata: replayed(records.reviews(kata))[-1] for kata in records.misdated_katas()}
    return records.last_reviews() | fixed


def is_due(records: Records, kata: str) -> bool:
    last = last_review(records, kata)
    return last is not None and date.fromisoformat(last.due) <= date.fromtimestamp(records.now)


def add_review(records: Records, review: Review) -> Review | None:
    """Sets the next due date, unless this sitting has had its review."""
    last = last_review(records, review.kata)
    if last and review.time - last.time < SITTING_SECONDS:
        return None
    if not last and (solved := records.events(review.kata, "solved")):
        # Recalling it after so long earns a longer wait than a first pass does.
        then = min(solved[-1].time, review.time - MIN_SECONDS_SINCE_ELSEWHERE)
        records.add(last := scheduled(Review(review.kata, then, "good", reason=ELSEWHERE), None))
    records.add(done := scheduled(review, last))
    return done


def forecast(
    last: Review | None, first_day: date, until: date, full_reviews: float = math.inf
) -> list[int]:
    """Returns the days between the reviews that follow one on `first_day`, if each goes well.

    All but the first `full_reviews` of them are recalls.
    """
    gaps, day = list[int](), first_day
    while day < until:
        noon, reason = datetime.combine(day, time(12)), "" if len(gaps) < full_reviews else RECALL
        last = scheduled(Review("", noon.timestamp(), "good", reason=reason), last)
        gaps.append((date.fromisoformat(last.due) - day).days)
        day = date.fromisoformat(last.due)
    return gaps

"""Days and clocks in words."""

from datetime import date

from harness.practice.store.rows import Review
from harness.text import plural


def when_due(due: date) -> str:
    days = (due - date.today()).days
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    return f"in {plural(days, 'day')}" if days > 0 else f"{plural(-days, 'day')} ago"


def graded(review: Review) -> str:
    grade = "a lapse" if review.grade == "lapse" else review.grade
    because = f", since {review.reason}" if review.reason else ""
    return (
        f"Counted as {grade}{because}. Its review is due "
        f"{when_due(date.fromisoformat(review.due))}."
    )


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return f"{minutes}:{rest:02}"


def short_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"

"""Grades, days and clocks in words."""

from datetime import date

from harness.app.results import Graded
from harness.text import when_due

# "hard" would read as a difficulty.
GRADES = {"good": "solid", "hard": "shaky", "lapse": "lapse"}


def graded(review: Graded) -> str:
    grade = "a lapse" if review.grade == "lapse" else GRADES[review.grade]
    because = f", since {review.reason}" if review.reason else ""
    return f"Graded {grade}{because}. Its review is due {when_due(review.due, date.today())}."


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return f"{minutes}:{rest:02}"


def mock_clock(seconds_left: float) -> str:
    return f"Mock interview: {minutes_and_seconds(seconds_left)} left."


def short_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"

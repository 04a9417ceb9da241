"""Results in the words that every front end uses."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from harness.app.results import Graded
from harness.text import minutes_and_seconds, plural, when_due

if TYPE_CHECKING:
    from harness.app.studying.history import PastAttempt
    from harness.app.studying.mock_report import MockResult, RoundResult

# "hard" would read as a difficulty.
GRADES = {"good": "solid", "hard": "shaky", "lapse": "lapse"}
DRILL_SKILLS = {
    "pattern": "seeing the pattern",
    "recall": "recalling key lines",
    "debug": "finding a bug",
    "test": "choosing tests",
}
NO_EXPECTED_ANSWER = "This answer was not checked, since no reference is at hand here."
ANOTHER_ANSWER = "Several answers may be right, so this one was not checked."
IS_THE_REFERENCE = "This code is the reference itself, so only the examples could have refused it."
TOO_SLOW = "It is right, but some legal inputs take it past the time limit."
BREAKS_A_REQUEST = "It passes, but it goes against what the statement asks for."
STAGES = {"cases": "Checking", "search": "The cases pass. Trying to break it"}
_ENDINGS = {"time_up": "time is up", "empty": "its katas were removed"}


def graded(review: Graded) -> str:
    grade = "a lapse" if review.grade == "lapse" else GRADES[review.grade]
    because = f", since {review.reason}" if review.reason else ""
    return f"Graded {grade}{because}. Its review is due {when_due(review.due, date.today())}."


def not_compared(count: int) -> str:
    return f"{plural(count, 'case')} only ran without a crash, with no answer compared."


def mock_clock(seconds_left: float) -> str:
    return f"Mock interview: {minutes_and_seconds(seconds_left)} left."


def mock_ending(mock: "MockResult") -> str:
    return _ENDINGS.get(mock.status, mock.status.replace("_", " "))


def mock_score(mock: "MockResult") -> str:
    """In a strict mock the code is only one of five things that are scored."""
    return f"{mock.score} of 100{' for the code' if mock.strict else ''}"


def round_facts(round_: "RoundResult") -> str:
    seconds = round_.seconds
    facts = [
        "Not passed" if seconds is None else f"Passed after {minutes_and_seconds(seconds)}",
        plural(round_.checks, "attempt"),
        plural(round_.failures, "failed version") if round_.failures else "",
        plural(round_.mistakes, "named mistake") if round_.mistakes else "",
        plural(round_.hints, "hint"),
        f"{plural(round_.whys, 'run')} of `why`" if round_.whys else "",
        "revealed" if round_.reveals else "",
        plural(round_.score, "point"),
    ]
    return ", ".join(filter(None, facts)) + "."


def attempt_facts(attempt: "PastAttempt") -> list[str]:
    facts = []
    if attempt.grade:
        facts.append(f"{GRADES[attempt.grade]} in {minutes_and_seconds(attempt.seconds or 0)}")
    if attempt.verdict == "accepted":
        facts += [code.replace("_", " ") for code in attempt.notes]
    if attempt.is_repeat:
        facts.append("your old solution")
    if attempt.is_imported:
        facts.append("imported")
    if attempt.hints:
        facts.append(plural(attempt.hints, "hint"))
    if attempt.whys:
        facts.append("asked why")
    if attempt.reveals:
        facts.append("revealed")
    return facts


def run_summary(scores: Sequence[int]) -> str:
    if not scores:
        return "No drill was answered, so nothing is recorded."
    return f"{plural(len(scores), 'drill')}, with a mean of {sum(scores) // len(scores)} of 100."

"""What several results are made of, and the one JSON form of them all."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from harness.practice.store.rows import Grade, Review

# In a step's arguments, the file that was judged.
THE_FILE = "THE_FILE"


class Step(NamedTuple):
    """Something to do next, which a terminal shows as a command and a page as a button."""

    # The name of a command.
    action: str
    kata: str = ""
    # A word in capitals is for the learner to fill in.
    arguments: Sequence[str] = ()
    # Whether it takes the input of the case that failed.
    on_failure: bool = False
    # What the learner must do first, in words, and the file to do it in.
    after: str = ""
    path: Path | None = None

    @classmethod
    def edit(cls, path: Path) -> "Step":
        return cls("check", after="edit", path=path)


class Graded(NamedTuple):
    grade: Grade
    reason: str
    due: date

    @classmethod
    def of(cls, review: Review) -> "Graded":
        return cls(review.grade, review.reason, date.fromisoformat(review.due))


def as_json(result: Any) -> Any:
    """A result is its fields, unless it has an `as_json` that gives plain data."""
    if isinstance(result, str | int | float | None):
        return result
    if hasattr(result, "as_json"):
        return result.as_json()
    if hasattr(result, "_asdict"):
        return as_json(result._asdict())
    if isinstance(result, Mapping):
        return {str(key): as_json(value) for key, value in result.items()}
    if isinstance(result, date):
        return result.isoformat()
    if isinstance(result, Path):
        return str(result)
    return [as_json(item) for item in result]

"""The rows of the store. Their fields are its columns."""

from typing import Literal, NamedTuple

Grade = Literal["lapse", "hard", "good"]
EventKind = Literal["start", "reset", "hint", "reveal", "skip"]
# "examples" is a check in a strict mock interview, whose pass solves nothing.
Manner = Literal["check", "watch", "examples", "submit"]


class Attempt(NamedTuple):
    """A check, or a draft with no verdict. Its source is read apart, since it is large."""

    kata: str
    time: float
    verdict: str | None
    # Their codes, with spaces between.
    notes: str = ""
    hints: int = 0
    reveals: int = 0
    mistake: str = ""
    manner: Manner = "check"
    id: int | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == "accepted" and self.manner != "examples"


class Event(NamedTuple):
    kata: str
    time: float
    kind: EventKind


class Review(NamedTuple):
    """A pass that counted has its attempt's time, and `seconds` from the start of its sitting."""

    kata: str
    time: float
    grade: Grade
    due: str = ""
    stability: float = 0
    difficulty: float = 0
    reason: str = ""
    seconds: float | None = None
    id: int | None = None


class MockRow(NamedTuple):
    # Their names, with spaces between.
    katas: str
    started: float
    deadline: float
    ended: float | None = None
    strict: int = 0


TABLES: dict[type, str] = {
    Attempt: "attempts",
    Event: "events",
    Review: "reviews",
    MockRow: "mocks",
}

"""The rows of the store. Their fields are its columns, but for one that `column_of` renames."""

from typing import Literal, NamedTuple

Grade = Literal["lapse", "hard", "good"]
# "solved" is for a kata that was solved elsewhere, at that time. After "withdrawn", the passes
# before it no longer make the kata solved.
EventKind = Literal["start", "reset", "hint", "why", "reveal", "skip", "solved", "withdrawn"]
# Three of them pass without solving anything: "examples" is a check in a strict mock interview,
# "repeat" is the old solution, back in the place of a fresh stub, and "imported" is a submission
# to another site, which belongs to no sitting here.
CheckMode = Literal["check", "watch", "examples", "submit", "repeat", "imported"]
DrillKind = Literal["pattern", "recall", "debug", "test"]
# The last three answer no question. "ask" is a question of the learner's, "input" one of their
# inputs that they ran, and "failed_on" what the inputs that failed their submission had in common.
InterviewStep = Literal[
    "approach", "target", "trace", "time", "space", "follow_up", "ask", "input", "failed_on"
]


class Attempt(NamedTuple):
    """A check, or a draft with no verdict. Its source is read apart, since it is large."""

    kata: str
    time: float
    verdict: str | None
    # Their codes, with spaces between.
    notes: str = ""
    hints: int = 0
    reveals: int = 0
    # The id of the mistake that the coach named.
    mistake: str = ""
    mode: CheckMode = "check"
    whys: int = 0
    id: int | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == "accepted" and self.mode not in ("examples", "repeat", "imported")


class Event(NamedTuple):
    kata: str
    time: float
    kind: EventKind
    # Tells help that is read again from new help: a hint's number, or the code that `why` ran on.
    detail: str = ""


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


class DrillRow(NamedTuple):
    kata: str
    time: float
    kind: DrillKind
    # Out of 100.
    score: int
    seconds: float | None = None


class Answer(NamedTuple):
    """What a learner said or did in a strict mock. With no `text`, the step was skipped."""

    kata: str
    time: float
    step: InterviewStep
    text: str = ""
    # Out of 100, or None where it could not be checked.
    score: int | None = None
    # The topic of a question, or what an answer was compared with.
    detail: str = ""


TABLES: dict[type, str] = {
    Attempt: "attempts",
    Event: "events",
    Review: "reviews",
    MockRow: "mocks",
    DrillRow: "drills",
    Answer: "answers",
}


def column_of(field: str) -> str:
    """Returns the name that a field has in the store, and in an exported file."""
    return "manner" if field == "mode" else field

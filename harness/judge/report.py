"""What a check found."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.outcome import Outcome
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.shapes.shape import Difference

Verdict = Literal[
    "accepted",
    "wrong_answer",
    "runtime_error",
    "time_limit",
    "memory_limit",
    "load_error",
    "not_started",
    "not_judged",
]
NoteCode = Literal[
    "state_leak",
    "known_mistake",
    "slow",
    "lookup_table",
    "loose_type",
    "request",
    "examples_only",
    "unchecked_promise",
    "assumed_bounds",
    "reference_disagrees",
    "order",
    "broken_reference",
    "many_answers",
    "frequencies",
    "constant",
]


class Finding(NamedTuple):
    """The verdict on one case, or on loading the file where `case` is None."""

    verdict: Verdict
    outcome: Outcome
    case: Case | None = None
    expected: Outcome | None = None
    difference: Difference = Difference()
    # The answer is right, but only passes for its type, as None does for False.
    loose: bool = False
    # False where the code only ran without a crash, and its answer may be right or wrong.
    is_compared: bool = True
    # The case's own answer is right, and the failure is in the random answers drawn after it.
    is_of_draws: bool = False

    @property
    def is_undecided(self) -> bool:
        """Whether its answer is not the known one, where several may be right."""
        return not self.is_compared and bool(self.expected and self.expected.text)

    @property
    def is_biased(self) -> bool:
        """Whether every answer was legal, and only their counts are wrong."""
        return self.is_of_draws and bool(self.difference.picture)

    @property
    def passed(self) -> bool:
        return self.verdict == "accepted"

    @property
    def message(self) -> str:
        return self.difference.message

    @property
    def line(self) -> int | None:
        return self.outcome.frames[-1][0] if self.outcome.frames else None


class Note(NamedTuple):
    """What was seen and, to lead the learner on from there, a question."""

    code: NoteCode
    fact: str
    question: str = ""
    # The id of the mistake that it names, which is what a history keeps.
    mistake: str = ""
    # How a pasted problem's answers would have to be compared for the code to pass.
    reading: str = ""

    @property
    def text(self) -> str:
        return f"{self.fact} {self.question}".strip()


class Comparison(NamedTuple):
    """CPU seconds on one case, for "yours" and for each reference."""

    case: Case
    seconds: dict[str, float]
    # Whether yours is so far behind the ordinary reference that it counts as slow.
    far_behind: bool = False


class Report(NamedTuple):
    problem: Problem
    solution: Solution
    verdict: Verdict
    # These two count only the answers that were compared.
    passed: int
    total: int
    finding: Finding | None = None
    notes: tuple[Note, ...] = ()
    comparison: Comparison | None = None
    # The cases that passed, then the failure as it was before it was shrunk.
    answered: Sequence[Finding] = ()
    # The small cases that a failure kept from running.
    untried: Sequence[Case] = ()
    # The failing case passes in a fresh load.
    passes_alone: bool = False
    # How many more inputs passed in the search that follows the cases.
    searched: int = 0
    # The failure is that search's.
    found_by_search: bool = False
    # How many more cases only ran without a crash.
    not_compared: int = 0

    def not_judged(self, code: NoteCode, fact: str) -> "Report":
        return self._replace(
            verdict="not_judged",
            notes=(Note(code, fact),),
            finding=None,
            comparison=None,
            searched=0,
            found_by_search=False,
        )

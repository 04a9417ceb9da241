"""What a check found."""

from typing import Any, Literal, NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.outcomes import Outcome
from harness.problem.answers import Difference
from harness.problem.cases import Input
from harness.problem.definition import Kata

Verdict = Literal[
    "accepted",
    "wrong_answer",
    "runtime_error",
    "time_limit",
    "memory_limit",
    "load_error",
    "not_started",
]


class Finding(NamedTuple):
    """The verdict on one case, or on loading the file where `case` is None."""

    verdict: Verdict
    outcome: Outcome
    case: Input | None = None
    expected: Outcome | None = None
    difference: Difference = Difference()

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
    code: Literal["state_leak", "known_mistake", "slow", "lookup_table"]
    text: str


class Comparison(NamedTuple):
    """CPU seconds on one case, for "yours" and for each reference."""

    case: Input
    seconds: dict[str, float]


class Report(NamedTuple):
    kata: Kata
    solution: Solution
    verdict: Verdict
    passed: int
    total: int
    finding: Finding | None = None
    notes: tuple[Note, ...] = ()
    comparison: Comparison | None = None

    def plain(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        times = self.comparison.seconds if self.comparison else {}
        return {
            "kata": self.kata.name,
            "verdict": self.verdict,
            "passed": self.passed,
            "total": self.total,
            "case": self._plain_case(self.finding) if self.finding else None,
            "notes": [note._asdict() for note in self.notes],
            "comparison": [{"solution": name, "seconds": time} for name, time in times.items()],
        }

    def _plain_case(self, finding: Finding) -> dict[str, Any]:
        unsaid = (
            "The answer is not the expected one." if finding.verdict == "wrong_answer" else None
        )
        return {
            "input": self.kata.entry.shown(finding.case.args) if finding.case else None,
            "expected": finding.expected.value if finding.expected else None,
            "got": finding.outcome.value if finding.outcome.returned else None,
            "message": finding.message or unsaid,
            "line": finding.line,
            "output": finding.outcome.printed.tail,
        }

"""The time for all random cases together. Each just inside the limit, they would take minutes."""

from harness.judge.outcomes import Limits, Outcome
from harness.judge.reports import Finding
from harness.problem.answers import Difference
from harness.problem.definition import Kata

LIMITS_IN_ALL = 10


class Allowance:
    def __init__(self, kata: Kata, limits: Limits) -> None:
        # A tight --time-limit is meant for single cases.
        self._allowed = LIMITS_IN_ALL * max(kata.time_limit, limits.cpu)
        self._cpu = self._wall = 0.0
        self._count = 0

    def charge(self, finding: Finding) -> Finding:
        """The same finding, or a time limit once the allowance is spent."""
        if not (finding.passed and finding.case and finding.case.origin == "random"):
            return finding
        self._cpu += finding.outcome.seconds
        self._wall += finding.outcome.wall
        self._count += 1
        if self._cpu > self._allowed:
            spent = f"ran for over {self._allowed:g} s"
        elif self._wall > 3 * self._allowed:
            spent = f"slept or waited for over {3 * self._allowed:g} s"
        else:
            return finding
        message = (
            f"Your code {spent} in all, on {self._count} small cases.\n"
            "What does it do on every call, however small the input is?"
        )
        return Finding(
            "time_limit", Outcome({"status": "time_limit"}), None, None, Difference(message)
        )

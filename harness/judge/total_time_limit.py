"""The time for all random cases together. Each just inside the limit, they would take minutes."""

from harness.judge.limits import WALL_PER_CPU, Limits
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.problem.definition import Problem
from harness.shapes.shape import Difference
from harness.worker.protocol import Reply

LIMITS_IN_ALL = 10


class TotalTimeLimit:
    def __init__(self, problem: Problem, limits: Limits) -> None:
        # A tight --time-limit is meant for single cases.
        self._allowed = LIMITS_IN_ALL * max(problem.time_limit, limits.cpu)
        self._cpu = self._wall = 0.0
        self._max_wait, self._count = limits.wall, 0

    def charge(self, finding: Finding) -> Finding:
        """Returns the same finding, or a time limit once the allowance is spent."""
        if not (finding.passed and finding.case and finding.case.origin == "random"):
            return finding
        cpu, wall = finding.outcome.facts.get("drawing_time", (0, 0))
        self._cpu += finding.outcome.seconds + cpu
        # A case that took longer, and was not stopped, spent that time suspended.
        self._wall += min(finding.outcome.wall + wall, self._max_wait)
        self._count += 1
        if self._cpu > self._allowed:
            spent = f"ran for over {self._allowed:g} s"
        elif self._wall > WALL_PER_CPU * self._allowed:
            spent = f"slept or waited for over {WALL_PER_CPU * self._allowed:g} s"
        else:
            return finding
        message = (
            f"Your code {spent} in all, on {self._count} small cases.\n"
            "What does it do on every call, however small the input is?"
        )
        return Finding("time_limit", Outcome(Reply("time_limit")), None, None, Difference(message))

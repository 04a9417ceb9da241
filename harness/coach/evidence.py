"""What a diagnoser works from."""

from functools import cached_property

from harness.judge.report import Finding, Report
from harness.judge.session import Session
from harness.problem.definition import Kata


class Evidence:
    """A report, and the session that made it, in which more can be tried."""

    def __init__(self, kata: Kata, report: Report, session: Session) -> None:
        self.kata, self.report, self.session = kata, report, session
        self.source = report.solution.source

    @property
    def failure(self) -> Finding:
        assert self.report.finding
        return self.report.finding

    @cached_property
    def answered(self) -> list[Finding]:
        """The findings on the small cases, past the first failure too."""
        findings = [
            finding for finding in self.report.answered if finding.case and not finding.case.worst
        ]
        if self.failure.case and self.failure.outcome.repeatable:
            findings += self.session.quick_findings(self.report.solution, self.report.untried)
        return findings

"""The few small runs whose logs are compared: some that pass, and some that fail."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.judge.report import Finding
from harness.problem.case import Case
from harness.worker.events import Log

MAX_PASSING, MAX_FAILING = 10, 5
# A run of more steps, or on a longer input, is too long to follow by hand.
MAX_STEPS, MAX_INPUT_LENGTH = 150, 90


class Watched(NamedTuple):
    case: Case
    passed: bool
    # It gave an answer, and its log is whole.
    returned: bool
    log: Log


def chosen(failure: Finding, findings: Sequence[Finding]) -> list[Finding]:
    """Returns the failure that was shown, then others from across the small cases."""
    short = [
        finding
        for finding in findings
        if finding.case
        and len(finding.case.text) <= MAX_INPUT_LENGTH
        and finding.outcome.facts.get("steps", 0) <= MAX_STEPS
        and finding.outcome.repeatable
    ]
    failing = [finding for finding in short if not finding.passed]
    passing = [finding for finding in short if finding.passed]
    return [failure, *_spread(failing, MAX_FAILING), *_spread(passing, MAX_PASSING)]


def _spread(findings: list[Finding], count: int) -> list[Finding]:
    """The very smallest say little, so this counts back from the largest."""
    return findings[:: -max(1, len(findings) // count)][:count][::-1]

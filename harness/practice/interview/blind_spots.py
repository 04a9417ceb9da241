"""Finds which clarifying question would have warned of a failure."""

from collections.abc import Iterator

from harness.judge.report import Report
from harness.judge.session import open_session
from harness.practice.interview.topics import TOPICS, arguments_with
from harness.problem.definition import Kata
from harness.problem.suite import small_cases

# With fewer inputs that lack a trait, it could be chance that they all pass.
MIN_WITHOUT = 5


def blind_spots(kata: Kata, report: Report) -> Iterator[tuple[str, str]]:
    """Yields each topic that a failure turned on, with the evidence in words."""
    case = report.finding.case if report.finding else None
    if any(note.code == "slow" for note in report.notes):
        yield "size", "your code is slow on large inputs"
    elif case and case.worst and report.verdict in ("time_limit", "memory_limit"):
        yield "size", "your code failed on a large input"
    elif case and report.verdict in ("wrong_answer", "runtime_error"):
        suspects = [topic for topic in TOPICS if arguments_with(kata, topic, case.args)]
        with open_session(kata) as session:
            cases = session.key.usable(small_cases(kata)) if suspects else []
            findings = session.quick_findings(report.solution, cases)
        for topic in suspects:
            without = [
                finding.passed
                for finding in findings
                if finding.case and not arguments_with(kata, topic, finding.case.args)
            ]
            if len(without) >= MIN_WITHOUT and all(without):
                yield topic, f"each input that was seen to fail {TOPICS[topic].has}"

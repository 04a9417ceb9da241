"""Decides what a search may hold against a solution. Nothing that ran under the meter counts."""

from collections.abc import Sequence

from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.runner import BATCH_SECONDS, Runner
from harness.judge.session import Session
from harness.judge.verdicts import judge_case
from harness.problem.case import Case
from harness.worker.protocol import Measurement, Reply

# A limit counts only on an input that the ordinary reference answers in this share of it.
REFERENCE_SHARE = 1 / 4


class Referee:
    """With `is_strict`, as for a kata's author, a reference's own failure is a finding too."""

    def __init__(self, session: Session, *, is_strict: bool = False) -> None:
        assert session.key.ordinary
        self.session, self.problem, self.key = session, session.problem, session.key
        self.solution, self.ordinary = session.solution, session.key.ordinary
        self.is_strict = is_strict
        # How many answers were compared, and the large cases that passed.
        self.compared = 0
        self.passed: list[Finding] = []

    def is_suspect(self, case: Case, expected: Measurement, got: Measurement) -> bool:
        """Whether the case needs a real run."""
        if expected.answer is None:
            return self.is_strict and not expected.was_stopped
        if got.answer is None:
            return True
        self.compared += 1
        if got.answer == expected.answer:
            return False
        right, given = (Outcome(Reply("returned"), text) for text in (expected.answer, got.answer))
        return not judge_case(self.problem, case, right, given, self.session.limits).passed

    def failure_on(self, case: Case) -> Finding | None:
        """Runs the solution as it was written, in a fresh load."""
        session = self.session
        limit = min(self.problem.time_limit, session.limits.cpu)
        expected = self.key.ask_within(case, REFERENCE_SHARE * limit)
        # The load has a clock of its own, as it had before the cases.
        loading, future = session.runner.load(self.solution), session.queue(case)
        answer = expected.outcome()
        if not (answer.returned and loading.outcome().returned and self.key.usable([case])):
            session.runner.drop_queue()
            if self.is_strict and answer.status == "raised":
                self.key.expected(case)  # This raises, with the reference's error.
            return None
        finding = session.judge(case, session.outcome(case, future))
        if finding.passed:
            if case.worst:
                self.compared += 1
                self.passed.append(finding)
            return None
        if finding.verdict == "memory_limit":
            return finding if self._is_light(case) else None
        is_trusted = self.is_strict or finding.outcome.was_fatal or self._references_agree(case)
        return finding if is_trusted else None

    def first_fatal(self, cases: Sequence[Case]) -> list[Case]:
        """Returns the case that ended a batch's worker, if one also ends it without the meter."""
        runner, seconds = self.session.runner, 0.0
        for case in cases:
            outcome = runner.run(self.solution, case).outcome()
            seconds += outcome.seconds
            if outcome.was_fatal or seconds > BATCH_SECONDS:
                return [case]
        return []

    def _is_light(self, case: Case) -> bool:
        """A new worker is asked, since one that has run before may hold on to memory."""
        limits = self.key.limits._replace(memory_mb=int(REFERENCE_SHARE * self.problem.memory_mb))
        with Runner(self.problem, limits) as runner:
            return runner.run(self.ordinary, case).outcome().returned

    def _references_agree(self, case: Case) -> bool:
        """Where they do not, the input breaks a promise that the kata does not check."""
        outcomes = (self.key.run(reference, case).outcome() for reference in self.key.alternatives)
        return all(
            outcome.was_fatal or self.session.judge(case, outcome).passed for outcome in outcomes
        )

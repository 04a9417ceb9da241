"""Solutions against an answer key, one after another in the same worker."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from harness.catalogue.solutions import Solution
from harness.judge.allowance import Allowance
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import Limits, limits_for
from harness.judge.outcome import Outcome, OutcomeFuture
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.verdicts import judge_case, judge_load
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.worker.protocol import Run

# Most wrong code fails early, and what is queued behind a failure is wasted. So the queue starts
# this short, and grows as cases pass.
FIRST_QUEUE = 8


class Session:
    """The two workers run side by side. The key's owner closes the key."""

    def __init__(self, key: AnswerKey, limits: Limits, step_budget: int = 0) -> None:
        """With a `step_budget` for a case, an endless loop costs neither time nor the worker."""
        self.problem, self.key, self.limits = key.problem, key, limits
        self.runner = Runner(self.problem, limits, counted=bool(step_budget))
        self._request = Run(step_budget=step_budget)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.runner.close()

    def load(self, solution: Solution) -> Self:
        self.runner.drop_queue()
        self.solution, self._loading = solution, self.runner.load(solution)
        return self

    def loaded(self) -> Finding:
        return judge_load(self.problem, self._loading.outcome(), self._loading.limits)

    def queue(self, case: Case) -> OutcomeFuture:
        self.key.prepare(case)
        return self.runner.call(case, self._request)

    def alone(self, case: Case, request: Run | None = None) -> OutcomeFuture:
        """Queue a case in a fresh load, where nothing is left over from others."""
        self.key.prepare(case)
        return self.runner.run(self.solution, case, (request or self._request)._replace(fresh=True))

    def judge(self, case: Case, outcome: Outcome) -> Finding:
        return judge_case(self.problem, case, self.key.expected(case), outcome, self.limits)

    def findings(self, cases: Iterable[Case]) -> Iterator[Finding]:
        """A large case is built while the one before it runs."""
        waiting: deque[tuple[Case, OutcomeFuture]] = deque()
        for count, case in enumerate(map(self._resolved, cases)):
            waiting.append((case, self.queue(case)))
            while len(waiting) > (1 if case.worst else FIRST_QUEUE + count // 2):
                oldest, future = waiting.popleft()
                yield self.judge(oldest, future.outcome())
        yield from (self.judge(case, future.outcome()) for case, future in waiting)

    def first_failure(
        self,
        solution: Solution,
        cases: Iterable[Case],
        on_pass: Callable[[Finding], None] = lambda finding: None,
    ) -> Finding | None:
        """Loads the solution afresh, and runs it until it fails."""
        if not (loaded := self.load(solution).loaded()).passed:
            return loaded
        allowance = Allowance(self.problem, self.limits)
        for finding in map(allowance.charge, self.findings(cases)):
            if not finding.passed:
                return finding
            on_pass(finding)
        return None

    def findings_within(self, cases: Iterable[Case], seconds: float) -> list[Finding]:
        """Right or wrong, as many as the solution gives in this time."""
        # Starting a worker is not on this clock: on a busy machine it could take all of it.
        self._loading.outcome()
        self.runner.drop_queue()
        if loading := self.runner.keep_loaded(self.solution):
            loading.outcome()
        queued = [(case, self.queue(case)) for case in cases]
        findings: list[Finding] = []
        for case, future in queued:
            if seconds < 0 or not future.ready(seconds) or not future.outcome().repeatable:
                break
            seconds -= future.outcome().seconds
            findings.append(self.judge(case, future.outcome()))
        return findings

    def _resolved(self, case: Case) -> Case:
        """An echo becomes the solution's own encoding, since no fixed case has every separator."""
        if case.origin != "echo":
            return case
        strings = [self.runner.call(case).outcome().facts.get("encoded")]
        if self.problem.validation_error((strings,)):
            return case
        return Case(strings, why=case.why, origin="edge")


@contextmanager
def open_session(
    kata: Kata, time_limit: float | None = None, *, with_references: bool = True
) -> Iterator[Session]:
    """Without references, only the examples' answers are known."""
    key = AnswerKey.of(kata) if with_references else AnswerKey(kata, None)
    with key, Session(key, limits_for(kata, time_limit)) as session:
        yield session

"""Solutions against an answer key, one after another in the same worker."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Self

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import Budget, Limits, limits_for
from harness.judge.outcome import Outcome, OutcomeFuture
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.total_time_limit import TotalTimeLimit
from harness.judge.verdicts import judge_case, judge_load
from harness.judge.work import SECOND, forecast_for
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.worker.protocol import Run

# Most wrong code fails early, and what is queued behind a failure is wasted. So the queue starts
# this short, and grows as cases pass.
FIRST_QUEUE = 8
# CPU time swells on a busy machine, so near the limit the count of work decides. A run that has
# taken the first share of the limit is counted at smaller sizes. Below the second, the count has
# missed most of what the code does, and only the clock can judge it.
LONG_SHARE, MIN_COUNTED_SHARE, GRACE_FACTOR = 1 / 4, 1 / 4, 2.5
SURVEY_STEPS, SURVEY_BACKSTOP_SECONDS = 2_500_000, 5.0


class Session:
    """The two workers run side by side. The key's owner closes the key."""

    def __init__(self, key: AnswerKey, limits: Limits, step_budget: int = 0) -> None:
        """With a `step_budget` for a case, an endless loop costs neither time nor the worker."""
        self.problem, self.key, self.limits = key.problem, key, limits
        self.runner = Runner(self.problem, limits)
        self._step_budget = step_budget

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.runner.close()

    def load(self, solution: Solution, step_budget: int = 0) -> Self:
        """A `step_budget` holds until the next load, in a session that has none of its own."""
        self._request = Run(step_budget=self._step_budget or step_budget)
        self.runner.counted = bool(self._request.step_budget)
        self.runner.drop_queue()
        self.solution, self._loading = solution, self.runner.load(solution)
        return self

    def loaded(self) -> Finding:
        return judge_load(self.problem, self._loading.outcome(), self._loading.limits)

    def queue(self, case: Case) -> OutcomeFuture:
        self.key.prepare(case)
        return self.runner.call(case, self._request)

    def alone(self, case: Case, request: Run | None = None) -> OutcomeFuture:
        """Queues a case in a fresh load, where nothing is left over from others."""
        self.key.prepare(case)
        return self.runner.run(self.solution, case, (request or self._request)._replace(fresh=True))

    def judge(self, case: Case, outcome: Outcome) -> Finding:
        return judge_case(self.problem, case, self.key.expected(case), outcome, self.limits)

    def findings(self, cases: Iterable[Case]) -> Iterator[Finding]:
        """Yields a finding for each case. A large case is built while the one before it runs."""
        waiting: deque[tuple[Case, OutcomeFuture]] = deque()
        for count, case in enumerate(map(self._resolved, cases)):
            waiting.append((case, self.queue(case)))
            while len(waiting) > (1 if case.worst else FIRST_QUEUE + count // 2):
                oldest, future = waiting.popleft()
                yield self.judge(oldest, self.outcome(oldest, future))
        yield from (self.judge(case, self.outcome(case, future)) for case, future in waiting)

    def outcome(self, case: Case, future: OutcomeFuture) -> Outcome:
        """Waits for a case. A long run gets more time if its counted work is within the limit."""
        is_usual_limit = self.limits.cpu == self.problem.time_limit and not self.runner.counted
        if case.worst and is_usual_limit and not future.ready(self.limits.cpu * LONG_SHARE):
            with Runner(self.problem, self.limits) as runner:
                work = forecast_for(runner, self.solution, case) or 0
            if MIN_COUNTED_SHARE <= work / SECOND / self.limits.cpu <= 1:
                cpu, wall, memory = self.limits
                future.limits = Limits(GRACE_FACTOR * cpu, GRACE_FACTOR * wall, memory)
        return future.outcome()

    def first_failure(
        self,
        solution: Solution,
        cases: Iterable[Case],
        on_pass: Callable[[Finding], None] = lambda finding: None,
    ) -> Finding | None:
        """Loads the solution afresh, and runs it until it fails."""
        if not (loaded := self.load(solution).loaded()).passed:
            return loaded
        total_limit = TotalTimeLimit(self.problem, self.limits)
        for finding in map(total_limit.charge, self.findings(cases)):
            if not finding.passed:
                return finding
            on_pass(finding)
        return None

    def survey(self, solution: Solution, cases: Iterable[Case]) -> Iterator[Finding]:
        """Yields findings, right or wrong, until a budget of steps is spent or the worker ends."""
        self.load(solution, SURVEY_STEPS).loaded()
        budget = Budget(SURVEY_STEPS, SURVEY_BACKSTOP_SECONDS)
        for finding in self.findings(cases):
            if finding.outcome.status not in ("returned", "raised", "unreadable", "stopped"):
                return
            yield finding
            budget.charge_run(finding.outcome, self.limits)
            if budget.is_spent:
                return

    def quick_findings(self, solution: Solution, cases: Iterable[Case]) -> list[Finding]:
        """Returns a survey up to the first case that the solution does not get to the end of."""
        findings = self.survey(solution, cases)
        return list(takewhile(lambda finding: finding.outcome.repeatable, findings))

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

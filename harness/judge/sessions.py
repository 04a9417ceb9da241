"""One solution, one answer key, and the cases between them."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from harness.catalogue.solutions import Solution
from harness.judge.findings import judge_case, judge_load
from harness.judge.outcomes import Limits, Outcome, Ticket
from harness.judge.reports import Finding
from harness.judge.runners import AnswerKey, Runner
from harness.problem.cases import Input


class Session:
    """The two workers run side by side. The key's owner closes the key."""

    def __init__(self, key: AnswerKey, solution: Solution, limits: Limits) -> None:
        self.kata, self.key, self.solution, self.limits = key.kata, key, solution, limits
        self.runner = Runner(self.kata, limits)
        self._loading = self.runner.load(solution)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.runner.close()

    def loaded(self) -> Finding:
        return judge_load(self.kata, self._loading.outcome(), self._loading.limits)

    def resolve(self, case: Input) -> Input:
        """An echo becomes the solution's own encoding, since no fixed case has every separator."""
        if case.origin != "echo":
            return case
        args = ([self.runner.call(case).outcome().facts.get("encoded")],)
        return case if self.kata.problem(args) else Input(args, "edge", case.why)

    def queue(self, case: Input) -> Ticket:
        self.key.prepare(case)
        return self.runner.call(case)

    def judge(self, case: Input, outcome: Outcome) -> Finding:
        return judge_case(self.kata, case, self.key.expected(case), outcome, self.limits)

    def findings(self, cases: Iterable[Input]) -> Iterator[Finding]:
        """Each case is built while the one before it runs."""
        waiting: list[tuple[Input, Ticket]] = []
        for case in map(self.resolve, cases):
            waiting.append((case, self.queue(case)))
            if case.origin == "worst" and len(waiting) > 1:
                yield from (self.judge(done, ticket.outcome()) for done, ticket in waiting[:-1])
                del waiting[:-1]
        yield from (self.judge(done, ticket.outcome()) for done, ticket in waiting)

    def first_failure(self, cases: Iterable[Input]) -> Finding | None:
        if not (loaded := self.loaded()).passed:
            return loaded
        return next((finding for finding in self.findings(cases) if not finding.passed), None)

    def alone(self, case: Input, limits: Limits | None = None, **options: Any) -> Ticket:
        """Queue a case in a fresh load, where nothing is left over from others."""
        self.key.prepare(case)
        return self.runner.run(self.solution, case, limits, fresh=True, **options)

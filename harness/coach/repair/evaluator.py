"""Runs edited code on a few small cases, as fast as two workers can."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import Budget, Limits
from harness.judge.outcome import Outcome, OutcomeFuture
from harness.judge.runner import Runner
from harness.judge.verdicts import judge_case
from harness.problem.case import Case
from harness.worker.protocol import Reply, Tried

# An edit may make the code run this many times the lines that it ran before, and these more.
LINES_FACTOR, SPARE_LINES = 4, 300
MAX_LINES = 10_000
LIMITS = Limits(cpu=0.4, wall=2, memory_mb=256)
WORKERS = 2
# One request has at most so many sources, and a budget of about so many lines in all.
MAX_SOURCES, MAX_LINES_AT_ONCE = 25, 150_000
# The price of making and compiling an edit, for each character of the source.
STEPS_TO_COMPILE = 3
# The price of an edit that ends its worker, as one that doubles a list for ever does.
STEPS_FOR_A_WORKER = 1_200_000


class Score(NamedTuple):
    passed: frozenset[Case]
    # The cases on which it gave an answer at all.
    answered: int
    lines: int


def tried_in(future: OutcomeFuture) -> list[Tried]:
    """Waits for a trial. One that ended its worker has no results."""
    outcome = future.outcome()
    return [Tried(*row) for row in json.loads(outcome.text)] if outcome.returned else []


class Evaluator:
    def __init__(
        self, key: AnswerKey, solution: Solution, budget: Budget, stack: ExitStack
    ) -> None:
        self._key, self._solution, self.budget = key, solution, budget
        self._runners = [stack.enter_context(Runner(key.problem, LIMITS)) for _ in range(WORKERS)]
        self._line_budgets: dict[Case, int] = {}
        self._verdicts: dict[tuple[Case, str], bool] = {}

    def admit(self, cases: Sequence[Case]) -> list[Case]:
        """Gives each case its budget, and leaves out those that are long work."""
        for case in cases:
            self._key.prepare(case)
        sources = self._solution.source, (self._key.ordinary or self._solution).source
        futures = [
            [runner.try_sources([source], [case], [MAX_LINES]) for case in cases]
            for runner, source in zip(cycle(self._runners), sources)
        ]
        admitted = []
        for case, lines, needed in zip(cases, *(map(_lines_run, row) for row in futures)):
            # A run that crashed or never ended says little of what a right one needs.
            if needed is not None and (lines is not None or needed < 2 * SPARE_LINES):
                self._line_budgets[case] = LINES_FACTOR * max(lines or 0, 3 * needed) + SPARE_LINES
                admitted.append(case)
        return admitted

    def scores(self, sources: Sequence[str], cases: Sequence[Case]) -> Iterator[tuple[str, Score]]:
        """Yields them in the order of the sources, whichever worker is done first."""
        budgets = [self._line_budgets[case] for case in cases]
        share = -(-len(sources) // WORKERS)
        size = max(1, min(MAX_SOURCES, share, MAX_LINES_AT_ONCE // max(1, sum(budgets))))
        batches = [sources[start : start + size] for start in range(0, len(sources), size)]
        waiting = deque(
            (batch, runner, runner.try_sources(batch, cases, budgets))
            for batch, runner in zip(batches, cycle(self._runners))
        )
        for batch, runner, future in waiting:
            results = tried_in(future) or self._one_by_one(runner, batch, cases, budgets)
            for source, (answers, lines) in zip(batch, results):
                self.budget.spent += STEPS_TO_COMPILE * len(source) + lines
                given = [(case, text) for case, text in zip(cases, answers) if text]
                passed = frozenset(case for case, text in given if self._is_right(case, text))
                yield source, Score(passed, len(given), lines)

    def _one_by_one(
        self, runner: Runner, sources: Sequence[str], cases: Sequence[Case], budgets: list[int]
    ) -> Iterator[Tried]:
        """One of these, or one before them, has ended the worker."""
        for source in sources:
            results = (
                []
                if self.budget.is_spent
                else tried_in(runner.try_sources([source], cases, budgets))
            )
            if not results and not self.budget.is_spent:
                runner.close()
            yield results[0] if results else Tried([], STEPS_FOR_A_WORKER)

    def score(self, source: str, cases: Sequence[Case]) -> Score:
        return next(self.scores([source], cases))[1]

    def _is_right(self, case: Case, answer: str) -> bool:
        if (case, answer) not in self._verdicts:
            outcome, expected = Outcome(Reply("returned"), answer), self._key.expected(case)
            self._verdicts[case, answer] = judge_case(
                self._key.problem, case, expected, outcome, LIMITS
            ).passed
        return self._verdicts[case, answer]


def _lines_run(future: OutcomeFuture) -> int | None:
    """Returns None where those were too many."""
    return next((tried.lines for tried in tried_in(future) if tried.lines <= MAX_LINES), None)

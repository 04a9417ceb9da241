"""Runs edited code on a few small cases, as fast as one worker can."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import Budget, Limits
from harness.judge.outcome import Outcome, OutcomeFuture
from harness.judge.runner import Runner
from harness.judge.verdicts import judge_case
from harness.problem.case import Case
from harness.worker.protocol import Reply

# An edit may make the code run this many times the lines that it ran before, and these more.
LINES_FACTOR, SPARE_LINES = 6, 600
MAX_LINES = 10_000
LIMITS = Limits(cpu=0.3, wall=1.5, memory_mb=256)
IN_FLIGHT = 24
# The price of making and compiling an edit, for each character of the source.
STEPS_TO_COMPILE = 3


class Score(NamedTuple):
    passed: frozenset[Case]
    # The cases on which it gave an answer at all.
    answered: int


class Evaluator:
    def __init__(self, key: AnswerKey, solution: Solution, budget: Budget) -> None:
        self._key, self._solution, self.budget = key, solution, budget
        self.runner = Runner(key.problem, LIMITS)
        self._line_budgets: dict[Case, int] = {}
        self._verdicts: dict[tuple[Case, str], bool] = {}

    def admit(self, cases: Sequence[Case]) -> list[Case]:
        """Gives each case its budget, and leaves out those that are long work."""
        for case in cases:
            self._key.prepare(case)
        reference = self._key.ordinary or self._solution
        own, theirs = (
            self._lines(solution.source, cases) for solution in (self._solution, reference)
        )
        admitted = []
        for case, lines, needed in zip(cases, own, theirs):
            # A run that crashed or never ended says little of what a right one needs.
            if needed is not None and (lines is not None or needed < SPARE_LINES):
                self._line_budgets[case] = LINES_FACTOR * max(lines or 0, 3 * needed) + SPARE_LINES
                admitted.append(case)
        return admitted

    def _lines(self, source: str, cases: Sequence[Case]) -> list[int | None]:
        """Returns how many lines ran on each case, or None where those were too many."""
        futures = [self.runner.try_source(source, [case], [MAX_LINES]) for case in cases]
        counts = (future.outcome().facts.get("steps") for future in futures)
        return [lines if lines is not None and lines <= MAX_LINES else None for lines in counts]

    def scores(self, sources: Iterable[str], cases: Sequence[Case]) -> Iterator[tuple[str, Score]]:
        budgets = [self._line_budgets[case] for case in cases]

        def send(source: str) -> tuple[str, OutcomeFuture]:
            return source, self.runner.try_source(source, cases, budgets)

        waiting: deque[tuple[str, OutcomeFuture]] = deque()
        pending = iter(sources)
        while True:
            waiting.extend(map(send, islice(pending, IN_FLIGHT - len(waiting))))
            if not waiting:
                return
            source, future = waiting.popleft()
            outcome = future.outcome()
            self.budget.spent += STEPS_TO_COMPILE * len(source)
            self.budget.charge_run(outcome, LIMITS)
            if outcome.was_fatal:
                # The worker has gone. Those behind are all sent again, to keep their order.
                self.runner.close()
                waiting = deque(map(send, [queued for queued, _ in waiting]))
            answers = [(case, text) for case, text in zip(cases, outcome.value or ()) if text]
            passed = frozenset(case for case, answer in answers if self._is_right(case, answer))
            yield source, Score(passed, len(answers))

    def score(self, source: str, cases: Sequence[Case]) -> Score:
        return next(self.scores([source], cases))[1]

    def _is_right(self, case: Case, answer: str) -> bool:
        if (case, answer) not in self._verdicts:
            outcome, expected = Outcome(Reply("returned"), answer), self._key.expected(case)
            self._verdicts[case, answer] = judge_case(
                self._key.problem, case, expected, outcome, LIMITS
            ).passed
        return self._verdicts[case, answer]

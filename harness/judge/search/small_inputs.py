"""Tries small inputs by the thousand: fresh ones, and changes of those that did something new.

Three batches are under way at once. One is being made, the reference answers the one before it,
and the solution the one before that.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from statistics import median_high
from typing import NamedTuple

from harness.judge.limits import Budget
from harness.judge.outcome import OutcomeFuture
from harness.judge.report import Finding
from harness.judge.search.constants import Constants
from harness.judge.search.corpus import Corpus
from harness.judge.search.referee import Referee
from harness.judge.search.sources import COSTS, Source, Sources
from harness.judge.work import MICROSECOND, MILLISECOND, measurements
from harness.problem.case import Case
from harness.shapes.dice import Dice
from harness.text import to_json
from harness.worker.meter import Meter
from harness.worker.protocol import Batch, Measurement

WORK, BACKSTOP_SECONDS = 210 * MILLISECOND, 8.0
SECONDS_PER_EFFORT = 3
# A branch that nothing has reached is where a rare mistake would be.
TIMES_WITH_UNREACHED_CODE = 2
# Our own work: to make an input, legal or not, and to have one answered twice.
WORK_TO_MAKE, WORK_TO_RUN, WORK_PER_CHARACTER = 10 * MICROSECOND, 10 * MICROSECOND, 150
TRIES_PER_BATCH, MAX_WORK_PER_BATCH = 300, 60 * MILLISECOND
MAX_TEXT_LENGTH = 2000
# One in this many is kept though it did nothing new, so that the corpus drifts.
KEPT_ANYWAY = 16
SHORT_TEXT, LENGTHS_SCALED = 20, 40
# The reference gives up on an input that takes this many times its usual work.
TIMES_THE_USUAL, MIN_BUDGET, FIRST_BUDGET = 8, 100 * MICROSECOND, 5 * MILLISECOND
# The solution is suspected of never ending at this many times the reference's work.
TIMES_THE_REFERENCE, HEAD_START = 100, 2 * MILLISECOND
# So many suspects may prove innocent, of which few may be long runs.
MAX_FALSE_ALARMS, MAX_LONG_RUNS = 20, 2
# So many batches may end the worker, as a file does that takes too long to load under the meter.
MAX_LOST_BATCHES = 2


class _Asked(NamedTuple):
    cases: Sequence[Case]
    future: OutcomeFuture
    # The reference's, once it is the solution that is asked.
    expected: Sequence[Measurement] = ()


class SmallSearch:
    def __init__(
        self,
        referee: Referee,
        dice: Dice,
        constants: Constants,
        effort: float,
        *,
        with_limits: bool,
    ) -> None:
        self._referee, self._problem, self._dice = referee, referee.problem, dice
        self._corpus = Corpus(dice)
        self._sources = Sources(self._problem, dice, constants, self._corpus)
        self._budget = Budget(int(effort * WORK), BACKSTOP_SECONDS + effort * SECONDS_PER_EFFORT)
        self._seen: set[str] = set()
        self._longest = TIMES_WITH_UNREACHED_CODE * self._budget.limit
        self._usual_work = self._usual_length = 0
        self._false_alarms, self._long_runs_left = 0, MAX_LONG_RUNS if with_limits else 0
        self._with_reference: deque[_Asked] = deque()
        self._with_solution: deque[_Asked] = deque()
        # For each length of text, the input on which the solution worked most.
        self._costliest: dict[int, tuple[int, Case]] = {}

    def failure(
        self, seeds: Sequence[Case], on_progress: Callable[[float], None]
    ) -> Finding | None:
        seeds = [case for case in seeds if len(case.text) <= MAX_TEXT_LENGTH]
        self._seen.update(case.text for case in seeds)
        self._usual_length = median_high([len(case.text) for case in seeds] or [0])
        # The seeds have passed, and run again only to be measured.
        self._ask_reference(self._dice.shuffled(seeds))
        self._ask_solution()
        self._take_answers(are_seeds=True)
        self._referee.compared, shown = 0, 0.0
        while self._false_alarms < MAX_FALSE_ALARMS:
            if (
                self._budget.limit <= self._budget.spent < self._longest
                and self._has_unreached_code()
            ):
                self._budget.limit = self._longest
            is_ending = self._budget.is_spent
            if not is_ending:
                self._ask_reference(list(self._new_cases()))
            if len(self._with_reference) > (0 if is_ending else 1):
                self._ask_solution()
            if len(self._with_solution) > (0 if is_ending else 1):
                if failure := self._first_confirmed(self._take_answers()):
                    return failure
            elif is_ending:
                break
            shown = max(shown, min(1, self._budget.spent / self._budget.limit))
            on_progress(shown)
        self._wait_for_workers()
        return None

    def seeds_to_scale(self) -> list[Case]:
        """Returns the short inputs that cost the solution most, and as many others."""
        lengths = sorted(self._costliest)[:LENGTHS_SCALED]
        costliest = [self._costliest[length][1] for length in lengths]
        return costliest + [self._corpus.pick() for _ in costliest if self._corpus]

    def _has_unreached_code(self) -> bool:
        try:
            reached, parents = self._corpus.reached(), Meter(self._referee.solution.source).parents
        except RecursionError:
            return True  # It has hundreds of branches, one inside the other.
        return any(parent in reached and block not in reached for block, parent in parents.items())

    def _new_cases(self) -> Iterator[Case]:
        sources: list[Source] = ["kata"] * TRIES_PER_BATCH
        if self._problem.knows_its_inputs and self._corpus:
            sources = self._sources.choose(TRIES_PER_BATCH)
        for source in sources:
            args = self._sources.draw(source)
            text = to_json(args)
            self._budget.spent += COSTS[source] * WORK_TO_MAKE + WORK_PER_CHARACTER * len(text)
            if text not in self._seen and len(text) <= MAX_TEXT_LENGTH:
                self._seen.add(text)
                if not self._problem.validation_error(args):
                    self._sources.credit(source)
                    case = Case(*args, origin="search")
                    case.args, case.text = args, text
                    yield case

    def _ask_reference(self, cases: Sequence[Case]) -> None:
        usual = max(MIN_BUDGET, TIMES_THE_USUAL * self._usual_work)
        budget = usual if self._usual_work else FIRST_BUDGET
        budgets = [budget + MICROSECOND * len(case.text) for case in cases]
        request = Batch(budgets, MAX_WORK_PER_BATCH)
        future = self._referee.key.measure(self._referee.ordinary, cases, request)
        self._with_reference.append(_Asked(cases, future))

    def _ask_solution(self) -> None:
        cases, future, _ = self._with_reference.popleft()
        answers = measurements(future)
        self._budget.spent += sum(WORK_TO_RUN + 2 * answer.work for answer in answers)
        self._usual_work = self._usual_work or median_high([row.work for row in answers] or [0])
        kept = [at for at, answer in enumerate(answers) if not answer.was_stopped]
        cases, answers = [cases[at] for at in kept], [answers[at] for at in kept]
        budgets = [HEAD_START + TIMES_THE_REFERENCE * answer.work for answer in answers]
        runner, request = self._referee.session.runner, Batch(budgets, 2 * MAX_WORK_PER_BATCH)
        future = runner.measure(self._referee.solution, cases, request)
        self._with_solution.append(_Asked(cases, future, answers))

    def _take_answers(self, *, are_seeds: bool = False) -> list[Case]:
        """Learns from the oldest batch, and returns its suspects, shortest first."""
        cases, future, answers = self._with_solution.popleft()
        if not future.outcome().returned:
            self._false_alarms += MAX_FALSE_ALARMS // MAX_LOST_BATCHES
            self._wait_for_workers()
            self._with_solution.clear()  # Those that were queued behind it never ran.
            return [] if are_seeds else self._referee.first_fatal(cases)
        suspects = []
        for case, expected, got in zip(cases, answers, measurements(future)):
            self._budget.spent += got.work + WORK_PER_CHARACTER * len(expected.answer or "")
            if got.was_stopped and (are_seeds or not self._long_runs_left):
                continue
            if self._referee.is_suspect(case, expected, got):
                self._long_runs_left -= got.was_stopped
                suspects.append(case)
            elif expected.answer is not None:
                self._learn(case, got, got.coverage + expected.coverage, is_seed=are_seeds)
        return sorted(suspects, key=lambda case: len(case.text))

    def _learn(self, case: Case, got: Measurement, coverage: str, *, is_seed: bool) -> None:
        length = len(case.text)
        if is_seed or length <= SHORT_TEXT + 2 * self._usual_length:
            keep = is_seed or self._referee.compared % KEPT_ANYWAY == 0
            self._corpus.offer(case, coverage, keep=keep)
        if length not in self._costliest or got.work > self._costliest[length][0]:
            self._costliest[length] = got.work, case

    def _first_confirmed(self, suspects: list[Case]) -> Finding | None:
        if suspects:
            self._wait_for_workers()
        for case in suspects[: max(1, MAX_FALSE_ALARMS - self._false_alarms)]:
            if failure := self._referee.failure_on(case):
                return failure
            self._false_alarms += 1
        return None

    def _wait_for_workers(self) -> None:
        for asked in (*self._with_reference, *self._with_solution):
            asked.future.outcome()

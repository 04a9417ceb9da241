"""Measures a solution and the reference on recipes, at sizes below the bounds."""

from bisect import insort
from dataclasses import dataclass, field

from harness.judge.limits import Budget
from harness.judge.report import Finding
from harness.judge.search.recipes import Builder, Recipe
from harness.judge.search.referee import Referee
from harness.judge.work import MICROSECOND, MILLISECOND, SECOND, Sample, forecast, measurements
from harness.problem.case import Case
from harness.worker.protocol import Batch

# Our own work on an input, and the reference's on writing out its answer.
WORK_TO_MAKE, WORK_PER_CHARACTER, WORK_PER_ANSWER_CHARACTER = 100 * MICROSECOND, 150, 50
# For one run of the reference, and for a batch. The solution gets some times that.
PROBE_WORK, CLIMB_WORK, BATCH_WORK = 2 * MILLISECOND, 15 * MILLISECOND, 60 * MILLISECOND
TIMES_THE_REFERENCE = 4
# An input is made no larger than the reference can answer in this share of the time limit.
FAIR_SHARE = 1 / 15
MAX_TEXT_LENGTH = 5_000_000
# Work that rises by a higher power of the size may have jumped, and not grown.
MAX_STEADY_EXPONENT = 2.2
MAX_FALSE_ALARMS = 3


@dataclass(eq=False)
class Candidate:
    """A recipe, with its samples in order of size. A forecast needs two."""

    recipe: Recipe
    # The largest size that may be legal, and the time limit as work.
    ceiling: int
    limit: float
    yours: list[Sample] = field(default_factory=list)
    reference: list[Sample] = field(default_factory=list)
    characters_per_item: float = 0
    # The solution ran out of its budget.
    exploded: bool = False

    @property
    def fair_size(self) -> int:
        measured = self.reference[-1].size
        size = min(self.ceiling, int(MAX_TEXT_LENGTH / self.characters_per_item))
        while size > measured and forecast(self.reference, size) > FAIR_SHARE * self.limit:
            size = size * 3 // 4
        return max(size, measured)

    @property
    def threat(self) -> float:
        """The solution's work at the fair size. If it exploded, that may be the whole limit."""
        return max(forecast(self.yours, self.fair_size), self.limit if self.exploded else 0)

    @property
    def cost(self) -> tuple[bool, int]:
        """Ranks by measured work. A run that was stopped says little, so a smaller one decides."""
        return self.exploded, self.yours[0 if self.exploded else -1].work

    @property
    def is_steady(self) -> bool:
        less, more = self.yours[-2:]
        return bool(more.work <= less.work * (more.size / less.size) ** MAX_STEADY_EXPONENT)

    def can_climb(self, size: int) -> bool:
        return (
            size <= self.ceiling
            and not self.exploded
            and forecast(self.reference, size) < CLIMB_WORK / 2
            and forecast(self.yours, size) < TIMES_THE_REFERENCE * CLIMB_WORK / 2
        )

    def is_quick_at(self, size: int) -> bool:
        to_make = WORK_PER_CHARACTER * self.characters_per_item * size
        return to_make + forecast(self.reference, size) < 3 * CLIMB_WORK


class Prober:
    def __init__(self, referee: Referee, builder: Builder, budget: Budget) -> None:
        self._referee, self._builder, self._budget = referee, builder, budget
        self._suspects: list[Case] = []
        self._seen: set[tuple[int, str]] = set()
        self._false_alarms = 0
        # A batch has ended the solution's worker.
        self.has_crashed = False

    def candidate(self, recipe: Recipe) -> Candidate:
        limit = self._referee.problem.time_limit * SECOND
        return Candidate(recipe, self._builder.full_size, limit)

    def usual_works(self, recipes: list[Recipe], size: int) -> list[int]:
        """Returns the work on each legal recipe, on the reference's scale."""
        legal = self._legal(list(map(self.candidate, recipes)), size)
        self._measure(legal, size, PROBE_WORK)
        return [
            max(found.reference[0].work, found.yours[0].work // TIMES_THE_REFERENCE)
            if found.reference
            else PROBE_WORK
            for found in legal
        ]

    def probe(self, candidates: list[Candidate], size: int, work: int) -> list[Candidate]:
        """Adds a sample to each candidate that can have one, and returns those."""
        new = {}
        for candidate, case in self._legal(candidates, size).items():
            if candidate.yours or (size, case.text) not in self._seen:
                self._seen.add((size, case.text))
                new[candidate] = case
        return self._measure(new, size, work)

    def _legal(self, candidates: list[Candidate], size: int) -> dict[Candidate, Case]:
        cases = {found: self._builder.case(found.recipe, size) for found in candidates}
        for case in cases.values():
            self._budget.spent += WORK_TO_MAKE + WORK_PER_CHARACTER * len(case.text)
        is_illegal = self._referee.problem.validation_error
        return {found: case for found, case in cases.items() if not is_illegal(case.args)}

    def _measure(self, legal: dict[Candidate, Case], size: int, work: int) -> list[Candidate]:
        referee, cases, measured = self._referee, list(legal.values()), list[Candidate]()
        if self.has_crashed or not cases:
            return measured
        request = Batch([work] * len(cases), BATCH_WORK)
        theirs = referee.key.measure(referee.ordinary, cases, request)
        request = Batch([TIMES_THE_REFERENCE * work] * len(cases), TIMES_THE_REFERENCE * BATCH_WORK)
        yours = referee.session.runner.measure(referee.solution, cases, request)
        answers = measurements(theirs)
        if not yours.outcome().returned:
            self.has_crashed = True
            self._suspects += referee.first_fatal(cases)
        for (candidate, case), expected, got in zip(legal.items(), answers, measurements(yours)):
            self._budget.spent += expected.work + got.work
            if not got.was_stopped and referee.is_suspect(case, expected, got):
                self._suspects.append(case)
            if expected.answer is not None:
                to_write = WORK_PER_ANSWER_CHARACTER * len(expected.answer)
                insort(candidate.reference, Sample(size, expected.work + to_write))
                insort(candidate.yours, Sample(size, got.work))
                candidate.characters_per_item = len(case.text) / size
                candidate.exploded |= got.was_stopped
                measured.append(candidate)
        return measured

    def first_confirmed(self) -> Finding | None:
        """Gives each suspect so far a real run, the shortest first."""
        suspects, self._suspects = self._suspects, []
        for case in sorted(suspects, key=lambda case: len(case.text)):
            if self._false_alarms >= MAX_FALSE_ALARMS:
                break
            if failure := self._referee.failure_on(case):
                return failure
            self._false_alarms += 1
        return None

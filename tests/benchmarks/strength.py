"""How strong the cases are: python -m tests.benchmarks.strength [KATA...]

A mutant of a reference that passes the cases of `check`, but fails a search fifty times
longer, is a hole.
"""

import argparse
import random
import sys
from collections import Counter
from contextlib import ExitStack
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from harness.catalogue import solutions
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.coach.known_mistakes import matching_mistake
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import cpu_only_limits
from harness.judge.session import Session
from harness.practice.drills.mutants import mutants
from harness.problem import suite
from harness.problem.case import Case, WorstCase
from harness.problem.definition import Kata

LONGER = 50
# A mutant may take this many times the steps of its reference on a small case, and these more.
STEPS_FACTOR, SPARE_STEPS = 30, 20_000
Fate = Literal["killed", "survived", "hole", "named", "misnamed"]


class Mutant(NamedTuple):
    change: str
    solution: Solution


def sample(kata: Kata, count: int, seed: int = 0) -> list[Mutant]:
    """Mutants of the references. The brute force could not pass in any case."""
    everything = [
        Mutant(
            f"{reference.name} line {mutant.line}: {mutant.change}",
            reference._replace(source=mutant.source),
        )
        for reference in solutions.references(kata)
        if reference.name != solutions.BRUTE_FORCE
        for mutant in mutants(reference.source)
    ]
    return random.Random(f"{kata.name} {seed}").sample(everything, min(count, len(everything)))


class Trial:
    def __init__(self, kata: Kata, stack: ExitStack) -> None:
        self.kata, self._small, self._large = kata, suite.small_cases(kata), suite.large_cases(kata)
        key, limits = (
            stack.enter_context(AnswerKey.of(kata)),
            cpu_only_limits(kata, kata.time_limit),
        )
        self._timed = stack.enter_context(Session(key, limits))
        with Session(key, limits, sys.maxsize) as counting:
            steps = max(
                finding.outcome.facts.get("steps", 0)
                for reference in key.references
                for finding in counting.load(reference).findings(self._small)
            )
        # Most mutants that run long never end, and waiting out the limit for each is slow.
        self._budgeted = stack.enter_context(
            Session(key, limits, STEPS_FACTOR * steps + SPARE_STEPS)
        )

    @cached_property
    def _longer_search(self) -> list[Case]:
        kata = self.kata
        if suite.every_input(kata):
            return []
        search = list(suite.random_cases(kata, 1, LONGER * kata.random_cases))
        for worst, seed in product(kata.worst, range(1, LONGER + 1)):
            case = WorstCase(worst, min(worst.size, 2 + seed * seed // 8), seed)
            if not kata.validation_error(case.args):
                search.append(case)
        return search

    def fate(self, mutant: Solution, *, name_mistakes: bool = False) -> tuple[Fate, str]:
        """What became of a mutant, and a detail."""
        if failure := self._budgeted.first_failure(mutant, self._small):
            can_be_named = name_mistakes and failure.case and failure.outcome.repeatable
            return self._naming(mutant) if can_be_named else ("killed", "")
        if self._timed.first_failure(mutant, self._large):
            return "killed", ""
        if (failure := self._timed.first_failure(mutant, self._longer_search)) and failure.case:
            return "hole", f"{failure.verdict} on {failure.case.text[:300]}"
        return "survived", ""

    def _naming(self, mutant: Solution) -> tuple[Fate, str]:
        """A named mistake is refuted if the two part ways on cases that the coach did not see."""
        kata, session = self.kata, self._budgeted
        answered = session.quick_findings(mutant, self._small)
        if not (match := matching_mistake(kata, mutant.source, answered)):
            return "killed", ""
        unseen = list(suite.random_cases(kata, 2, 5 * kata.random_cases))
        ours, theirs = (
            [finding.passed for finding in session.load(solution).findings(unseen)]
            for solution in (mutant, match)
        )
        return "named" if ours == theirs else "misnamed", match.name


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("katas", nargs="*")
    parser.add_argument("--mutants", type=int, default=20, help="for each kata")
    parser.add_argument("--seed", type=int, default=0, help="chooses the sample")
    parser.add_argument("--mistakes", action="store_true", help="also measure named mistakes")
    options = parser.parse_args()
    catalogue, fates = Catalogue(), Counter()
    for kata in map(catalogue.find, options.katas or catalogue.names()):
        with ExitStack() as stack:
            trial = Trial(kata, stack)
            for change, mutant in sample(kata, options.mutants, options.seed):
                fate, detail = trial.fate(mutant, name_mistakes=options.mistakes)
                fates[fate] += 1
                if fate != "killed":
                    print(f"{fate:9}{kata.name}/{change}  {detail}", flush=True)
    print(f"{fates.total()} mutants:", ", ".join(f"{n} {fate}" for fate, n in fates.most_common()))
    sys.exit(bool(fates["hole"]))


if __name__ == "__main__":
    main()

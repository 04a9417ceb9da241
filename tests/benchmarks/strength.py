"""How strong the cases are: python -m tests.benchmarks.strength [KATA...]

A mutant of a reference that passes the cases of `check`, but fails a search fifty times
longer, is a hole.
"""

import argparse
import random
import sys
from collections import Counter
from functools import cached_property

from harness.catalogue import catalogue, solutions
from harness.coach.mistakes import matching_mistake
from harness.judge.runners import AnswerKey, patient_limits
from harness.judge.sessions import Session
from harness.problem import cases
from harness.pytest_plugin import Solution
from tests.benchmarks.mutants import mutants

LONGER = 50


class Trial:
    def __init__(self, key):
        self.key, self.kata = key, key.kata
        self.small, self.large = suite.small_cases(self.kata), suite.large_cases(self.kata)
        # Most mutants that run long never end, and waiting the whole limit for each is slow.
        slowest = max(key.ask(case).outcome().seconds for case in self.small)
        self.short_limits = patient_limits(self.kata, min(self.kata.time_limit, 0.3 + 20 * slowest))

    @cached_property
    def longer_search(self):
        kata = self.kata
        if suite.every_input(kata):
            return []
        search = list(suite.random_cases(kata, 1, LONGER * kata.random_cases))
        for worst in kata.worst:
            for seed in range(1, LONGER + 1):
                size = min(worst.size, 2 + seed * seed // 8)
                if not kata.objection((case := WorstCase(worst, size, seed)).args):
                    search.append(case)
        return search

    def fate(self, mutant, name_mistakes):
        """What became of a mutant, and a detail."""
        with Session(self.key, mutant, self.short_limits) as session:
            if not session.loaded().passed:
                return "killed", ""
            answered = []
            for finding in session.findings(self.small):
                if not finding.outcome.repeatable:
                    break
                answered.append(finding)
                if not finding.passed and not name_mistakes:
                    break
            first = next((finding for finding in answered if not finding.passed), None)
            if first and name_mistakes:
                return self._naming(mutant, answered)
            if first or len(answered) < len(self.small):
                return "killed", ""
        with Session(self.key, mutant, patient_limits(self.kata, self.kata.time_limit)) as session:
            if session.first_failure(self.large):
                return "killed", ""
            if failure := session.first_failure(self.longer_search):
                return "HOLE", f"{failure.verdict} on {failure.case.text[:300]}"
        return "survived", ""

    def _naming(self, mutant, answered):
        """A named mistake is refuted if the two part ways on cases that the coach did not see."""
        match = matching_mistake(self.kata, mutant.source, answered)
        if not match:
            return "killed", ""
        unseen = list(suite.random_cases(self.kata, 2, 5 * self.kata.random_cases))
        verdicts = []
        for solution in (mutant, match):
            with Session(self.key, solution, self.short_limits) as session:
                verdicts.append([finding.passed for finding in session.findings(unseen)])
        return "named" if verdicts[0] == verdicts[1] else "MISNAMED", match.name


def sample(kata, count, seed):
    """Mutants of the references. The brute force could not pass in any case."""
    everything = [
        (f"{reference.name} {change}", Solution(reference.name, source, shipped=True))
        for reference in solutions.references(kata)
        if reference.name != solutions.BRUTE_FORCE
        for change, source in mutants(reference.source)
    ]
    return random.Random(f"{kata.name} {seed}").sample(everything, min(count, len(everything)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("katas", nargs="*")
    parser.add_argument("--mutants", type=int, default=20, help="for each kata")
    parser.add_argument("--seed", type=int, default=0, help="chooses the sample")
    parser.add_argument("--mistakes", action="store_true", help="also measure named mistakes")
    options = parser.parse_args()
    fates = Counter()
    for kata in map(catalogue.find, options.katas or catalogue.names()):
        with AnswerKey(kata) as key:
            trial = Trial(key)
            for change, mutant in sample(kata, options.mutants, options.seed):
                fate, detail = trial.fate(mutant, options.mistakes)
                fates[fate] += 1
                if fate != "killed":
                    print(f"{fate:9}{kata.name}/{change}  {detail}", flush=True)
    print(f"{fates.total()} mutants:", ", ".join(f"{n} {fate}" for fate, n in fates.most_common()))
    sys.exit(bool(fates["HOLE"]))


if __name__ == "__main__":
    main()

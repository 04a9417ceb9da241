"""How strong the cases are: python -m tests.benchmarks.strength [KATA...]

A mutant of a reference that passes the cases of `check`, but fails a search fifty times
longer, is a hole.
"""

import argparse
import sys
from collections import Counter
from contextlib import ExitStack

from harness.authoring.strength import Trial, sample
from harness.catalogue.catalogue import Catalogue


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

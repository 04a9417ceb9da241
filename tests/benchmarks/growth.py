"""How often `compare` names the right class: python -m tests.benchmarks.growth [KATA...]

The right class of a reference is its stated complexity, where that is in n alone. For the ordinary
one it is the kata's target, which allows for the shape of the input that is grown.
"""

import re
import sys
import time
from collections import Counter

from harness.catalogue import solutions
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.explanations import read_explanation
from harness.measure.timings import compare

STATED = {
    r"1|log n": "1",
    r"n|n log n": "n",
    r"n²|n² log n": "n²",
    r"n³": "n³",
    r".*(n!|[2-9]ⁿ|[2-9]\^n).*": "exponential",
}


def right_class(kata, reference):
    if reference.name == kata.ordinary:
        return kata.growth.target
    complexity = read_explanation(reference.docstring).time.bound
    return next(
        (name for form, name in STATED.items() if re.fullmatch(rf"O\(({form})\)", complexity)), None
    )


def main():
    catalogue, tally, longest = Catalogue(), Counter(), 0
    for kata in map(catalogue.find, sys.argv[1:] or catalogue.names()):
        if not kata.growth:
            continue
        start = time.perf_counter()
        everyone, _ = compare(kata, solutions.references(kata))
        longest = max(longest, time.perf_counter() - start)
        for series in everyone:
            if right := right_class(kata, series.solution):
                fate = {right: "right", None: "unnamed"}.get(series.growth, "wrong")
                tally[fate] += 1
                if fate != "right":
                    print(
                        f"{kata.name}/{series.solution.name}: {series.growth}, not {right}",
                        flush=True,
                    )
    print(f"{tally.total()} references: {dict(tally)}; the longest comparison took {longest:.1f} s")


if __name__ == "__main__":
    main()

"""A way through the code that every failing case takes, and few passing ones do."""

from collections import Counter
from collections.abc import Iterator

from harness.coach.why.experiments import Clue, Experiments

MIN_FAILING, MIN_PASSING = 2, 10
MAX_SHARE_OF_PASSES, MIN_LIKELY = 0.35, 0.002


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    if experiments.report.passes_alone or not experiments.fails_a_small_case:
        return
    # By whether the case passed: how many took each condition each way.
    taken: dict[bool, Counter[tuple[int, bool]]] = {True: Counter(), False: Counter()}
    sites = experiments.sites
    tests = [index for index, site in enumerate(sites) if site["kind"] in ("if", "while", "choice")]
    for finding, profile in experiments.profiles:
        held, runs = profile["held"], profile["runs"]
        taken[finding.passed].update((index, True) for index in tests if held[index])
        taken[finding.passed].update((index, False) for index in tests if held[index] < runs[index])
    passing = sum(finding.passed for finding, _ in experiments.profiles)
    failing = len(experiments.profiles) - passing
    shared = [way for way, count in taken[False].items() if count == failing]
    if failing < MIN_FAILING or passing < MIN_PASSING or not shared:
        return
    site, outcome = way = min(shared, key=taken[True].__getitem__)
    also = taken[True][way]
    if also / passing <= MAX_SHARE_OF_PASSES and (also / passing) ** failing < MIN_LIKELY:
        text = (
            f"This condition was {outcome} at some point in all {failing:,} failing cases, and in "
            f"{also or 'none'} of the {passing:,} that pass."
        )
        yield Clue("branch", text, [sites[site]["line"]])

"""Which new katas matter most, for a plan that has no room for them all."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from harness.catalogue.study_lists import StudyList
from harness.practice.progress import Progress
from harness.practice.statistics import TROUBLE, drill_results
from harness.practice.store.rows import DrillRow

# The list whose frequencies hold for companies at large.
GENERAL_LIST = "most_asked"
# What a kata is worth in itself, for each list that holds it, and for leading the general list.
BASE_VALUE, VALUE_OF_A_LIST, VALUE_OF_MOST_ASKED = 0.1, 0.06, 1.0
# A ranked list that the learner chose, such as their company's, outweighs all of that.
VALUE_OF_LEADING_THEIR_LIST = 5.0
HARD_FACTOR, FAILED_ELSEWHERE_FACTOR = 0.8, 1.5
# Each kata of a pattern that is solved or chosen makes the next worth a little less.
CROWDING = 0.1
# A drill says this much of its pattern, beside a review.
DRILL_WEIGHT = 0.5


def _shares(study_list: StudyList) -> dict[str, float]:
    """Returns each kata's weight, up to 1: by its frequency, or else by its place."""
    katas = study_list.katas
    if highest := max((frequency or 0 for frequency in katas.values()), default=0):
        return {name: (frequency or 0) / highest for name, frequency in katas.items()}
    return {name: 1 - place / len(katas) for place, name in enumerate(katas)}


def importance(lists: Mapping[str, StudyList], chosen: Sequence[str]) -> dict[str, float]:
    """Returns how likely each kata is to be asked, on no scale but its own."""
    values: defaultdict[str, float] = defaultdict(lambda: BASE_VALUE)
    for name, study_list in lists.items():
        weight = VALUE_OF_MOST_ASKED if name == GENERAL_LIST else 0
        if name in chosen and study_list.is_ranked:
            weight = VALUE_OF_LEADING_THEIR_LIST
        for kata, share in _shares(study_list).items():
            values[kata] += VALUE_OF_A_LIST + weight * share
    return values


def weakness_by_pattern(
    everything: Sequence[Progress], drills: Sequence[DrillRow]
) -> defaultdict[str, float]:
    """Returns, from 0 up to 1, how badly each pattern has gone. One result says only half."""
    troubles: defaultdict[str, list[float]] = defaultdict(list)
    for progress in everything:
        if progress.review or progress.failed_elsewhere:
            trouble = TROUBLE[progress.review.grade if progress.review else "lapse"]
            troubles[progress.kata.pattern].append(trouble)
    drilled = drill_results(drills, [progress.kata for progress in everything])

    def mean(reviews: list[float], scores: list[float]) -> float:
        missed = DRILL_WEIGHT * (len(scores) - sum(scores))
        return (sum(reviews) + missed) / (len(reviews) + DRILL_WEIGHT * len(scores) + 1)

    patterns = {*troubles, *drilled}
    return defaultdict(float, {name: mean(troubles[name], drilled[name]) for name in patterns})


def by_priority(
    new: Sequence[Progress],
    everything: Sequence[Progress],
    values: Mapping[str, float],
    drills: Sequence[DrillRow],
    *,
    is_ranked: bool,
) -> list[Progress]:
    """Work in hand comes first. Unless their list is ranked, each pattern then gets one kata."""
    weakness = weakness_by_pattern(everything, drills)
    met = Counter(progress.kata.pattern for progress in everything if not progress.is_new)

    def value(progress: Progress) -> float:
        kata = progress.kata
        factor = HARD_FACTOR if kata.difficulty == "hard" and not is_ranked else 1
        factor *= FAILED_ELSEWHERE_FACTOR if progress.failed_elsewhere else 1
        return values[kata.name] * factor * (1 + weakness[kata.pattern])

    keys = {}
    for progress in sorted(new, key=value, reverse=True):
        pattern = progress.kata.pattern
        crowding = 0 if is_ranked else CROWDING * met[pattern] * (1 - weakness[pattern])
        opens_a_pattern = not is_ranked and not met[pattern]
        keys[progress.kata] = progress.unfinished, opens_a_pattern, value(progress) / (1 + crowding)
        met[pattern] += 1
    return sorted(new, key=lambda progress: keys[progress.kata], reverse=True)


def weighted_shuffle(
    names: Iterable[str], weights: Mapping[str, float], dice: random.Random
) -> list[str]:
    """Each one's chance to come next is in proportion to its weight."""
    return sorted(names, key=lambda name: dice.expovariate(weights[name]))

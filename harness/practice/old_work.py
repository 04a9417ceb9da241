"""Katas that were solved elsewhere. A sample of each pattern decides how many need a review."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from harness.catalogue.index import Listing
from harness.practice.progress import Progress
from harness.practice.schedule import ELSEWHERE
from harness.practice.statistics import TROUBLE
from harness.practice.store.rows import Review

# A pattern with this many gets a second sample.
MIN_FOR_TWO_SAMPLES = 8


def recalls(reviews: Sequence[Review], katas: Sequence[Listing]) -> defaultdict[str, list[float]]:
    """Returns, by pattern, how the first review here of each such kata went: from 0 up to 1."""
    patterns = {kata.name: kata.pattern for kata in katas}
    found: defaultdict[str, list[float]] = defaultdict(list)
    waiting, met = set(), set()
    for review in reviews:
        if review.reason == ELSEWHERE:
            waiting.add(review.kata)
        elif review.kata not in met:
            met.add(review.kata)
            if review.kata in waiting and review.kata in patterns:
                found[patterns[review.kata]].append(1 - TROUBLE[review.grade])
    return found


def to_review(
    listed: Sequence[Progress], results: Mapping[str, list[float]], values: Mapping[str, float]
) -> list[Progress]:
    """Returns the samples, and of the rest as large a share as the samples showed forgotten."""

    def priority(progress: Progress) -> tuple[bool, bool, bool, float]:
        # An easy one would come back whatever is forgotten, and a hard one might not anyway.
        is_telling = progress.kata.difficulty == "medium"
        return (
            progress.unfinished,
            progress.failed_elsewhere,
            is_telling,
            values[progress.kata.name],
        )

    pools: defaultdict[str, list[Progress]] = defaultdict(list)
    for progress in listed:
        if progress.solved_elsewhere and not progress.due:
            pools[progress.kata.pattern].append(progress)
    chosen = []
    for pattern, pool in pools.items():
        known = results.get(pattern, [])
        samples = 2 if len(pool) + len(known) >= MIN_FOR_TWO_SAMPLES else 1
        forgotten = 1 - sum(known) / len(known) if known else 0
        count = max(samples - len(known), math.ceil(forgotten * len(pool)))
        chosen += sorted(pool, key=priority, reverse=True)[:count]
    return chosen

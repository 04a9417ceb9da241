"""Which kind of drill a learner needs most, and on which kata."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from harness.practice import priorities, statistics
from harness.practice.progress import Progress
from harness.practice.store.rows import DrillKind, DrillRow

# A kind that was never tried is taken to go this well, out of 100.
UNTRIED_SCORE = 50
# So that even a kind that always goes well comes round, and that a mock's advice is followed.
BASE_NEED, NEED_FROM_A_MOCK = 30, 50
RECALLS_IN_A_MIX = 2
# So many of the last drills have shown what another on the same kata would ask.
FRESH_IN_MIND = 10


def kinds_by_need(
    drills: Sequence[DrillRow], done: Sequence[DrillKind], advised: DrillKind | None
) -> list[DrillKind]:
    """Due recalls open a mix. Then each kind's need is divided among its turns in this one."""
    scores, turns = {kind: score for kind, _, score in statistics.skills(drills)}, Counter(done)

    def need(kind: DrillKind) -> float:
        if kind == "recall":
            return 1000 if turns[kind] < RECALLS_IN_A_MIX else 0
        whole = BASE_NEED + 100 - scores.get(kind, UNTRIED_SCORE)
        return (whole + NEED_FROM_A_MOCK * (kind == advised)) / (1 + turns[kind])

    return sorted(statistics.DRILL_MINUTES, key=need, reverse=True)


def katas_by_need(
    kind: DrillKind,
    pool: Sequence[Progress],
    weights: Mapping[str, float],
    drills: Sequence[DrillRow],
    dice: random.Random,
) -> list[str]:
    """Those not drilled in this way come first. An unseen statement tests pattern spotting best,
    and the other kinds go best on a problem that the learner knows.
    """
    last = {drill.kata: drill.time for drill in drills if drill.kind == kind}
    by_name = {progress.kata.name: progress for progress in pool}

    fresh = {drill.kata for drill in drills[-FRESH_IN_MIND:]}

    def tier(name: str) -> tuple[bool, float, bool]:
        return name in fresh, last.get(name, 0), by_name[name].is_new != (kind == "pattern")

    return sorted(priorities.weighted_shuffle(by_name, weights, dice), key=tier)


def weights_of(
    everything: Sequence[Progress], drills: Sequence[DrillRow], values: Mapping[str, float]
) -> dict[str, float]:
    """A kata weighs more if it is often asked, and if its pattern is a weak one."""
    weakness = priorities.weakness_by_pattern(everything, drills)
    return {
        progress.kata.name: values[progress.kata.name] * (1 + 3 * weakness[progress.kata.pattern])
        for progress in everything
    }

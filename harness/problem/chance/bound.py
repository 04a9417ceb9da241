"""Decides when a count is too far from its mean to be luck.

Chernoff's bound holds exactly, at any number of trials: a binomial count is as far out as k, on
k's side of the mean, with a chance of at most exp(-surprise). A run's risk is shared between both
sides of every count that it looks at, and a check's between every run that it can make. Chances
add up to no more than their sum, so nothing need be independent but the draws themselves.
"""

import math
from typing import NamedTuple

# The chance that a whole check fails right code is below this.
RISK_OF_A_CHECK = 1e-6
# The budgets of the cases, the search and shrinking allow under half as many runs.
MAX_RUNS = 100_000
RISK_OF_A_RUN = RISK_OF_A_CHECK / MAX_RUNS


class Count(NamedTuple):
    """Something was `seen` so often, in independent `trials` that each had this `chance` of it."""

    seen: int
    trials: int
    chance: float

    @property
    def expected(self) -> float:
        return self.trials * self.chance

    @property
    def surprise(self) -> float:
        missed = self.trials - self.seen
        return _term(self.seen, self.expected) + _term(missed, self.trials - self.expected)

    def is_beyond_luck(self, counts: int, risk: float = RISK_OF_A_RUN) -> bool:
        """`counts` is how many are looked at, this one included."""
        return self.surprise > math.log(2 * counts / risk)


def _term(seen: int, expected: float) -> float:
    if not seen:
        return 0
    return seen * math.log(seen / expected) if expected > 0 else math.inf

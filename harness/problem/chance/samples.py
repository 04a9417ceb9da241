"""Compares the random answers of two solutions, where nobody has said what the odds are.

If both have the same odds, then which of them gave each answer is a fair deal. The count in one
hand is then no more spread out than a binomial one (Hoeffding, 1963), so the same bound holds.
"""

from collections import Counter
from typing import Any

from harness.problem.chance.bound import Count


def shares(yours: Counter[Any], theirs: Counter[Any]) -> dict[Any, Count]:
    """Returns, for each answer, how many of all its occurrences are yours."""
    both = yours + theirs
    share = yours.total() / max(1, both.total())
    return {answer: Count(yours[answer], times, share) for answer, times in both.items()}

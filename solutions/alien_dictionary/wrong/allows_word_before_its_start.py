"""Your answers match code that learns nothing from two words with no differing letter.
Can "cart" and "car" stand in either order?
"""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        before: dict[str, list[str]] = {letter: [] for letter in "".join(words)}
        for first, second in pairwise(words):
            for earlier, later in zip(first, second):
                if earlier != later:
                    before[later].append(earlier)
                    break
        try:
            return "".join(TopologicalSorter(before).static_order())
        except CycleError:
            return ""

"""Your answers match code that repeats a kind one step too soon.
If A runs at step 1 and again at step 3, how many steps lie between?
"""

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        return max(len(tasks), (most - 1) * n + tied)

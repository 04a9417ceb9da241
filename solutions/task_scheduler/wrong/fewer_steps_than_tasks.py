"""Your answers match code that counts only the steps that the commonest kinds mark out.
What if the other tasks do not all fit in the gaps?
"""

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        return (most - 1) * (n + 1) + tied

"""Your answers match code that ends the schedule with a single commonest task.
What if two kinds are equally common?
"""

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max(len(tasks), (most - 1) * (n + 1) + 1)

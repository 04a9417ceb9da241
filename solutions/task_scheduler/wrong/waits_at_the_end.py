"""Your answers match code that counts idle steps after the last task.
What is the machine waiting for then?
"""

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max(len(tasks), most * (n + 1))

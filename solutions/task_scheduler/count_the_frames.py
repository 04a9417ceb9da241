"""Count the frames

Only the length is wanted, so skip the schedule. Take the commonest kind. Each of its
tasks but the last starts a frame of n + 1 steps. After the frames comes one task for each
kind that is tied for the most. No schedule can be shorter.

Deal the other tasks out across the frames in turn, commonest kind first, which keeps
equal ones apart. If they fit, the length stands. If not, the frames stretch, which
breaks no wait, and no step is idle: the answer is the number of tasks.

    P Q R | P Q . | P Q      most = 3, tied = 2, n = 2:  2 * 3 + 2 = 8

Time O(t), for t tasks: they are only counted.
Space O(1): there are at most 26 counts.
"""

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        return max(len(tasks), (most - 1) * (n + 1) + tied)

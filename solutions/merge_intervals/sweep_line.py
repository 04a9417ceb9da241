"""Sweep line

Do not compare intervals with each other at all. Walk along the number line, stopping
only where some interval starts or ends, and count in still_open how many have started
and not ended. A merged stretch begins at a point that is reached with none open, and
ends at the first point that leaves none open.

All the starts and ends at one point are counted together. So where one interval ends
just as another starts, the count does not fall to 0, and the two are joined.

Time O(n log n), for n intervals: it sorts up to 2n points.
Space O(n): the counts of starts and ends at each point.
"""

from collections import Counter


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        opening = Counter(start for start, _ in intervals)
        closing = Counter(end for _, end in intervals)
        merged = []
        still_open = 0
        for point in sorted(opening.keys() | closing.keys()):
            if not still_open:
                began = point
            still_open += opening[point] - closing[point]
            if not still_open:
                merged.append([began, point])
        return merged

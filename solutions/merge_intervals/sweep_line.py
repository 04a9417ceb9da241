"""Sweep the line, counting open intervals: a stretch ends when none is left.

Time O(n log n), space O(n).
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

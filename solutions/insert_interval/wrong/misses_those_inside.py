"""Your answers match code that fuses only the intervals that hold an end of the new one.
Can an interval meet the new one without holding either of its ends?
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        kept = []
        for start, end in intervals:
            if start <= low <= end or start <= high <= end:
                low, high = min(low, start), max(high, end)
            else:
                kept.append([start, end])
        return sorted([*kept, [low, high]])

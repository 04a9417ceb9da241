"""Your answers match code that keeps two intervals apart when they share only an end.
Do [3,6] and [6,8] have a point in common?
"""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        (low, high), *rest = sorted(intervals)
        merged = []
        for start, end in rest:
            if start < high:
                high = max(high, end)
            else:
                merged.append([low, high])
                low, high = start, end
        return [*merged, [low, high]]

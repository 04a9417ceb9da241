"""Your answers match code that gives its answers from the lowest query to the highest.
In which order were they asked?
"""


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        return [
            min((b - a + 1 for a, b in intervals if a <= query <= b), default=-1)
            for query in sorted(queries)
        ]

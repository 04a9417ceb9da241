"""Your answers match code that drops an interval as soon as a query reaches its end.
Does [3, 5] hold 5?
"""


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        return [
            min((b - a + 1 for a, b in intervals if a <= query < b), default=-1)
            for query in queries
        ]

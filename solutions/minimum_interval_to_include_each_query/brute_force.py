"""Scan every interval for each query

Do what the statement says: for each query, collect the sizes of the intervals that hold
it, and take the smallest. Two queries that lie close together have nearly the same
candidates, but each one starts its search from nothing.

Time O(n · q), for n intervals and q queries: every pair is tested.
Space O(n): the sizes for one query, besides the answer.
"""


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        answers = []
        for query in queries:
            sizes = [b - a + 1 for a, b in intervals if a <= query <= b]
            answers.append(min(sizes, default=-1))
        return answers

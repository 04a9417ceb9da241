"""Smallest interval first, with union-find

Turn the question round, and let each interval answer queries. If the intervals go from
small to large, the first one to hold a query is its answer, and that query need never
be looked at again.

Sort the queries, so that binary search finds where an interval's share begins. To pass
over those already answered, ahead[i] points toward the next open query at or after i.
Each walk along these pointers shortens them, as in union-find.

Time O((n + q) log(n + q)), for n intervals and q queries: the sorts, the searches and
the walks.
Space O(n + q): the sorted copies, the pointers and the answers.
"""

from bisect import bisect_left


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        points = sorted(set(queries))
        ahead = list(range(len(points) + 1))
        answers: dict[int, int] = {}

        def next_open(at: int) -> int:
            while ahead[at] != at:
                ahead[at] = ahead[ahead[at]]
                at = ahead[at]
            return at

        for start, end in sorted(intervals, key=lambda x: x[1] - x[0]):
            at = next_open(bisect_left(points, start))
            while at < len(points) and points[at] <= end:
                answers[points[at]] = end - start + 1
                ahead[at] = at + 1
                at = next_open(at)
        return [answers.get(query, -1) for query in queries]

"""Your answers match code that throws out at most one finished interval for each query.
How many can end between one query and the next?
"""

from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        waiting = sorted(intervals, reverse=True)
        started: list[tuple[int, int]] = []
        answers = {}
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                start, end = waiting.pop()
                heappush(started, (end - start + 1, end))
            if started and started[0][1] < query:
                heappop(started)
            answers[query] = started[0][0] if started else -1
        return [answers[query] for query in queries]

"""Sorted queries and a min-heap

Answer the queries from low to high, so that each inherits the candidates of the one
before. Once the queries reach an interval's start, push its (size, end) on a min-heap,
which keeps its smallest item on top.

An interval that ends before this query ends before all later ones too, so it can go for
good. It matters only when it is on top, so pop until the top holds the query. That size
is the answer, or -1 if the heap is empty. Keep the answers in a dictionary, to return
them in the order asked.

    intervals  [2, 9]  [4, 6]  [6, 7]
    query 3    sizes in the heap: 8
    query 6    2 3 8
    query 8    8, after 2 and 3 are popped

Time O(n log n + q log q), for n intervals and q queries: two sorts, and each interval
is pushed and popped at most once.
Space O(n + q): the heap and the answers.
"""

from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        waiting = sorted(intervals, reverse=True)  # next to start is last
        started: list[tuple[int, int]] = []  # (size, end)
        answers = {}
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                start, end = waiting.pop()
                heappush(started, (end - start + 1, end))
            while started and started[0][1] < query:
                heappop(started)
            answers[query] = started[0][0] if started else -1
        return [answers[query] for query in queries]

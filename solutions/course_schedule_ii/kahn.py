"""Kahn's topological sort

An order that puts every course after its prerequisites is called a topological sort. To
build one, keep taking a course that waits for nothing. waits_for counts each course's
untaken prerequisites, and unlocks lists the courses that need it. Taking a course
lowers their counts, and any that reaches 0 is ready.

If courses remain and none is ready, each waits for another of them. So the conditions
go round in a cycle, and no order exists.

    2 -> 0 -> 1      take 2: 0 and 3 are ready
    |                take 0: 1 is ready
    v                take 3, then 1
    3                (an arrow leads to the later course)

Time O(n + p), for n courses and p pairs: each pair lowers one count, once.
Space O(n + p): the lists, the counts and the queue.
"""

from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waits_for[course] += 1
        ready = deque(c for c in range(numCourses) if waits_for[c] == 0)
        order = []
        while ready:
            course = ready.popleft()
            order.append(course)
            for later in unlocks[course]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    ready.append(later)
        return order if len(order) == numCourses else []

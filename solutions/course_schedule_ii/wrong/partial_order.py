"""Your answers match code that returns the courses that it could take, even when others
are stuck.
What should you check once nothing more is ready?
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
        return order

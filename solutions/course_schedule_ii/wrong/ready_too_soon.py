"""Your answers match code that takes a course as soon as one of its prerequisites is
taken.
What if the course has another, at the end of a longer chain?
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
                if waits_for[later]:
                    waits_for[later] = 0
                    ready.append(later)
        return order if len(order) == numCourses else []

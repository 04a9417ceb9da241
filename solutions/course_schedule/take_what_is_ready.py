"""Take any course that waits for nothing, and see which others that frees.

Courses in a cycle, and those behind them, never become ready.

Time O(n + p), space O(n + p), for p pairs.
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waits_for[course] += 1

        ready = [each for each in range(numCourses) if waits_for[each] == 0]
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    ready.append(course)
        return taken == numCourses

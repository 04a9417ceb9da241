"""Your answers match code that reads [a, b] as saying that b comes first.
Which way round does this statement write its pairs?
"""

from collections import deque


class Solution:
    def checkIfPrerequisite(
        self,
        numCourses: int,
        prerequisites: list[list[int]],
        queries: list[list[int]],
    ) -> list[bool]:
        followers: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for second, first in prerequisites:
            followers[first].append(second)
            waits_for[second] += 1
        before: list[set[int]] = [set() for _ in range(numCourses)]
        ready = deque(c for c in range(numCourses) if waits_for[c] == 0)
        while ready:
            course = ready.popleft()
            for later in followers[course]:
                before[later] |= before[course]
                before[later].add(course)
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    ready.append(later)
        return [u in before[v] for u, v in queries]

"""Topological sort, handing on sets

Give each course the set of all that must come before it. Take the courses by Kahn's
algorithm: each only when all its prerequisites are taken, so that its set is complete.
Then hand that set, and the course itself, to its direct followers. Only real pairs cost
anything.

    2 -> 0 -> 3      before 2: {}   before 0: {2}   before 3: {0, 2}

Time O(n·p + n + q), for n courses, p pairs and q queries: each pair merges a set of up
to n courses.
Space O(n²): a set for each course.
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
        for first, second in prerequisites:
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

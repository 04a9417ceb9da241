"""Your answers match code that compares where two courses stand in one valid order.
Could another valid order have those two the other way round?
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
        place: dict[int, int] = {}
        ready = deque(c for c in range(numCourses) if waits_for[c] == 0)
        while ready:
            course = ready.popleft()
            place[course] = len(place)
            for later in followers[course]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    ready.append(later)
        return [place[u] < place[v] for u, v in queries]

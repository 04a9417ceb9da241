"""Topological sort, handing on sets

Let before[v] be the set of all the courses that must come before v, so that a query
asks whether u is in it. It holds v's direct prerequisites, and everything in their
sets.

So take each course only after all its prerequisites, when its set is complete. Such an
order is called a topological sort. waits_for counts each course's untaken
prerequisites, and a course is ready at 0. Taking it hands its set, and the course
itself, to its direct followers, and lowers their counts.

    course    2  ->  0  ->  3          an arrow leads to the later course
    before    {}     {2}    {0, 2}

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

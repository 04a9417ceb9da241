"""Kahn's topological sort

An order that puts every course after its prerequisites is called a topological sort.
Taking a course that waits for nothing can never hurt, so keep doing that. For each
course, waits_for counts its untaken prerequisites (its in-degree), and unlocks lists
the courses that need it. Taking a course lowers only those counts, and a count that
reaches 0 makes its course ready. The answer is whether all get taken.

If nothing is ready and courses remain, each of them waits for another that remains.
Following those waits must lead round a cycle, so no order could have worked.

Time O(n + p), for n courses and p pairs: each course is taken at most once, and each
pair lowers a count at most once.
Space O(n + p): a count for each course, and an entry in unlocks for each pair.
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

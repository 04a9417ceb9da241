"""Follow the prerequisites, and settle each course once.

A course counts as impossible while its own prerequisites are being checked,
so a chain that comes back to it fails.

Time O(n + p), space O(n + p), for p pairs.
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        possible: dict[int, bool] = {}

        def can_take(course: int) -> bool:
            if course not in possible:
                possible[course] = False
                for needed in needs[course]:
                    if not can_take(needed):
                        return False
                possible[course] = True
            return possible[course]

        return all(can_take(course) for course in range(numCourses))

"""Your answers match code that checks only course 0 and the courses that it needs.
When would your search get to a course that is not among those?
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
                possible[course] = all(map(can_take, needs[course]))
            return possible[course]

        return can_take(0)

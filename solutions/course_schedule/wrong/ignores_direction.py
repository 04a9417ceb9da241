"""Your answers match code that looks for a cycle without regard to direction.
Draw [1, 0], [2, 1] and [2, 0] as arrows. Can you go all the way round?
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        parent = list(range(numCourses))

        def root(course: int) -> int:
            while parent[course] != course:
                course = parent[course]
            return course

        for course, needed in prerequisites:
            if root(course) == root(needed):
                return False
            parent[root(course)] = root(needed)
        return True

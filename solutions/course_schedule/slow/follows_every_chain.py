"""It forgets that a course was found to be possible, and checks it again for
every chain that leads to it. Chains that split and meet multiply.
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        chain: set[int] = set()

        def can_take(course: int) -> bool:
            if course in chain:
                return False
            chain.add(course)
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            chain.remove(course)
            return True

        return all(can_take(course) for course in range(numCourses))

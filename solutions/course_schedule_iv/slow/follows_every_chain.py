"""It keeps no set of seen courses, so it follows every chain, and chains that split and
meet multiply.
"""


class Solution:
    def checkIfPrerequisite(
        self,
        numCourses: int,
        prerequisites: list[list[int]],
        queries: list[list[int]],
    ) -> list[bool]:
        followers: list[list[int]] = [[] for _ in range(numCourses)]
        for first, second in prerequisites:
            followers[first].append(second)

        def leads(start: int, goal: int) -> bool:
            return start == goal or any(leads(later, goal) for later in followers[start])

        return [leads(u, v) for u, v in queries]

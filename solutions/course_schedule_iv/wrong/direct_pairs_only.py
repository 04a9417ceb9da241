"""Your answers match code that knows only the pairs that are listed.
If 2 comes before 0, and 0 before 3, what follows about 2 and 3?
"""


class Solution:
    def checkIfPrerequisite(
        self,
        numCourses: int,
        prerequisites: list[list[int]],
        queries: list[list[int]],
    ) -> list[bool]:
        direct = {(a, b) for a, b in prerequisites}
        return [(u, v) in direct for u, v in queries]

"""Your answers match code that joins two chains before those chains have been found.
When you try a course as a stop on the way, which entries of the table are complete?
"""


class Solution:
    def checkIfPrerequisite(
        self,
        numCourses: int,
        prerequisites: list[list[int]],
        queries: list[list[int]],
    ) -> list[bool]:
        courses = range(numCourses)
        before = [[False] * numCourses for _ in courses]
        for a, b in prerequisites:
            before[a][b] = True
        for a in courses:
            for via in courses:
                if before[a][via]:
                    for b in courses:
                        before[a][b] = before[a][b] or before[via][b]
        return [before[u][v] for u, v in queries]

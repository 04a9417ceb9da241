"""Floyd-Warshall transitive closure

Fill a table of all the answers: before[a][b] says whether a chain leads from a to b.
Start with the direct pairs. Then allow one more course at a time, via, to be a stop on
the way: a leads to b if a leads to via and via leads to b.

After via's turn, the table has every chain whose stops are all numbered via or less.
That is why via must be the outermost loop.

Time O(n³ + q), for n courses and q queries: three nested loops, then a look-up for each
query.
Space O(n²): the table.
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
        for via in courses:
            for a in courses:
                if before[a][via]:
                    for b in courses:
                        before[a][b] = before[a][b] or before[via][b]
        return [before[u][v] for u, v in queries]

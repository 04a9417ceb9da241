"""Term by term: read all the pairs again to see which courses must wait.

Time O(n (n + p)), space O(n), for p pairs.
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        left = set(range(numCourses))
        for _ in range(numCourses):
            left = {a for a, b in prerequisites if b in left}
        return not left

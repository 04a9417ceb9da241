"""Simulate term by term

In each term, take every course whose prerequisites are all finished. The set left holds
the unfinished courses, and a course stays in it only if it needs one that was still
there. A term that finishes nothing is followed by more of the same, so numCourses terms
are enough. Whatever is left then can never be started. The waste is in reading every
pair in every term, though few of them have changed.

Time O(n·(n + p)), for n courses and p pairs: each of n terms reads all the pairs and
replaces the set.
Space O(n): the set of unfinished courses.
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        left = set(range(numCourses))
        for _ in range(numCourses):
            left = {a for a, b in prerequisites if b in left}
        return not left

"""Rescan for what is ready

In each round, read all the pairs to find the courses that still wait for an untaken
one. All the other untaken courses are ready, so add them to the order. If a round finds
none, the rest wait for each other. The waste is in rereading pairs that have not
changed.

Time O(n·(n + p)), for n courses and p pairs: up to n rounds read everything.
Space O(n): the sets of courses.
"""


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        order: list[int] = []
        left = set(range(numCourses))
        while left:
            waiting = {a for a, b in prerequisites if b in left}
            if waiting == left:
                return []
            order += left - waiting
            left = waiting
        return order

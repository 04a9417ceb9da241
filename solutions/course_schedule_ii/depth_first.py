"""Depth-first search, in post-order

To take a course, first take all that it needs, and then add it to the order. So a
course is listed as its call ends, after all its prerequisites.

A course is new, on the current path, or done. One that is done is in the order already,
and is skipped. Meeting one that is on the path means that it needs itself, so no order
exists.

Time O(n + p), for n courses and p pairs: each course's needs are followed once.
Space O(n + p): the lists of needs, and calls up to n deep.
"""

NEW, ON_PATH, DONE = range(3)


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        state = [NEW] * numCourses
        order = []

        def take(course: int) -> bool:
            if state[course] != NEW:
                return state[course] == DONE
            state[course] = ON_PATH
            for needed in needs[course]:
                if not take(needed):
                    return False
            state[course] = DONE
            order.append(course)
            return True

        return order if all(map(take, range(numCourses))) else []

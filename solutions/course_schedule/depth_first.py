"""Depth-first search for a cycle

The courses can be finished unless a chain of prerequisites comes back on itself. So
follow the chains, with each course in one of three states: new, on the current path, or
done.

Meeting a course on the path is a cycle. Meeting one that is done is harmless: two
courses share a prerequisite, and everything behind it has been checked. That is why one
set of seen courses is not enough, and remembering done saves following the same chains
again. Start from every course, since a cycle may be out of reach of the first.

Time O(n + p), for n courses and p pairs: each course has its prerequisites followed
once.
Space O(n + p): the lists of prerequisites, and a call stack up to n deep.
"""

NEW, ON_PATH, DONE = range(3)


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        state = [NEW] * numCourses

        def can_take(course: int) -> bool:
            if state[course] == ON_PATH:
                return False
            if state[course] == DONE:
                return True
            state[course] = ON_PATH
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            state[course] = DONE
            return True

        return all(can_take(course) for course in range(numCourses))

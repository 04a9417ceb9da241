"""Your answers match code that skips every course that it has met before, and so never
gives up.
Is a course whose call is still running the same as one that is in the order?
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
                return True
            state[course] = ON_PATH
            for needed in needs[course]:
                if not take(needed):
                    return False
            state[course] = DONE
            order.append(course)
            return True

        return order if all(map(take, range(numCourses))) else []

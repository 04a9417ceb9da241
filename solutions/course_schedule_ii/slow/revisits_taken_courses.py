"""It follows a course's prerequisites again each time that it meets the course, and
chains that split and meet multiply.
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
            if state[course] == ON_PATH:
                return False
            is_new = state[course] == NEW
            state[course] = ON_PATH
            for needed in needs[course]:
                if not take(needed):
                    return False
            state[course] = DONE
            if is_new:
                order.append(course)
            return True

        return order if all(map(take, range(numCourses))) else []

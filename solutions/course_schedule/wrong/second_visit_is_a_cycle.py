"""Your answers match code that calls it a cycle whenever a search meets a course twice.
If two of a course's prerequisites both need the same course, is anything stuck?
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)

        def can_take(course: int, seen: set[int]) -> bool:
            if course in seen:
                return False
            seen.add(course)
            return all(can_take(needed, seen) for needed in needs[course])

        return all(can_take(course, set()) for course in range(numCourses))

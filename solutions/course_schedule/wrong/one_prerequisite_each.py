"""Your answers match code that keeps only the last prerequisite listed for each course.
What happens to the pair [1, 0] when [1, 2] is read?
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs = {}
        for course, needed in prerequisites:
            needs[course] = needed
        for course in range(numCourses):
            chain = set()
            while course in needs:
                if course in chain:
                    return False
                chain.add(course)
                course = needs[course]
        return True

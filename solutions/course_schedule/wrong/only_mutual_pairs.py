"""Your answers match code that finds only the cycles of one or two courses.
What if a needs b, b needs c, and c needs a?
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        pairs = {(course, needed) for course, needed in prerequisites}
        return not any((needed, course) in pairs for course, needed in pairs)

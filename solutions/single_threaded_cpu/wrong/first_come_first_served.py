"""Your answers match code that runs the tasks in order of arrival.
When several are waiting at the end of a task, which goes next?
"""


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        return sorted(range(len(tasks)), key=lambda i: tasks[i])

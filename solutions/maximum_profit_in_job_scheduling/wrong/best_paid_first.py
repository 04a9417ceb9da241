"""Your answers match code that takes the best-paid job first, and fits others around
it. What might the jobs that it shuts out pay together?
"""


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        taken: list[tuple[int, int, int]] = []
        for pay, start, end in sorted(zip(profit, startTime, endTime), reverse=True):
            if all(end <= begun or ended <= start for _, begun, ended in taken):
                taken.append((pay, start, end))
        return sum(pay for pay, _, _ in taken)

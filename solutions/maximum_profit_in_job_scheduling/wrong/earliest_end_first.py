"""Your answers match code that takes each job that fits, earliest end first. Does the
largest number of jobs always bring the most pay?
"""


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        free = paid = 0
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            if start >= free:
                free, paid = end, paid + pay
        return paid

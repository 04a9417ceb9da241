"""For each job it looks through all the earlier ones for the best that fits."""


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        done: list[tuple[int, int]] = []
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            before = max((total for ended, total in done if ended <= start), default=0)
            done.append((end, before + pay))
        return max(total for _, total in done)

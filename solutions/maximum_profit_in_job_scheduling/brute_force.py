"""Plain recursion

Sort the jobs by their starts. Let most(i, free) be the most that the jobs from index i
onwards can pay, if you are busy until the time free. Skip job i, and also try taking it
if it starts late enough. This tries every legal schedule, and plans the later jobs
again for each choice among the earlier ones.

Time O(2ⁿ), for n jobs: up to two choices for each.
Space O(n): the sorted jobs and the call stack.
"""


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(startTime, endTime, profit))

        def most(i: int, free: int) -> int:
            if i == len(jobs):
                return 0
            start, end, pay = jobs[i]
            taken = pay + most(i + 1, end) if start >= free else 0
            return max(taken, most(i + 1, free))

        return most(0, 0)

"""Your answers match code that always takes one of the two ends.
Must the best plan contain either of them?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_of(row: list[int]) -> int:
            earlier = best = 0
            for cash in row:
                earlier, best = best, max(best, earlier + cash)
            return best

        return max(nums[0] + best_of(nums[2:-1]), nums[-1] + best_of(nums[1:-2]))

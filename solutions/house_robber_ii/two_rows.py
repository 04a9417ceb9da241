"""Cut the ring: one end stays untouched, so solve the row without each end.

Time O(n), space O(n).
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_of(row: list[int]) -> int:
            earlier = best = 0
            for cash in row:
                earlier, best = best, max(best, earlier + cash)
            return best

        if len(nums) == 1:
            return nums[0]
        return max(best_of(nums[1:]), best_of(nums[:-1]))

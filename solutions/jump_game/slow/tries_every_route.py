"""It explores a dead end again for each route that leads to it, and the number
of routes can double with every index.
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        def reaches_end(index: int) -> bool:
            if index + nums[index] >= len(nums) - 1:
                return True
            return any(reaches_end(index + jump) for jump in range(nums[index], 0, -1))

        return reaches_end(0)

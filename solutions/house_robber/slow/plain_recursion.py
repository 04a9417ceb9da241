"""It solves the rest of the street again for every way of arriving there."""


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_from(house: int) -> int:
            if house >= len(nums):
                return 0
            return max(nums[house] + best_from(house + 2), best_from(house + 1))

        return best_from(0)

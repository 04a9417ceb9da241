"""A haul of 0 looks like a gap in its memo, and its shortcut needs every house to be empty."""


class Solution:
    def rob(self, nums: list[int]) -> int:
        known = [0] * len(nums)

        def best_from(house: int) -> int:
            if house >= len(nums):
                return 0
            if not known[house]:
                known[house] = max(nums[house] + best_from(house + 2), best_from(house + 1))
            return known[house]

        return best_from(0) if any(nums) else 0

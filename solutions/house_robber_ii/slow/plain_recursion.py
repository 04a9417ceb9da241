"""It cuts the ring well, but then walks through every plan for each row."""


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_of(row: list[int]) -> int:
            if not row:
                return 0
            return max(row[0] + best_of(row[2:]), best_of(row[1:]))

        return max(nums[0], best_of(nums[1:]), best_of(nums[:-1]))

"""Work in place: the front of nums is the row, and the rest is still unused.

Time O(n! · n), space O(n) besides the answer.
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                rows.append(nums.copy())
            for other in range(place, len(nums)):
                nums[place], nums[other] = nums[other], nums[place]
                fill(place + 1)
                nums[place], nums[other] = nums[other], nums[place]

        fill(0)
        return rows

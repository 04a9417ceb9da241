"""It moves every item once for each step."""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for _ in range(k % len(nums)):
            carried = nums[-1]
            for i in range(len(nums)):
                nums[i], carried = carried, nums[i]

"""Each start adds up thousands of items that the last one has just added."""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total >= target:
                    shortest = min(shortest, end - start + 1)
                    break
        return shortest if shortest <= len(nums) else 0

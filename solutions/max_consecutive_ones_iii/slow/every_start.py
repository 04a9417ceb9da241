"""It counts the zeros afresh from each start."""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = 0
        for start in range(len(nums)):
            end, zeros = start, 0
            while end < len(nums) and (nums[end] == 1 or zeros < k):
                zeros += 1 - nums[end]
                end += 1
            best = max(best, end - start)
        return best

"""It scans the list again for each number that it tries."""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        wanted = 1
        while wanted in nums:
            wanted += 1
        return wanted

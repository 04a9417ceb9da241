"""Your answers match code that expects a set to hand out its numbers in order.
What does list({-1, 0, 1}) give?
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        if not nums:
            return 0
        values = list(set(nums))
        longest = length = 1
        for i in range(1, len(values)):
            length = length + 1 if values[i] == values[i - 1] + 1 else 1
            longest = max(longest, length)
        return longest

"""Each new number joins the run below it to the run above it.

Only the two ends of a run can ever meet a new number, so only they need to
know its length.

Time O(n), space O(n).
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        length_at: dict[int, int] = {}
        for value in set(nums):
            low = value - length_at.get(value - 1, 0)
            high = value + length_at.get(value + 1, 0)
            length_at[low] = length_at[high] = high - low + 1
        return max(length_at.values(), default=0)

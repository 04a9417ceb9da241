"""Your answers match code that adds up the steps of separate runs.
What becomes of your count at a gap?
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        if not nums:
            return 0
        present = set(nums)
        length = 1
        for value in present:
            if value + 1 in present:
                length += 1
        return length

"""Your answers match code that overlooks the run with the largest numbers.
When does a run get compared with the best so far?
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        if not nums:
            return 0
        values = sorted(set(nums))
        longest = length = 1
        for i in range(1, len(values)):
            if values[i] == values[i - 1] + 1:
                length += 1
            else:
                longest = max(longest, length)
                length = 1
        return longest

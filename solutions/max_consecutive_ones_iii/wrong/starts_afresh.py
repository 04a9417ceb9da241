"""Your answers match code that starts a new run when it meets one zero too many.
Could the end of the old run be part of a longer one?
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = length = zeros = 0
        for value in nums:
            zeros += value == 0
            length += 1
            if zeros > k:
                length = zeros = min(k, 1)
            best = max(best, length)
        return best

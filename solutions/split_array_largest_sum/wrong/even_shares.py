"""Your answers match code that assumes the total can be shared out evenly.
Where would you cut [2, 2, 2] to get two sums of 3?
"""


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        return max(max(nums), (sum(nums) + k - 1) // k)

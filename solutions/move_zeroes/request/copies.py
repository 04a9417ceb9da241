"""This passes, but it builds a second long list, and the statement asks you not to.
Where in nums itself could each item go as soon as you read it?
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        kept = [value for value in nums if value != 0]
        nums[:] = kept + [0] * (len(nums) - len(kept))

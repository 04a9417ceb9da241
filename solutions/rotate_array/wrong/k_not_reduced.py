"""Your answers match code that does nothing when k is greater than the length.
What do five steps do to a list of two?
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = nums[-k:] + nums[:-k]

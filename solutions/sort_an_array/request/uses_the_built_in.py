"""This passes, but Python does the sorting, and the statement asks you to write it.
If each half of the list were in order already, how would you finish the job?
"""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        return sorted(nums)

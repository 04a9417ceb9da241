"""Your answers match code that rotates to the left.
After one step, which item should be first?
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for i, value in enumerate(nums[:]):
            nums[(i - k) % len(nums)] = value

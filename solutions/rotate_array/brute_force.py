"""One step at a time

Do as the statement says. In one step, carry the last item to the front, and let each
item push the next one along. n steps bring the list back to where it began, so only k %
n are needed. Each item still passes through every place on the way to its own.

Time O(n·k), for n items and k steps: every step moves every item.
Space O(1): the item being carried.
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for _ in range(k % len(nums)):
            carried = nums[-1]
            for i in range(len(nums)):
                nums[i], carried = carried, nums[i]

"""Every jump: from each index that is reached, mark all that it can land on.

Time O(n²), space O(n).
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        last = len(nums) - 1
        reached = [True] + [False] * last
        for index, jump in enumerate(nums):
            if reached[index]:
                for landing in range(index + 1, min(index + jump, last) + 1):
                    reached[landing] = True
        return reached[last]

"""Two branches for each item: the subsets with it, and those without it.

Time O(2ⁿ · n), space O(n) besides the answer.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def decide(index: int) -> None:
            if index == len(nums):
                found.append(chosen.copy())
                return
            chosen.append(nums[index])
            decide(index + 1)
            chosen.pop()
            decide(index + 1)

        decide(0)
        return found

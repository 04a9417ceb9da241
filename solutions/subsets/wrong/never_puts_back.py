"""Your answers match code that never takes an item back out of its chosen list.
What is in that list when the loop moves on to its next item?
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for index in range(start, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)

        extend(0)
        return found

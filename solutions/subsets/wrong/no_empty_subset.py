"""Your answers match code that finds every subset but the empty one.
What does your code record when it takes nothing?
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def extend(start: int, chosen: list[int]) -> None:
            for index in range(start, len(nums)):
                longer = [*chosen, nums[index]]
                found.append(longer)
                extend(index + 1, longer)

        extend(0, [])
        return found

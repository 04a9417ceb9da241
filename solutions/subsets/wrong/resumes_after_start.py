"""Your answers match code that moves on by one place, however far ahead the
item that it just took was. Which items should the next call still be offered?
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def extend(start: int, chosen: list[int]) -> None:
            found.append(chosen)
            for index in range(start, len(nums)):
                extend(start + 1, [*chosen, nums[index]])

        extend(0, [])
        return found

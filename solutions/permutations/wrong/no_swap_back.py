"""Your answers match code that swaps an item into place and leaves it there.
In what order does the loop expect to find the list on its next turn?
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                rows.append(nums.copy())
            for other in range(place, len(nums)):
                nums[place], nums[other] = nums[other], nums[place]
                fill(place + 1)

        fill(0)
        return rows

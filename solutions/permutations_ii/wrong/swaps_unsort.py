"""Your answers match code that sorts once, then swaps items and compares
neighbours. Are equal items still side by side after a swap?
"""


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        rows: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                rows.append(nums.copy())
            for other in range(place, len(nums)):
                if other > place and nums[other] == nums[other - 1]:
                    continue
                nums[place], nums[other] = nums[other], nums[place]
                fill(place + 1)
                nums[place], nums[other] = nums[other], nums[place]

        fill(0)
        return rows

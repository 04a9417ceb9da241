"""Your answers match code that lists only the rows from nums onward, in
dictionary order. Is the given order always the earliest one?
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows = [nums.copy()]
        while rises := [i for i in range(len(nums) - 1) if nums[i] < nums[i + 1]]:
            pivot = rises[-1]
            larger = max(i for i in range(len(nums)) if nums[i] > nums[pivot])
            nums[pivot], nums[larger] = nums[larger], nums[pivot]
            nums[pivot + 1 :] = reversed(nums[pivot + 1 :])
            rows.append(nums.copy())
        return rows

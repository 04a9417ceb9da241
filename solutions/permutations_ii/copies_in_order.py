"""Sort, and let a copy into the row only after the copy to its left.

Time O(n! · n), space O(n) besides the answer.
"""


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        rows: list[list[int]] = []
        row: list[int] = []
        used = [False] * len(nums)

        def fill() -> None:
            if len(row) == len(nums):
                rows.append(row.copy())
                return
            for i, value in enumerate(nums):
                if used[i] or (i and value == nums[i - 1] and not used[i - 1]):
                    continue
                used[i] = True
                row.append(value)
                fill()
                row.pop()
                used[i] = False

        fill()
        return rows

"""Fill the row from the left, trying each unused item in the next place.

Time O(n! · n), space O(n) besides the answer.
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []
        row: list[int] = []
        used = [False] * len(nums)

        def fill() -> None:
            if len(row) == len(nums):
                rows.append(row.copy())
                return
            for index, value in enumerate(nums):
                if not used[index]:
                    used[index] = True
                    row.append(value)
                    fill()
                    row.pop()
                    used[index] = False

        fill()
        return rows

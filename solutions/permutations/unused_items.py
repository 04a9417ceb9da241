"""Backtracking with used flags

Fill the row from the left, and try each unused item in the next place. No item can then
come twice, so every full row is an answer and none needs a test. Order matters here, so
each loop looks at all of nums, not only at what lies after the last choice.

used[index] is true exactly while that item is in row. Each choice changes both, so both
are put back after the deeper call. One list serves the whole search, which is why a
full row is copied.

Time O(n! · n), for n items: there are n! rows, and each takes n steps to copy.
Space O(n): row, used and the call stack. The answer is not counted.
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

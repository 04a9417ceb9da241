"""Backtracking that skips duplicates

Fill the row from the left, trying each unused item in the next place. A repeat arises
when equal items trade places, so forbid that: the copies of a value must enter the row
from left to right. Each different row can then be built in just one way, and no set is
needed.

Sorting puts the copies side by side, and used[i] is true while item i is in the row.
Skip an item if its left neighbour is equal and not in use. That neighbour has already
been tried in this very place, and led to the same rows.

    sorted: 3 6a 6b    made:     3 6a 6b    6a 3 6b    6a 6b 3
                       skipped:  3 6b 6a    6b 3 6a    6b 6a 3

Time O(n! · n), for n items: up to n! rows to copy, and far fewer when items repeat.
Space O(n): row, used and the call stack. The answer is not counted.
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

"""Backtracking over counts

Repeats come from choosing among positions, since two positions can hold the same value.
So choose among values instead. The counter left says how many copies of each value are
not yet in the row. For the next place, try each value that has a copy left: take one,
fill the rest, and give it back.

A place is offered each value only once, so two branches always differ in that place and
no row comes twice. There is no sorting and no rule for skipping.

Time O(n! · n), for n items: up to n! rows to build, and far fewer when items repeat.
Space O(n²): each of n calls on the stack holds its own row. The answer is not counted.
"""

from collections import Counter


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []
        left = Counter(nums)

        def fill(row: list[int]) -> None:
            if len(row) == len(nums):
                rows.append(row)
                return
            for value in left:
                if left[value]:
                    left[value] -= 1
                    fill([*row, value])
                    left[value] += 1

        fill([])
        return rows

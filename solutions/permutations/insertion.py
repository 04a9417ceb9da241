"""Iterative insertion

Bring in one item at a time. If rows holds every order of the items so far, then
slipping the new value into each gap of each row, both ends included, gives every order
with one item more. None is made twice: take the value out again, and you know which row
and which gap it came from. There is no recursion, and nothing is made only to be thrown
away.

    add 3 to [1, 2]:    [3, 1, 2]    [1, 3, 2]    [1, 2, 3]

Time O(n! · n), for n items: the last round makes n! rows of n items, and outweighs the
others.
Space O(n!): the (n - 1)! rows of the round before are held while the answer, which is
not counted, is built.
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = [[]]
        for value in nums:
            gaps = range(len(rows[0]) + 1)
            rows = [[*row[:i], value, *row[i:]] for row in rows for i in gaps]
        return rows

"""Iterative doubling

Bring in one item at a time, with no recursion. Suppose that found holds every subset of
the items so far, starting with just the empty one. A subset that may also use the new
value either lacks it, and is there already, or has it, and is an old subset with the
value added. So each item doubles the list, and everything that is made is part of the
answer.

    start    []
    add 8    []  [8]
    add 2    []  [8]  [2]  [8, 2]

Time O(2ⁿ · n), for n items: there are 2ⁿ subsets, and each takes up to n steps to copy.
Space O(2ⁿ): each round's new subsets are listed before they join the answer, which is
not counted.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for value in nums:
            found += [[*subset, value] for subset in found]
        return found

"""Every subset, then a filter

A pick is a subset of 1 to n that happens to have k numbers. So make all the subsets,
and keep those of the right length. Start with the empty one. Each number then doubles
the list, since every subset so far can go on with it or without it. The work is the
same for every k, even when there is only one pick to find.

Time O(2ⁿ · n), for the numbers 1 to n: each of 2ⁿ subsets is copied from a shorter one.
Space O(2ⁿ · n): all the subsets are kept until the end.
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for number in range(1, n + 1):
            subsets += [[*subset, number] for subset in subsets]
        return [subset for subset in subsets if len(subset) == k]

"""Every order, then a set

Treat the items as if they were all different, and make every order of their positions.
Orders that differ only by swapping equal items come out as equal tuples, so a set keeps
one of each. The answer is right, but the repeats are all made before they are dropped:
eight equal items cost 40,320 rows for an answer of one.

Time O(n! · n), for n items: every order is made and hashed, however few are different.
Space O(n! · n): the set holds each different row, and there can be n! of them.
"""

from itertools import permutations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        return [list(row) for row in set(permutations(nums))]

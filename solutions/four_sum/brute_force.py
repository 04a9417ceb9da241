"""Every four items

Try every choice of four positions, and keep those that add up to the target. The same
values can come from different positions. Sorting the list first makes each pick come
out in ascending order, so equal quadruples are equal tuples, and a set keeps one of
each.

Time O(n⁴), for n items: there are about n⁴/24 picks.
Space O(n): the sorted copy. The answer is not counted.
"""

from itertools import combinations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        picks = combinations(sorted(nums), 4)
        found = {pick for pick in picks if sum(pick) == target}
        return [list(pick) for pick in found]

"""Try every triple

List every way to pick three different positions, add each one up, and take the sum
whose distance from the target is smallest. Nothing is missed, but nothing is learnt
either: a sum that is far too large does not stop it from trying larger ones.

Time O(n³), for n items: there are about n³ / 6 triples.
Space O(n): combinations keeps its own copy of the items.
"""

from itertools import combinations


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        sums = (a + b + c for a, b, c in combinations(nums, 3))
        return min(sums, key=lambda total: abs(total - target))

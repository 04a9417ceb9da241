"""It joins the numbers in every possible order."""

from itertools import permutations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        best = ""
        for order in permutations(map(str, nums)):
            best = max(best, "".join(order))
        return "0" if best[0] == "0" else best

"""Try every order

Join the numbers in each possible order, and keep the largest result. All the results
have one length, so the largest as text is the largest as a number. It can start with a
zero only if every item is zero, and then a single zero is the answer.

Time O(n · n!), for n numbers: each order is joined.
Space O(n): one order at a time.
"""

from itertools import permutations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        best = ""
        for order in permutations(map(str, nums)):
            best = max(best, "".join(order))
        return "0" if best[0] == "0" else best

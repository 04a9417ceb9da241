"""Sort by comparing both orders

For two neighbours a and b, write both a + b and b + a. These have one length, so they
compare as text, and the rest of the number is the same either way. Any order can be
turned into the sorted one by swapping neighbours that are the wrong way round. No such
swap makes the number smaller, so the sorted order is a best one.

Time O(n log n), for n numbers: a comparison reads at most 20 digits.
Space O(n): the numbers as strings.
"""

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            if a + b == b + a:
                return 0
            return -1 if a + b > b + a else 1

        best = "".join(sorted(map(str, nums), key=cmp_to_key(compare)))
        return "0" if best[0] == "0" else best

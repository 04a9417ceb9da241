"""Your answers match code that joins the numbers and returns them as they are. How is
the result written when every item is 0?
"""

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            if a + b == b + a:
                return 0
            return -1 if a + b > b + a else 1

        best = "".join(sorted(map(str, nums), key=cmp_to_key(compare)))
        return best

"""Common binary prefix

Every number in the range starts with the digits that left and right start with in
common. At the next place, left has a 0 and right has a 1. So the range holds both the
prefix followed by 0111... and the prefix followed by 1000..., and their AND is 0 in all
those places.

The answer is therefore the prefix, padded with zeros. Shift both numbers right until
they are equal, and then shift back.

    25   110 01
    26   110 10
    27   110 11
    AND  110 00

Time O(w), for numbers of w bits: one shift for each at most.
Space O(1): a count.
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        shifts = 0
        while left != right:
            left, right = left >> 1, right >> 1
            shifts += 1
        return left << shifts

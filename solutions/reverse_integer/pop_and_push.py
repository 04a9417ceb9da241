"""Pop and push digits

No text is needed. Dividing by 10 pops the last digit off rest, and multiplying by 10
makes room to push it on to result. The first digit moved is pushed furthest left, which
reverses the order. The sign is set aside, because Python's division rounds down and not
towards zero. The range is still tested only after it may have been left.

    rest     4600   460   46   4    0
    result      0     0    0   6   64

Time O(d), for d digits: one round for each.
Space O(1): a few numbers.
"""


class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest:
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        if x < 0:
            result = -result
        return result if -(2**31) <= result < 2**31 else 0
